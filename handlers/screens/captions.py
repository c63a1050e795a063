"""Putting the round into words: what happened, who has what, and what lies on the table."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from handlers.i18n.translator import Translator, length, lines, plain
from handlers.screens.context import ScreenContext
from rummy.cards import JOKER, SUIT_SIGNS, rank_name
from rummy.games import OpenTable
from rummy.melds import Meld
from rummy.state import Event, EventKind, View

MAX_CAPTION = 1024
_MOST_TOLD = 5


def since_last_turn(context: ScreenContext, view: View) -> list[Markup]:
    """A line for each turn since `view.seat` last played, or for the last lap of the table."""
    turns = [(seat, list(events)) for seat, events in groupby(view.history, _whose)]
    told: list[Markup] = []
    for seat, events in reversed(turns[-view.seats - 1 :]):
        if seat is None:
            told.append(context.translator("story-reshuffled"))
            continue
        late = any(event.kind == EventKind.TIMED_OUT for event in events)
        if seat == view.seat and not late:
            break
        did = _deeds(context.translator, events)
        if seat == view.seat:
            told.append(context.translator("story-you-were-late", did=did))
            break
        told.append(
            context.translator("story-late" if late else "story", name=context.name(seat), did=did)
        )
    return told[: view.seats][::-1]


def _whose(event: Event) -> int | None:
    return None if event.kind == EventKind.RESHUFFLED else event.seat


def _deeds(t: Translator, events: Sequence[Event]) -> Markup:
    deeds = [
        t(f"did-{each.kind}", cards=t.cards(*each.cards), meld=(each.meld or 0) + 1)
        for each in events
        if each.kind != EventKind.TIMED_OUT
    ]
    return t.listed(deeds if len(deeds) <= _MOST_TOLD else [*deeds[:3], "…", deeds[-1]])


def head(context: ScreenContext) -> Markup:
    return lines(context.heading(), by_seat(context, context.view.totals))


def by_seat(context: ScreenContext, numbers: Sequence[int]) -> Markup:
    """A line does not break between a seat's mark and its name."""
    return Markup("   ").join(
        context.translator(
            "total", name=context.label(seat).replace(" ", "\u00a0", 1), total=number
        )
        for seat, number in enumerate(numbers)
    )


def meld_text(t: Translator, meld: Meld) -> str:
    """Its cards close together, so that it reads as one. A long pure run is named by its ends."""
    if meld.pure and len(meld.cards) > 4:
        return t.cards(meld.cards[0], meld.cards[-1]).replace(" ", "…")
    return t.cards(*meld.cards).replace(" ", "")


def melds_text(t: Translator, melds: Sequence[Meld]) -> Markup:
    return t.listed(meld_text(t, meld) for meld in melds)


def table_melds(context: ScreenContext) -> Markup | None:
    """Folded away under the picture, which shows the same."""
    t, view = context.translator, context.view
    if not isinstance(context.table.game, OpenTable):
        return None
    listed = Markup("  ").join(
        t("table-meld", number=number, cards=meld_text(t, meld))
        for number, meld in enumerate(view.melds, 1)
    )
    melds = t("table-melds", melds=listed) if listed else None
    if context.pictures:
        return melds and Markup("<blockquote expandable>{}</blockquote>").format(melds)
    return lines(melds, t("hand-sizes", sizes=by_seat(context, view.hand_sizes)))


def wild_rank(context: ScreenContext) -> Markup | None:
    rank = context.table.game.wild_rank(context.view.cut)
    return context.translator("wild-rank", rank=rank_name(rank)) if rank else None


def discards(t: Translator, view: View) -> str:
    """The whole pile by suit, short enough for an alert."""
    if not view.discards:
        return t.plain("refused-nothing-to-take")
    pile = sorted(view.discards)
    suits = [
        " ".join([sign, *(rank_name(card.rank) for card in pile if card.suit == suit)])
        for suit, sign in enumerate(SUIT_SIGNS)
    ]
    listing = "\n".join([*suits, str(JOKER) * pile.count(JOKER)]).rstrip()
    whole = f"{t.plain('discards', n=len(pile))}\n{listing}"
    return whole if length(whole) <= 200 else listing[:195]


def seed_hash(context: ScreenContext) -> Markup:
    return context.translator("seed-hash", hash=context.match.commitment)


def caption(t: Translator, head: str, story: list[Markup], *rest: str | None) -> Markup:
    """Within Telegram's limit: the oldest of the story goes first, then the paragraphs after it."""
    story, kept = list(story), list(rest)
    while length(plain(text := t.text(lines(head, *story), *kept))) > MAX_CAPTION:
        (story or kept).pop(0)
    return text
