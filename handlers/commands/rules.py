"""/rules. They come in a message of their own, so that reading never costs the hand."""

from typing import Literal, get_args

from handlers.delivery.whisper import whisper
from handlers.page import Page, button, option, rows
from handlers.routes import command, link, press
from handlers.telegram.api import Answer, Post
from handlers.visit import Outcome, Visit
from handlers.words import Words
from rummy.games import GAMES
from rummy.tables.table import Refused

Tab = Literal["rules", "words", "habits"]


def _page(words: Words, game: str, tab: Tab, *, own: bool) -> Page:
    """`own` is false for a message that a whole group sees, which no one may close."""
    if game not in GAMES:
        raise Refused("malformed")
    text = words(f"rules-{game}" if tab == "rules" else f"rules-{tab}")
    games = [
        option(
            words.plain(f"button-game-{name}"),
            (name, tab) == (game, "rules"),
            "read",
            name,
            "rules",
        )
        for name in GAMES
    ]
    tabs = [
        option(words.plain(f"button-{each}"), each == tab, "read", game, each)
        for each in get_args(Tab)[1:]
    ]
    close = [button(words.plain("button-close"), "close")] if own else []
    return Page(words.text(text), [*rows(games, 3), tabs + close])


@command("rules")
def rules(visit: Visit) -> None:
    own = not visit.incoming.in_group
    visit.say(_page(visit.aloud, visit.here.choice.game, "rules", own=own))


@press("rules")
@link("rules")
def open_rules(visit: Visit, game: str, tab: Tab = "rules") -> Outcome:
    page = _page(visit.words, game, tab, own=True)
    if not visit.incoming.in_group:
        visit.say(page)
        return None

    async def for_the_presser() -> Answer | None:
        sent = await whisper(visit.services, visit.incoming, Post(page.text, page.keyboard))
        return None if sent else visit.to_private("rules", game)

    return for_the_presser


@press("read")
def turn_page(visit: Visit, game: str, tab: Tab) -> Outcome:
    if visit.incoming.in_group and not visit.incoming.ephemeral:
        return open_rules(visit, game, tab)  # one reader must not turn the page for all
    visit.show(_page(visit.words, game, tab, own=True))
    return None
