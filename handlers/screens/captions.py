"""Putting a position into words: who has what, and what lies on the table."""

from collections.abc import Sequence
from math import ceil
from unicodedata import category

from markupsafe import Markup

from handlers.i18n.translator import Translator, length, lines, plain
from handlers.screens.context import ScreenContext
from rummy.cards import rank_name
from rummy.games import OpenTable
from rummy.melds import Meld
from rummy.state import View

MAX_CAPTION, MAX_MESSAGE = 1024, 4096

_LINE = 37
"""About how many letters fit across a caption on a phone 360 pixels wide."""


def by_seat(context: ScreenContext, numbers: Sequence[int]) -> Markup:
    t = context.translator
    return t.listed(t("total", name=context.label(seat), total=n) for seat, n in enumerate(numbers))


def meld_text(t: Translator, meld: Meld) -> str:
    """A meld's cards, set close together. A long pure run shows only its first and last card."""
    if meld.pure and len(meld.cards) > 4:
        return t.cards(meld.cards[0], meld.cards[-1]).replace(" ", "…")
    return t.cards(*meld.cards).replace(" ", "")


def melds_text(t: Translator, melds: Sequence[Meld]) -> Markup:
    return t.listed(meld_text(t, meld) for meld in melds)


def in_words(context: ScreenContext) -> Markup:
    """All that the table's picture would show."""
    t, view, game = context.translator, context.view, context.table.game
    scores = lines(
        context.heading(),
        t("totals", totals=by_seat(context, view.totals)),
        _target(context),
    )
    if not context.shows_table:
        return lines(scores, _wild_rank(t, view))
    taken = [
        t("taken-by", name=context.name(seat), cards=t.cards(*cards[-5:]))
        for seat in range(view.seats)
        if seat != view.seat and (cards := view.taken_by(seat))
    ]
    is_open = isinstance(game, OpenTable)
    return lines(
        scores,
        t("table-melds", melds=melds_text(t, view.melds)) if view.melds else None,
        t("hand-sizes", sizes=by_seat(context, view.hand_sizes)) if is_open else None,
        _wild_rank(t, view),
        *taken,
        t("top-discard", card=t.cards(view.top)) if view.top else None,
    )


def _target(context: ScreenContext) -> Markup | None:
    """What reaching the target does. In the last round of a short match it changes nothing."""
    t, view, game = context.translator, context.view, context.table.game
    if not game.target or view.number == view.rounds:
        return None
    if view.seats > 2 and game.sitting_out((game.target,)):
        return t("out-at", target=game.target)
    return t("ends-sooner-at" if view.rounds else "ends-at", target=game.target)


def face_up(t: Translator, view: View) -> Markup:
    """The top discard, the wild rank and the melds on the table."""
    return lines(
        t("top-discard", card=t.cards(view.top)) if view.top else None,
        _wild_rank(t, view),
        t("table-melds", melds=melds_text(t, view.melds)) if view.melds else None,
    )


def _wild_rank(t: Translator, view: View) -> Markup | None:
    return t("wild-rank", rank=rank_name(view.wild)) if view.wild else None


def height(text: str) -> int:
    """Roughly how many lines the text wraps to. Emoji are wide; direction marks have no width."""

    def width(line: str) -> float:
        return sum(
            0 if category(c) in ("Cf", "Mn") else 2.5 if ord(c) > 0x2300 else 1 for c in line
        )

    return sum(max(1, ceil(width(line) / _LINE)) for line in plain(text).splitlines())


def caption(t: Translator, head: str, story: list[Markup], *rest: str | None) -> Markup:
    """Build a caption within Telegram's limit. Old news is cut first; the last paragraph stays."""
    story, kept = list(story), list(rest)
    while length(plain(text := t.text(lines(head, *story), *kept))) > MAX_CAPTION:
        if story or kept[1:]:
            (story or kept).pop(0)
        else:
            head = head.rpartition("\n")[0]
    return text
