"""Where each card of a hand lies, on the keyboard and in the picture."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil

from rummy.cards import Card, Cards, without
from rummy.melds import Arrangement, Meld
from rummy.state import View

ROW = 8
"""The most cards in a row of the picture."""
_LARGE_ROW = 5
Rows = list[list[Card | None]]


def hand_rows(view: View, grouped: bool, large: bool = False) -> Rows:
    """The hand in rows. The last slot is the card drawn this turn, or None.

    The other cards are placed without regard to it, so none moves between draw and discard.
    """
    drawn = view.drawn if view.drawn in view.hand else None
    kept = view.hand if drawn is None else without(view.hand, drawn)
    melds = _melds(view.game.arrange(tuple(sorted(kept)), view.cut)) if grouped else []
    return _rows(melds, _outside(kept, melds), [drawn], large)


def melded_rows(view: View, best: Arrangement, large: bool) -> Rows:
    """As `hand_rows` by meld, except that a drawn card that melds lies in its meld."""
    melds = _melds(best)
    loose = _outside(view.hand, melds)
    if view.drawn and view.drawn in loose:
        return _rows(melds, without(loose, view.drawn), [view.drawn], large)
    return _rows(melds, loose, [] if view.drawn in view.hand else [None], large)


def row_count(slots: int, large: bool) -> int:
    return ceil(slots / (_LARGE_ROW if large else ROW))


def _melds(best: Arrangement) -> list[Cards]:
    return [meld.cards for meld in best.melds + best.pending]


def _outside(hand: Cards, melds: list[Cards]) -> Cards:
    return without(sorted(hand), *(card for meld in melds for card in meld))


def _rows(melds: list[Cards], loose: Cards, last: list[Card | None], large: bool) -> Rows:
    """Melds, then loose cards, in rows as even as can be with every meld whole.

    Loose cards fill a row that the melds leave short. A meld is split only if it must be.
    """
    widest = _LARGE_ROW + 1 if large else ROW
    left = sum(map(len, melds)) + len(loose) + len(last)
    rows: Rows = []
    for later in range(row_count(left, large) - 1, 0, -1):
        even = ceil(left / (later + 1))
        options = []
        for count in range(len(melds) + 1):
            for chosen in combinations(range(len(melds)), count):
                size = sum(len(melds[at]) for at in chosen)
                length = max(size, min(even, size + len(loose)))
                if max(1, left - later * widest) <= length <= min(widest, left - later):
                    options.append((abs(length - even), -size, length, chosen))
        if options:
            _, _, length, chosen = min(options)
            row = [card for at in chosen for card in melds[at]]
            melds = [meld for at, meld in enumerate(melds) if at not in chosen]
        else:
            row, length = [], even
            while melds and (room := length - len(row)):
                first, *melds = melds
                row += first[:room]
                melds = [first[room:], *melds] if first[room:] else melds
        filling = length - len(row)
        rows.append([*row, *loose[:filling]])
        loose, left = loose[filling:], left - length
    return [*rows, [*(card for meld in melds for card in meld), *loose, *last]]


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
