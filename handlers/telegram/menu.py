"""The command menu and the bot's description, in each language."""

from telegram import BotCommandScopeAllGroupChats, BotCommandScopeDefault

from handlers.failures import log
from handlers.i18n.translator import LANGUAGES, plain, translator_for
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, api_errors

PRIVATE = (
    *("play", "games", "daily", "find", "learn", "rules", "solve", "stats"),
    *("settings", "resign", "help", "privacy", "forgetme"),
)
GROUP = ("play", "table", "top", "rules", "solve", "end", "resign", "settings", "help")


async def publish_menu(api: Client) -> None:
    scopes = ((BotCommandScopeDefault(), PRIVATE), (BotCommandScopeAllGroupChats(), GROUP))
    try:
        with api_errors():
            for language in LANGUAGES:
                t = translator_for(language)
                code = None if language == "en" else language  # English is everyone else's too
                for scope, names in scopes:
                    menu = [(name, plain(t(f"command-{name}"))) for name in names]
                    await api.bot.set_my_commands(menu, scope, code)
                await api.bot.set_my_description(plain(t("description")), code)
    except ApiError as error:
        log.warning("The command menu stays as it was until the next start: %s", error)
