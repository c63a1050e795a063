"""What a bot does about a press: answer it, and ask whether an admin made it."""

from sandbox.groups import Group
from sandbox.links import read_link
from sandbox.methods.validation import QUERY_TOO_OLD, reachable_chat
from sandbox.presses import Answer
from sandbox.protocol import Json, bad_request, utf16_length
from sandbox.telegram import Telegram

TOAST_UNITS = 200
ADMIN_CAN = """manage_chat delete_messages manage_video_chats restrict_members change_info
    invite_users"""
ADMIN_CANNOT = """be_edited promote_members post_stories edit_stories delete_stories
    send_welcome_messages"""
ADMINISTRATOR = {
    "status": "administrator",
    **{f"can_{right}": True for right in ADMIN_CAN.split()},
    **{f"can_{right}": False for right in ADMIN_CANNOT.split()},
}


def answer_callback_query(tg: Telegram, params: Json) -> bool:
    press = tg.presses.fresh(params.get("callback_query_id"), tg.clock())
    if press is None or press.answered:
        raise bad_request(QUERY_TOO_OLD)
    answer = Answer(params.get("text", ""), params.get("show_alert", False), params.get("url"))
    if utf16_length(answer.text) > TOAST_UNITS:
        raise bad_request("MESSAGE_TOO_LONG")
    if answer.url:
        link = read_link(answer.url, tg.username)
        if link is None or link.payload is None or link.to_group:
            raise bad_request("URL_INVALID")
    if answer.opens:
        tg.people[press.person.id].open_link(answer.opens)
    press.reply = answer
    press.message.chat.wake()
    return True


def get_chat_administrators(tg: Telegram, params: Json) -> list[Json]:
    chat = reachable_chat(tg, params)
    if not isinstance(chat, Group):
        raise bad_request("there are no administrators in the private chat")
    # Telegram leaves anonymous admins out of this list.
    return [
        {"user": admin.to_json(), "is_anonymous": False}
        | (ADMINISTRATOR if rank else {"status": "creator"})
        for rank, admin in enumerate(chat.admins)
        if admin not in chat.anonymous_admins
    ]
