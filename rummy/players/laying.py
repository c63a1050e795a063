"""What a computer player puts on an open table, and when it can win at once."""

from rummy.cards import JOKER, Card, without
from rummy.games.common.going_out import going_out
from rummy.games.common.open_table import OpenTable
from rummy.games.common.plays import all_melds, melds_by_points
from rummy.games.common.position import Plays, Position
from rummy.moves import Lay
from rummy.solver.packing import tally
from rummy.state import View


def way_out(position: Position) -> Plays | None:
    """`going_out`, skipping the search for the many hands with nothing to play."""
    playable = any(position.adds()) or any(position.joker_wins())
    if playable or all_melds(position.hand, position.rules.melds):
        return going_out(position)
    return None


def lay_all(position: Position) -> Plays:
    """The next plays of someone who lays everything. The first is always legal."""
    if (plays := way_out(position)) is not None:
        return plays
    return next_melds(position) or next_add(position) or position.shortest_finish()


def next_melds(position: Position) -> Plays:
    """The dearest opening; or, once open, a joker from the table or the dearest melds."""
    if position.opening:
        if not position.can_open():
            return ()
        packing = position.opening.melds
    else:
        for win in position.joker_wins():
            if position.after_all(win).can_finish():
                return win
        packing = melds_by_points(position.hand, position.rules.melds)
    melds = packing.best(tally(position.hand), position.rules.keep)
    plays = tuple(Lay(meld.cards) for meld in melds)
    return plays if position.after_all(plays).can_finish() else position.shortest_finish()


def next_add(position: Position) -> Plays:
    adds = () if position.opening else position.adds()
    for add in sorted(adds, key=lambda add: add.card == JOKER):
        if position.after(add).can_finish():
            return (add,)
    return ()


def wins_by_taking(view: View, top: Card) -> bool:
    """Whether the top discard, which may be taken, wins the round in this turn for certain."""
    game = view.game
    if isinstance(game, OpenTable):
        return way_out(game.if_taken(view, top)) is not None
    hand = tuple(sorted((*view.hand, top)))
    if game.arrange(hand, view.cut).penalty > max(game.rules.points):
        return False  # more is loose than one discard could shed
    return not game.arrange(without(hand, game.best_discard(hand, top, view.cut)), view.cut).penalty
