"""The bot's identity, descriptions and command menus."""

import re

from sandbox.bot_settings import menu_key
from sandbox.protocol import Json, bad_request, utf16_length
from sandbox.telegram import Telegram

SCOPES = (
    "default",
    "all_private_chats",
    "all_group_chats",
    "all_chat_administrators",
    "chat",
    "chat_administrators",
    "chat_member",
)


def get_me(tg: Telegram, params: Json) -> Json:
    return {
        **tg.bot_user,
        "can_join_groups": True,
        "can_read_all_group_messages": False,
        "supports_inline_queries": tg.inline_mode,
    }


def set_commands(tg: Telegram, params: Json) -> bool:
    commands, scope = params.get("commands", []), params.get("scope", {"type": "default"})
    if scope.get("type") not in SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for entry in commands:
        name = entry.get("command", "") if isinstance(entry, dict) else ""
        if not re.fullmatch(r"[a-z0-9_]{1,32}", str(name)):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 0 < utf16_length(str(entry.get("description", ""))) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    tg.bot_settings.menus[menu_key(scope, _language(params))] = commands
    tg.changed()
    return True


def set_description(tg: Telegram, params: Json) -> bool:
    text = params.get("description", "")
    if utf16_length(text) > 512:
        raise bad_request("BOT_DESC_INVALID")
    tg.bot_settings.descriptions[_language(params)] = text
    tg.changed()
    return True


def set_short_description(tg: Telegram, params: Json) -> bool:
    text = params.get("short_description", "")
    if utf16_length(text) > 120:
        raise bad_request("BOT_SHARETEXT_INVALID")
    tg.bot_settings.short_descriptions[_language(params)] = text
    return True


def _language(params: Json) -> str:
    code: str = params.get("language_code", "")
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise bad_request("invalid language code specified")
    return code
