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
from sandbox.presses import FRESH_SECONDS
from sandbox.protocol import Json, bad_request
from sandbox.telegram import Telegram
from sandbox.users import Sound, User


def send(tg: Telegram, params: Json, file_kind: str | None = None) -> Json:
    chat = reachable_chat(tg, params)
    original = _replied_message(chat, params.get("reply_parameters"))
    # A reply lands in the topic, or the thread, of the message that it answers.
    topic = params.get("message_thread_id") or (original.topic if original else None)
    chat.check_topic(topic)
    chat.check_rights(file_kind)
    receiver = _receiver(tg, chat, params.get("ephemeral_message_parameters"), original)
    content = Content(
        formatted=read_caption(params) if file_kind else read_text(params),
        file=read_file(tg, file_kind, params.get(file_kind)) if file_kind else None,
        keyboard=read_keyboard(params.get("reply_markup")),
    )
    if receiver is None:
        chat.check_slow_mode()
    apply_flood_limit(chat, ephemeral=receiver is not None)
    message = Message(chat, content, topic=topic, receiver=receiver)
    message.lost = receiver is not None and (tg.ephemeral == "lost" or not receiver.online)
    if original:
        message.thread = original.id if original.is_channel_post else original.thread
    chat.post(message)
    # Everyone who can see the message hears it. A silent one makes no sound even with a mention.
    if tg.keep_history and not (params.get("disable_notification") or message.lost):
        for reader in [receiver] if receiver else chat.members:
            reader.sounds.append(Sound(message.date, chat.id, message.text))
    return message.to_json()


def _replied_message(chat: Chat, reply: Json | None) -> Message | None:
    if not reply:
        return None
    ephemeral = "ephemeral_message_id" in reply
    original = chat.messages.get(
        reply.get("ephemeral_message_id" if ephemeral else "message_id", 0)
    )
    if original and bool(original.receiver) == ephemeral and original.chat_json["id"] == chat.id:
        return original
    if not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return None


def _receiver(
    tg: Telegram, chat: Chat, options: Json | None, original: Message | None
) -> User | None:
    """The one person who will see the message, or None if everyone will."""
    if options is None or tg.ephemeral == "ignored":
        return None
    if tg.ephemeral == "refused" or not isinstance(chat, Group):
        raise bad_request("ephemeral messages are not available in the chat")
    user = next((one for one in chat.members if one.id == options.get("receiver_user_id")), None)
    if user is None:
        raise bad_request("USER_NOT_PARTICIPANT")
    press = tg.presses.fresh(options.get("callback_query_id"), tg.clock())
    pressed = (
        press
        and press.person is user
        and press.message.chat is chat
        and not press.message.inline_message_id
    )
    commanded = (
        original
        and original.sender is original.receiver is user
        and tg.clock() - original.date <= FRESH_SECONDS
    )
    if not (pressed or commanded):
        raise bad_request("BOT_NOT_ADMIN")
    return user
