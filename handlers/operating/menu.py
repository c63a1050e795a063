"""The command menu and the bot's description, in each language."""

from telegram import (
    BotCommand,
    BotCommandScope,
    BotCommandScopeAllGroupChats,
    BotCommandScopeDefault,
)

from handlers.commands.registry import Where, menu
from handlers.i18n.languages import DEFAULT_LANGUAGE, LANGUAGES
from handlers.i18n.translator import plain, translator_for
from handlers.support.failures import log
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, api_errors

_SCOPES: dict[Where, BotCommandScope] = {
    "private": BotCommandScopeDefault(),
    "group": BotCommandScopeAllGroupChats(),
}
_EPHEMERAL = {"is_ephemeral": True}


async def publish_menu(api: Client, *, ephemeral: bool) -> None:
    try:
        with api_errors():
            for language in LANGUAGES:
                t = translator_for(language)
                code = None if language == DEFAULT_LANGUAGE else language  # None serves all others
                for where, scope in _SCOPES.items():
                    hidden = ephemeral and where == "group"
                    commands = [
                        BotCommand(
                            each.name,
                            plain(t(f"command-{each.name}")),
                            api_kwargs=_EPHEMERAL if hidden and each.ephemeral else None,
                        )
                        for each in menu(where)
                    ]
                    await api.bot.set_my_commands(commands, scope, code)
                await api.bot.set_my_description(plain(t("description")), code)
    except ApiError as error:
        log.warning("The command menu stays as it was until the next start: %s", error)
