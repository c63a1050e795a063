"""Finding plays that empty a hand this turn."""

from collections.abc import Iterator
from itertools import combinations, islice

from rummy.cards import CARDS, JOKER
from rummy.games.common.plays import additions, all_melds, laid, opening_points
from rummy.games.common.position import Play, Plays, Position
from rummy.melds import Meld
from rummy.moves import Add, IllegalMove, Lay
from rummy.solver.packing import Packing, Piece, tally

# The search runs between two presses, so its work is bounded. A way out that it misses can
# still be played one meld at a time.
_STEPS, _COVERS = 1500, 20


def going_out(position: Position) -> Plays | None:
    """Plays that leave no card, or one that may be discarded."""
    if not position.can_open():
        return None
    steps = iter(range(_STEPS))
    opened = position._replace(opening=None)
    wins = list(opened.joker_wins())
    for count in range(len(wins) + 1):
        for chosen in combinations(wins, count):
            winning = tuple(play for win in chosen for play in win)
            for cover in _covers(opened, winning, steps):
                plays = _ordered(position, winning, cover)
                if _goes_out(position, plays):
                    return plays
    return None


def _covers(opened: Position, winning: Plays, steps: Iterator[int]) -> Iterator[Plays]:
    try:
        position = opened.after_all(winning)
    except IllegalMove:  # two of the jokers ask for the same card
        return
    packing = Packing(_pieces(position))
    hand = tally(position.hand) + tally(len(CARDS) + i for i in range(len(position.melds)))
    for leave in range(position.rules.keep, 2):
        for cover in islice(packing.covers(hand, leave, steps), _COVERS):
            yield tuple(play for plays in cover for play in plays)


def _pieces(position: Position) -> Iterator[Piece[Plays]]:
    """Each new meld, and each way to lengthen a meld on the table, which uses that meld up."""
    melds = sorted(all_melds(position.hand, position.rules.melds), key=opening_points)
    for cards, meld in {tally(meld.cards): meld for meld in melds}.items():
        yield Piece(cards, len(meld.cards), (Lay(meld.cards),))
    for index in range(len(position.melds)):
        for cards, plays in _extensions(position, index).items():
            yield Piece(cards + tally([len(CARDS) + index]), 0, plays)


def _extensions(position: Position, index: int) -> dict[int, Plays]:
    """Adds to one meld, by the cards that they use. Three at one end could be a new meld."""
    found: dict[int, Plays] = {}
    base, ace_high = position.melds[index], position.rules.melds.ace_high
    growing: list[tuple[tuple[Add, ...], Meld]] = [((), base)]
    for plays, meld in growing:
        for (card, low), grown in additions(meld, ace_high).items():
            under = base.rank - grown.rank
            over = len(plays) + 1 - under
            in_turn = grown.rank == meld.rank or not over  # the low end is filled first
            if card in position.hand and under <= 2 and over <= 2 and in_turn:
                longer = (*plays, Add(card, index, low))
                found.setdefault(tally(play.card for play in longer), longer)
                growing.append((longer, grown))
    return found


def _ordered(position: Position, winning: Plays, cover: Plays) -> Plays:
    """The plays in an order that is legal, if one is. No joker is won before the opening."""
    if not position.opening:
        return (*winning, *cover)
    lays = [play for play in cover if isinstance(play, Lay)]
    lays.sort(key=lambda lay: -opening_points(laid(lay.cards, position.rules.melds)))
    lays.sort(key=lambda lay: _split(lay, 0) is not None)
    early: list[Lay] = []
    late: list[Play] = []
    jokers = position.hand.count(JOKER)
    for lay in lays:
        jokers -= JOKER in lay.cards
        if jokers >= 0 or JOKER not in lay.cards:
            early.append(lay)
        elif parts := _split(lay, len(position.melds) + len(early)):
            early.append(parts[0])
            late += parts[1]
        else:
            late.append(lay)
    return (*early, *winning, *late, *(play for play in cover if isinstance(play, Add)))


def _split(lay: Lay, index: int) -> tuple[Lay, list[Add]] | None:
    """The part of a meld that can open before its joker is won, and the adds that complete it."""
    if JOKER not in lay.cards:
        return None
    at = lay.cards.index(JOKER)
    below, above = lay.cards[:at], lay.cards[at + 1 :]
    if max(len(below), len(above)) < 3:
        return None
    low = len(above) > len(below)
    adds = [Add(card, index) for card in (below[::-1] if low else above)]
    return Lay(above if low else below), [Add(JOKER, index, low), *adds]


def _goes_out(position: Position, plays: Plays) -> bool:
    try:
        return position.after_all(plays).settled
    except IllegalMove:  # the new melds were too few to open
        return False
