"""What a bot does about a press: answer it, and ask whether an admin made it."""

from sandbox.groups import Group
from sandbox.links import read_link
from sandbox.methods.checks import reachable_chat
from sandbox.presses import Answer
from sandbox.wire import Json, bad_request, units
from sandbox.world import Telegram

TOAST_UNITS = 200
ADMINISTRATOR = {
    "status": "administrator",
    "can_be_edited": False,
    "can_manage_chat": True,
    "can_delete_messages": True,
    "can_manage_video_chats": True,
    "can_restrict_members": True,
    "can_promote_members": False,
    "can_change_info": True,
    "can_invite_users": True,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
    "can_send_welcome_messages": False,
}


def answer_callback_query(tg: Telegram, params: Json) -> bool:
    press = tg.presses.fresh(params.get("callback_query_id"), tg.clock())
    if press is None or press.answered:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    answer = Answer(params.get("text", ""), params.get("show_alert", False), params.get("url"))
    if units(answer.text) > TOAST_UNITS:
        raise bad_request("MESSAGE_TOO_LONG")
    if answer.url:
        link = read_link(answer.url, tg.username)
        if link is None or link.payload is None or link.to_group:
            raise bad_request("URL_INVALID")
        press.person.open_link(answer.url)
    press.reply = answer
    press.message.chat.wake()
    return True


def get_chat_administrators(tg: Telegram, params: Json) -> list[Json]:
    chat = reachable_chat(tg, params)
    if not isinstance(chat, Group):
        raise bad_request("there are no administrators in the private chat")
    return [
        {"user": admin.to_json(), "is_anonymous": False}
        | (ADMINISTRATOR if rank else {"status": "creator"})
        for rank, admin in enumerate(chat.admins)
    ]
