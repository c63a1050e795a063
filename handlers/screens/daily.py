"""The end of one person's daily deal."""

from markupsafe import Markup

from handlers.i18n.translator import Translator, plain
from handlers.screens.context import ScreenContext
from handlers.screens.page import button, deep_link, share_link
from handlers.telegram.outgoing import Button, Keyboard
from rummy.leagues.scoring import Attempt
from rummy.tables.public import CloseReason


def how_it_went(t: Translator, result: Attempt) -> Markup:
    """A result in a few words, for a line of a ranking."""
    if result is None or result.resigned:
        return t("daily-how-left")
    if result.won:
        return t("daily-how-won", turns=(result.turns + 1) // 2)
    return t("daily-how-lost", penalty=result.points)


def ending(context: ScreenContext, afterwards: list[Button]) -> tuple[list[Markup], Keyboard]:
    """The paragraphs and the buttons of the deal's last screen."""
    t, table, match = context.translator, context.table, context.match
    assert table.day
    won = table.seat in match.winners
    how = "left" if table.closed != CloseReason.FINISHED else "won" if won else "lost"
    turns = (match.round.turns + 1) // 2
    line = t(f"daily-{how}", day=t.date(table.day), turns=turns, penalty=match.totals[0])
    if context.ephemeral:
        return [line], [[button(t.plain("button-league-results"), "league-results")]]
    link = share_link(deep_link(context.bot, "daily"), plain(line))
    share = Button(t.plain("button-share"), url=link)
    keyboard = [[share, button(t.plain("button-ranking"), "ranking", table.day)], afterwards]
    return [line] if match.seed else [line, t("daily-sealed")], keyboard
