"""The most telling thing that is true of a move. Each kind of move tries its reasons in order."""

from dataclasses import dataclass
from enum import StrEnum

from rummy.cards import Card, Cards, without
from rummy.coaching.counting import Count
from rummy.games.common.going_out import going_out
from rummy.games.common.open_table import OpenTable
from rummy.games.common.plays import opening_points
from rummy.games.common.position import Play
from rummy.moves import Add, Declare, Discard, Draw, Drop, Knock, Lay, Move, Pass, Swap, Take
from rummy.state import View

_FEW = 6


class Why(StrEnum):
    """What a `Reason` claims, in terms of its `cards`, `n` and `of`. Values name catalogue keys."""

    WINS = "wins"
    """The move wins the round."""
    WAY_OUT = "way_out"
    """The round can be won in this turn."""
    KNOCK = "knock"
    """The knock leaves `n` unmelded."""
    DROP = "drop"
    """Dropping costs `n`, and the hand counts `of`."""
    WILD = "wild"
    """The top discard stands for any card."""
    PURE_RUN = "pure_run"
    """The top discard makes the hand's first pure run, `cards`."""
    MELDS = "melds"
    """The top discard melds in `cards`."""
    FITS = "fits"
    """The top discard fits the meld `cards` on the table."""
    LETS_OPEN = "lets_open"
    """The top discard can go on the table in an opening of `of` points."""
    PLAYABLE = "playable"
    """The top discard can go on the table in this turn, after another play."""
    LOWERS = "lowers"
    """Taking and discarding lowers the penalty from `of` to `n`."""
    PROMISING = "promising"
    """With the top discard, `n` of the `of` unseen cards would help."""
    NO_CHOICE = "no_choice"
    """The top discard may not be taken."""
    USELESS = "useless"
    """The top discard melds no more of the hand; `n` of the `of` unseen cards would."""
    STOCK = "stock"
    """`n` of the `of` unseen cards would help."""
    SURVIVES = "survives"
    """The discard leaves `n`, which keeps the total below `of`, as the hand did not before."""
    STARVES = "starves"
    """The obvious discard, `cards[0]`, could meld with `cards[1]`, which the next player took."""
    PLAYS_ON = "plays_on"
    """A knock is possible, but `n` of the `of` unseen cards would help after this discard."""
    LOOSE = "loose"
    """The card is unmelded and counts `of`, and only `n` unseen cards would meld it."""
    SPARE = "spare"
    """The card is in a meld that stands without it."""
    KEEPS = "keeps"
    """After the discard, `n` of the `of` unseen cards would help."""
    OPENS = "opens"
    """The meld is worth `n`, and `of` are still needed to open."""
    OWED = "owed"
    """The play puts down the card that was taken, as it must."""
    JOKER = "joker"
    """The play wins a joker."""
    SHEDS = "sheds"
    """The play takes `n` points out of the hand."""
    JUDGED = "judged"
    """Hard prefers it, and no simple count says why."""


@dataclass(frozen=True)
class Reason:
    why: Why
    cards: Cards = ()
    n: int = 0
    of: int = 0


def explain(view: View, move: Move) -> Reason:
    count, game = Count(view), view.game
    if wins(view, move):
        return Reason(Why.WINS)
    match move:
        case Take() if view.top:
            return _take(count, view.top)
        case Draw() | Pass():
            return _leave(count)
        case Discard(card):
            return _discard(count, card)
        case Knock(card):
            return Reason(Why.KNOCK, n=count.left_by(card))
        case Drop():
            return Reason(Why.DROP, (), game.drop_price(view, view.turn) or 0, _penalty(count))
        case Lay() | Add() | Swap() if isinstance(game, OpenTable):
            return _play(game, view, move)
    return Reason(Why.JUDGED)


def wins(view: View, move: Move) -> bool:
    """Whether the move wins the round, whatever the others hold."""
    game = view.game
    match move:
        case Discard() | Add() if isinstance(game, OpenTable):
            return len(view.hand) == 1
        case Lay(cards):
            return len(view.hand) == len(cards)
        case Discard(card) | Knock(card):
            if game.arrange(without(view.hand, card), view.cut).penalty:
                return False
            # Where one can knock, only the knock ends the round.
            return isinstance(move, Knock) or Knock(card) not in game.moves(view)
    return isinstance(move, Declare)


def _near(target: int) -> int:
    """The total from which staying under the target is worth mentioning."""
    return 3 * target // 5


def _penalty(count: Count) -> int:
    return count.arranged(count.view.hand).penalty


def _take(count: Count, top: Card) -> Reason:
    view, game = count.view, count.game
    hand = tuple(sorted((*view.hand, top)))
    if isinstance(game, OpenTable):
        left = None
        position = game.if_taken(view, top)
        if going_out(position) is not None:
            return Reason(Why.WAY_OUT)
        if position.opening:
            return Reason(Why.LETS_OPEN, of=position.opening.points)
        for play in position.shortest_finish():
            if isinstance(play, Lay) and top in play.cards:
                return Reason(Why.MELDS, play.cards)
    else:
        left = count.arranged(without(hand, game.best_discard(hand, top, view.cut))).penalty
        if not left:
            return Reason(Why.WAY_OUT)
    melds = [meld for meld in count.melds(hand) if top in meld.cards]
    pure = [meld for meld in melds if meld.pure]
    if pure and game.needs_pure_run and not count.arranged(view.hand).melds:
        return Reason(Why.PURE_RUN, pure[0].cards)
    if game.is_wild(top, view.cut):
        return Reason(Why.WILD)
    if melds and count.melds(hand) != count.melds(view.hand):
        new = [meld for meld in melds if meld not in count.melds(view.hand)]
        return Reason(Why.MELDS, (new or melds)[0].cards)
    if (index := count.place_on_table(top)) is not None:
        return Reason(Why.FITS, view.melds[index].cards)
    if isinstance(game, OpenTable) and game.if_taken(view, top).can_place():
        return Reason(Why.PLAYABLE)
    if (outs := count.outs(hand)) > count.outs(view.hand):
        return Reason(Why.PROMISING, (), outs, count.unseen.total())
    if left is not None and left < _penalty(count):
        return Reason(Why.LOWERS, (), left, _penalty(count))
    return Reason(Why.JUDGED)


def _leave(count: Count) -> Reason:
    view = count.view
    if view.top is None or Take() not in count.game.moves(view):
        return Reason(Why.NO_CHOICE)
    why = Why.STOCK if count.helpers(view.hand)(view.top) else Why.USELESS
    outs = count.outs(view.hand)
    if why == Why.STOCK and not outs:
        return Reason(Why.JUDGED)
    return Reason(why, (view.top,), outs, count.unseen.total())


def _discard(count: Count, card: Card) -> Reason:
    view, game = count.view, count.game
    kept, loose = without(view.hand, card), count.loose(view.hand)
    if any(isinstance(move, Knock) for move in game.moves(view)) and (outs := count.outs(kept)):
        return Reason(Why.PLAYS_ON, (), outs, count.unseen.total())
    if game.target and game.lowest_wins and (total := view.totals[view.turn]) >= _near(game.target):
        before = _penalty(count) if view.drawn is None else count.left_by(view.drawn)
        if total + count.left_by(card) < game.target <= total + before:
            return Reason(Why.SURVIVES, (), count.left_by(card), game.target)
    obvious = game.best_discard(view.hand, view.barred, view.cut)
    if (taken := count.feeds(obvious)) and not count.feeds(card):
        return Reason(Why.STARVES, (obvious, taken))
    if card not in loose:
        # Not if a joker merely moves on to another pair.
        rest = {without(m.cards, card) for m in count.melds(view.hand) if card in m.cards}
        if rest & {meld.cards for meld in count.melds(kept)}:
            return Reason(Why.SPARE)
    elif not game.is_wild(card, view.cut) and count.place_on_table(card) is None:
        outs = count.outs_for(card, view.hand)
        if outs <= _FEW:
            return Reason(Why.LOOSE, (), outs, game.rules.points[card])
    outs = count.outs(kept)
    return Reason(Why.KEEPS, (), outs, count.unseen.total()) if outs else Reason(Why.JUDGED)


def _play(game: OpenTable, view: View, play: Play) -> Reason:
    position = game.position(view)
    after = position.after(play)
    if going_out(after) is not None:
        return Reason(Why.WAY_OUT)
    if position.opening:
        return Reason(Why.OPENS, (), opening_points(after.melds[-1]), position.opening.points)
    if isinstance(play, Swap):
        return Reason(Why.JOKER)
    if position.owed and not after.taken:
        return Reason(Why.OWED)
    return Reason(Why.SHEDS, n=game.rules.count(view.hand) - game.rules.count(after.hand))
