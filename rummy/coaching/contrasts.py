"""What is true of a better move and false of the one that was played.

A wrong move becomes a lesson only if such a reason exists.
"""

from collections.abc import Iterator

from rummy.cards import JOKER, Card, without
from rummy.coaching import reasons
from rummy.coaching.claims import MistakeKind, Reason, Why
from rummy.coaching.counting import RUNS, Count
from rummy.games.common.open_table import OpenTable
from rummy.games.common.position import Play
from rummy.moves import Add, Discard, Draw, Drop, Knock, Lay, Move, Pass, Swap, Take
from rummy.players.heuristic import fewest_cards
from rummy.state import View

_POINTS_AN_OUT = 3
"""Where a discard is better both ways, this decides which way is named."""
_FEW_POINTS, _MORE_OUTS = 2, 1.1
"""A smaller gap in points, or ratio of outs, is never why a discard is a mistake."""

Contrast = tuple[MistakeKind, Reason]


def contrast(view: View, better: Move, played: Move) -> Contrast | None:
    count = Count(view)
    found = _contrasts(count, better, played)
    return next(((kind, reasons.noted(count, better, reason)) for kind, reason in found), None)


def _contrasts(count: Count, better: Move, played: Move) -> Iterator[Contrast]:
    view = count.view
    if reasons.keeps_win(view, played):
        return
    if reasons.keeps_win(view, better) and not isinstance(played, Knock):  # that may win too
        yield MistakeKind.ENDING, Reason(Why.WINS if reasons.wins(view, better) else Why.WAY_OUT)
    # Between moves of two sorts, a reason for the one sort is a reason against the other.
    match better, played:
        case Discard(card), Discard(thrown):
            yield from _discards(count, card, thrown)
        case Knock(card), Knock(thrown):
            yield from _each(MistakeKind.COSTLY, _leaves_less(count, card, thrown, by=1))
        case Knock(card), _:
            yield MistakeKind.ENDING, Reason(Why.KNOCK, n=count.left_by(card))
        case Discard(card), Knock():
            yield from _each(MistakeKind.ENDING, reasons.waiting(count, card))
        case Drop(), _:  # A drop in the last round only limits the loss, so it is never taught.
            found = (each for each in reasons.dropping(count) if each.why == Why.DROP)
            yield from _each(MistakeKind.ENDING, found)
        case _, Drop():
            yield from _each(MistakeKind.ENDING, _stays(count))
        case Take(), _ if view.top:
            yield from _each(MistakeKind.DRAW, reasons.taking(count, view.top))
        case Draw() | Pass(), _:
            found = (each for each in reasons.leaving(count) if each.why != Why.USELESS or each.n)
            yield from _each(MistakeKind.DRAW, found)
        case _, Lay() | Add() | Swap():
            yield from _each(MistakeKind.LAYING, _not_this_play(count, better, played))
        case Lay() | Add() | Swap(), Discard():
            yield from _each(MistakeKind.LAYING, _plays(count, better))


def _each(kind: MistakeKind, found: Iterator[Reason]) -> Iterator[Contrast]:
    return ((kind, reason) for reason in found)


def _discards(count: Count, card: Card, thrown: Card) -> Iterator[Contrast]:
    both, hand = (card, thrown), count.view.hand
    kept, left = without(hand, card), without(hand, thrown)
    if count.wild(thrown) and not count.wild(card):
        yield MistakeKind.USEFUL, Reason(Why.THREW_WILD, both)
    aim, saved = count.aim(kept), count.left_by(thrown) - count.left_by(card)
    if count.runs(left) < count.runs(kept):
        yield MistakeKind.USEFUL, Reason(Why.BROKE_RUN, both, aim=count.aim(left))
    same_aim = aim == count.aim(left)
    if aim in RUNS and same_aim:
        yield from _each(MistakeKind.USEFUL, _keeps_outs(count, card, thrown, saved))
    if saved > 0 and (n := count.melded(kept)) > (of := count.melded(left)):
        yield MistakeKind.USEFUL, Reason(Why.BROKE_MELD, both, n, of)
    if count.may_add and (meld := count.place_on_table(thrown)) and not count.place_on_table(card):
        yield MistakeKind.USEFUL, Reason(Why.THREW_FIT, (card, *meld.cards, thrown))
    if (taken := count.feeds(thrown)) and not count.feeds(card):
        yield MistakeKind.FEEDING, Reason(Why.FED, (card, taken, thrown))
    if aim not in RUNS and same_aim:
        yield from _each(MistakeKind.USEFUL, _keeps_outs(count, card, thrown, saved))
    yield from _each(MistakeKind.COSTLY, _leaves_less(count, card, thrown, by=_FEW_POINTS))


def _keeps_outs(count: Count, card: Card, thrown: Card, saved: int) -> Iterator[Reason]:
    kept, left = without(count.view.hand, card), without(count.view.hand, thrown)
    aim = count.aim(kept)
    n, of = count.outs(kept, aim), count.outs(left, aim)
    # A broken meld leaves many outs, which only mend it.
    breaks = aim not in RUNS and card not in count.loose
    if not breaks and n > of * _MORE_OUTS and (n - of) * _POINTS_AN_OUT >= saved:
        yield Reason(Why.MORE_OUTS, (card, thrown), n, of, aim)


def _leaves_less(count: Count, card: Card, thrown: Card, by: int) -> Iterator[Reason]:
    if (n := count.left_by(card)) + by <= (of := count.left_by(thrown)):
        yield Reason(Why.LEAVES_LESS, (card, thrown), n, of)


def _stays(count: Count) -> Iterator[Reason]:
    view = count.view
    price, aim = count.game.drop_price(view, view.turn) or 0, count.aim(view.hand)
    if (penalty := count.arranged(view.hand).penalty) <= price:
        yield Reason(Why.CHEAPER, n=penalty, of=price)
    if outs := count.outs(view.hand, aim):
        yield Reason(Why.STAYS, n=outs, of=price, aim=aim)


def _not_this_play(count: Count, better: Move, played: Play) -> Iterator[Reason]:
    view, game = count.view, count.game
    assert isinstance(game, OpenTable)
    position = game.position(view)
    left = position.after(played).hand
    if isinstance(better, Discard):
        yield from reasons.waiting(count, better.card)
    elif isinstance(better, Lay | Add | Swap):
        n, of = count.arranged(position.after(better).hand).penalty, count.arranged(left).penalty
        if n <= count.arranged(view.hand).penalty < of:
            yield Reason(Why.SPLITS, n=n, of=of)


def _plays(count: Count, better: Play) -> Iterator[Reason]:
    view, game = count.view, count.game
    assert isinstance(game, OpenTable)
    position = game.position(view)
    kept = position.after(better).hand
    if kept.count(JOKER) > view.hand.count(JOKER):
        yield Reason(Why.JOKER)
    if position.opening:
        yield Reason(Why.UNOPENED, of=fewest_cards(view))
    shed = game.rules.count(view.hand) - game.rules.count(kept)
    yield Reason(Why.HELD_ON, n=shed, of=fewest_cards(view))
