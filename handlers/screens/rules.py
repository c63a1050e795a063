"""The rules, in pages that each fit a phone's screen under a picture of a set and a run."""

from typing import Literal

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines
from handlers.screens import captions
from handlers.screens.buttons import close_button
from handlers.screens.page import Page, button, option, rows
from rummy.cards import ACE, JOKER, Card
from rummy.games import GAMES, MAIN_GAME, Game
from rummy.games.game import MAX_TURNS
from rummy.tables import cup

Tab = Literal["rules", "general", "words", "habits", "games", "cup"]

PAGE_LINES = 14
"""The lines of text that fit under a page's title, between its picture and its buttons."""


def rules_page(t: Translator, game: Game, tab: Tab, number: int, *, own: bool) -> Page:
    """`own` means that only one person sees the message, so it gets a Close button."""
    text = rules_text(t, game if tab == "rules" else MAIN_GAME, tab)
    title, body = map(Markup, text.split("\n", 1))
    pages = _paginate(body)
    at = min(number, len(pages) - 1)
    if len(pages) > 1:
        title = t("rules-page", title=title, page=at + 1, pages=len(pages))
    paging = [
        button(t.plain(label), "read", game.name, tab, to, style=style)
        for label, to, style in (
            ("button-previous-page", at - 1, None),
            ("button-next-page", at + 1, "primary"),
        )
        if 0 <= to < len(pages)
    ]
    tabs = [
        option(t.plain(f"button-{each}"), each == tab, "read", game.name, each, 0)
        for each in ("general", "words", "habits")
    ]
    last = [close_button(t)] if own else []
    if tab == "games":
        games = [button(t.plain(f"button-game-{n}"), "read", n, "rules", 0) for n in GAMES]
        keyboard = [*rows(games, 3), last]
    else:
        other_games = button(t.plain("button-all-games"), "read", game.name, "games", 0)
        keyboard = [paging, tabs, [other_games, *last]]
    return Page(t.text(lines(title, pages[at])), [row for row in keyboard if row])


def rules_text(t: Translator, game: Game, tab: Tab) -> Markup:
    """The text of one tab. Its numbers come from the game, so they always match the real rules."""
    alternatives = {
        f"other_{name}": t.listed(
            t.number(value) for value in values if value != game.options[name]
        )
        for name, values in game.allowed_options.items()
    }
    return t(
        f"rules-{game.name if tab == 'rules' else tab}",
        hand=game.hand_size(min(game.seats)),
        hand_at_full_table=game.hand_size(max(game.seats)),
        ace=game.rules.points[Card.of(ACE, 0)],
        joker=game.rules.points[JOKER],
        target=game.target or 0,
        rounds=game.rounds or 0,
        knock_limit=game.knock_limit or 0,
        threshold=game.threshold,
        max_turns=MAX_TURNS,
        fewest=cup.FEWEST,
        most=cup.MOST,
        cup_rounds=cup.ROUNDS,
        games=lines(*(t("rules-about", game=t(f"game-{n}"), about=t(f"about-{n}")) for n in GAMES)),
        **alternatives,
    )


def _paginate(text: Markup) -> list[Markup]:
    """A section starts a new page unless it fits whole. One too long for any page runs on."""
    pages: list[list[str]] = [[]]
    for section in text.strip().split("\n\n"):
        if pages[-1] and _fits(*pages[-1], "", section):
            pages[-1] += ["", section]
            continue
        if pages[-1]:
            pages.append([])
        for line in section.split("\n"):
            if not _fits(*pages[-1], line):
                pages.append([])
            pages[-1].append(line)
    return [Markup("\n").join(page) for page in pages]


def _fits(*parts: str) -> bool:
    return captions.height("\n".join(parts)) <= PAGE_LINES
