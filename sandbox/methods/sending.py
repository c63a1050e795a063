"""New messages from the bot, public and ephemeral."""

from sandbox.chats import Chat, Message
from sandbox.content import Content
from sandbox.groups import Group
from sandbox.keyboards import read_keyboard
from sandbox.methods.validation import (
    apply_flood_limit,
    reachable_chat,
    read_caption,
    read_file,
    read_text,
)
from sandbox.protocol import Json, bad_request
from sandbox.telegram import Telegram
from sandbox.users import User


def send(tg: Telegram, params: Json, file_kind: str | None = None) -> Json:
    chat = reachable_chat(tg, params)
    topic = params.get("message_thread_id") or _replied_topic(chat, params)
    chat.check_topic(topic)
    receiver = _receiver(tg, chat, params.get("ephemeral_message_parameters"))
    content = Content(
        formatted=read_caption(params) if file_kind else read_text(params),
        file=read_file(tg, chat, file_kind, params.get(file_kind)) if file_kind else None,
        keyboard=read_keyboard(params.get("reply_markup")),
    )
    apply_flood_limit(chat, ephemeral=receiver is not None)
    lost = receiver is not None and tg.ephemeral == "lost"
    return chat.post(Message(chat, content, topic=topic, receiver=receiver, lost=lost)).to_json()


def _replied_topic(chat: Chat, params: Json) -> int | None:
    """A reply lands in the topic of the message that it answers."""
    reply = params.get("reply_parameters")
    if not reply:
        return None
    original = chat.messages.get(reply.get("message_id"))
    if original is None and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return original.topic if original else None


def _receiver(tg: Telegram, chat: Chat, options: Json | None) -> User | None:
    """The one person who will see the message, or None if everyone will."""
    if options is None or tg.ephemeral == "ignored":
        return None
    if tg.ephemeral == "refused" or not isinstance(chat, Group):
        raise bad_request("ephemeral messages are not available in the chat")
    user = next((one for one in chat.members if one.id == options.get("receiver_user_id")), None)
    if user is None:
        raise bad_request("USER_NOT_PARTICIPANT")
    press = tg.presses.fresh(options.get("callback_query_id"), tg.clock())
    if press is None or press.person is not user or press.message.chat is not chat:
        raise bad_request("BOT_NOT_ADMIN")
    return user
