"""The command menu and the bot's description, in each language."""

from telegram import BotCommandScope, BotCommandScopeAllGroupChats, BotCommandScopeDefault

from handlers.commands.registry import Where, menu
from handlers.failures import log
from handlers.i18n.languages import DEFAULT_LANGUAGE, LANGUAGES
from handlers.i18n.translator import plain, translator_for
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, api_errors

_SCOPES: dict[Where, BotCommandScope] = {
    "private": BotCommandScopeDefault(),
    "group": BotCommandScopeAllGroupChats(),
}


async def publish_menu(api: Client) -> None:
    try:
        with api_errors():
            for language in LANGUAGES:
                t = translator_for(language)
                code = None if language == DEFAULT_LANGUAGE else language  # None serves all others
                for where, scope in _SCOPES.items():
                    commands = [(e.name, plain(t(f"command-{e.name}"))) for e in menu(where)]
                    await api.bot.set_my_commands(commands, scope, code)
                await api.bot.set_my_description(plain(t("description")), code)
    except ApiError as error:
        log.warning("The command menu stays as it was until the next start: %s", error)
