"""The command menu and the bot's description, in each language."""

from telegram import BotCommandScopeAllGroupChats, BotCommandScopeDefault

from handlers.failures import log
from handlers.telegram.api import Api
from handlers.telegram.troubles import Trouble, sorted_errors
from handlers.words import LANGUAGES, plain, words_in

PRIVATE = (
    *("play", "games", "daily", "find", "learn", "rules", "solve", "stats"),
    *("settings", "resign", "help", "privacy", "forgetme"),
)
GROUP = ("play", "table", "top", "rules", "solve", "end", "resign", "settings", "help")


async def publish_menu(api: Api) -> None:
    scopes = ((BotCommandScopeDefault(), PRIVATE), (BotCommandScopeAllGroupChats(), GROUP))
    try:
        with sorted_errors():
            for language in LANGUAGES:
                words = words_in(language)
                code = None if language == "en" else language  # English is everyone else's too
                for scope, names in scopes:
                    menu = [(name, plain(words(f"command-{name}"))) for name in names]
                    await api.bot.set_my_commands(menu, scope, code)
                await api.bot.set_my_description(plain(words("description")), code)
    except Trouble as trouble:
        log.warning("The command menu stays as it was until the next start: %s", trouble)
