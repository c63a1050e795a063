"""Where each card of a hand lies. The picture and the keyboard both follow this."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil

from render.card_layout import loose_cards
from rummy.cards import Card, Cards, without
from rummy.melds import Arrangement, Meld
from rummy.state import View

ROW = 8
"""Telegram shows at most this many buttons in a row."""


def hand_rows(view: View, grouped: bool) -> list[list[Card | None]]:
    """The hand in rows. The last slot is the card drawn this turn, or None.

    The other cards are placed without regard to it, so none moves between draw and discard.
    """
    drawn = view.drawn if view.drawn in view.hand else None
    kept = tuple(sorted(view.hand if drawn is None else without(view.hand, drawn)))
    _, length = grid(len(kept) + 1)
    if grouped:
        kept = _by_meld(view.game.arrange(kept, view.cut), length)
    slots = [*kept, drawn]
    return [slots[start : start + length] for start in range(0, len(slots), length)]


def grid(slots: int) -> tuple[int, int]:
    """The number of rows, and the length of the longest."""
    rows = ceil(slots / ROW)
    return rows, ceil(slots / rows)


def _by_meld(best: Arrangement, length: int) -> Cards:
    """Melds, then loose cards; but loose cards fill the first row if that keeps a meld whole."""
    melds, loose = [meld.cards for meld in best.melds + best.pending], loose_cards(best)
    choices = [
        chosen
        for count in range(len(melds), 0, -1)
        for chosen in combinations(range(len(melds)), count)
        if 0 <= length - sum(len(melds[i]) for i in chosen) <= len(loose)
    ]
    if not choices:
        return tuple(card for meld in melds for card in meld) + loose
    first = max(choices, key=lambda chosen: sum(len(melds[i]) for i in chosen))
    top = tuple(card for i in first for card in melds[i])
    rest = tuple(card for i, meld in enumerate(melds) if i not in first for card in meld)
    filling = length - len(top)
    return top + loose[:filling] + rest + loose[filling:]


def meld_places(slots: Sequence[Card | None], melds: Sequence[Meld]) -> dict[int, int]:
    """The index of the meld that each melded slot belongs to."""
    owners: dict[int, int] = {}
    waiting = []
    for index, meld in enumerate(melds):
        size = len(meld.cards)
        for start in range(len(slots) - size + 1):
            places = range(start, start + size)
            if tuple(slots[start : start + size]) == meld.cards and not owners.keys() & places:
                owners.update(dict.fromkeys(places, index))
                break
        else:
            waiting.append(index)
    # Melds that lie side by side went first, so that no other could take a twin from them.
    for index in waiting:
        for card in melds[index].cards:
            free = (at for at, held in enumerate(slots) if held == card and at not in owners)
            owners[next(free)] = index
    return owners
