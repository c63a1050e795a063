"""The most telling thing that is true of a move. Each kind of move yields its reasons in order."""

from collections.abc import Iterator

from rummy.cards import Card, Cards, without
from rummy.coaching.claims import Reason, Why
from rummy.coaching.counting import Aim, Count
from rummy.games.common.going_out import going_out
from rummy.games.common.open_table import OpenTable
from rummy.games.common.plays import joker_price, opening_points
from rummy.games.common.position import Play
from rummy.moves import Add, Declare, Discard, Draw, Drop, Knock, Lay, Move, Pass, Swap, Take
from rummy.players.heuristic import fewest_cards, last_round_lead
from rummy.players.laying import wins_by_taking
from rummy.state import View

_FEW_OUTS = 6
_FAR_FROM_OUT = 4
"""The cards in a hand that is no threat yet."""
_RUNS = Aim.PURE_RUN, Aim.SECOND_RUN

Reasons = Iterator[Reason]


def explain(view: View, move: Move) -> Reason:
    return next(_reasons(Count(view), move), Reason(Why.JUDGED))


def _reasons(count: Count, move: Move) -> Reasons:
    view, game = count.view, count.game
    if _wins(view, move):
        yield Reason(Why.WINS)
    match move:
        case Take() if view.top:
            yield from _take(count, view.top)
        case Draw() | Pass():
            yield from _leave(count)
        case Discard(card):
            yield from _wait(count, without(view.hand, card))
            yield from _discard(count, card)
        case Knock(card):
            yield Reason(Why.KNOCK, n=count.left_by(card))
        case Drop():
            price = game.drop_price(view, view.turn) or 0
            yield Reason(Why.DROP, (), price, count.arranged(view.hand).penalty)
        case Lay() | Add() | Swap() if isinstance(game, OpenTable):
            yield from _play(game, view, move)


def _wins(view: View, move: Move) -> bool:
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
            return isinstance(move, Knock) or not game.knock_limit
    return isinstance(move, Declare)


def _take(count: Count, top: Card) -> Reasons:
    view, game = count.view, count.game
    hand, aim = tuple(sorted((*view.hand, top))), count.aim(view.hand)
    if wins_by_taking(view, top):
        yield Reason(Why.WAY_OUT)
    position = game.if_taken(view, top) if isinstance(game, OpenTable) else None
    if position and position.opening:
        yield Reason(Why.LETS_OPEN, of=position.opening.points)
    place = count.place_on_table(top)
    if place and joker_price(place) == (top,):
        yield Reason(Why.WINS_JOKER, place.cards)
    if aim in _RUNS and count.serves(view.hand, aim)(top):
        yield Reason(Why.SERVES, aim=aim)
    if count.wild(top):
        yield Reason(Why.WILD)
    if count.melded(hand) > count.melded(view.hand):
        yield Reason(Why.MELDS, next(meld for meld in count.melds(hand) if top in meld))
    if place:
        yield Reason(Why.FITS, place.cards)
    if position and position.can_place():
        yield Reason(Why.PLAYABLE)
    kept = without(hand, game.best_discard(hand, top, view.cut))
    now, then = count.outs(view.hand, aim), count.outs(kept, aim)
    if then > now and count.aim(kept) == aim:
        yield Reason(Why.PROMISING, (), then, now, aim)
    now, then = count.arranged(view.hand).penalty, count.arranged(kept).penalty
    if then < now:
        yield Reason(Why.LOWERS, (), then, now)


def _leave(count: Count) -> Reasons:
    view, game, top = count.view, count.game, count.view.top
    if top is None or Take() not in game.moves(view):
        yield Reason(Why.NO_CHOICE)
        return
    position = game.if_taken(view, top) if isinstance(game, OpenTable) else None
    if position and position.opening and not wins_by_taking(view, top):
        yield Reason(Why.FORCES_OPEN, (top,))
    aim = count.aim(view.hand)
    useful = count.serves(view.hand, aim)(top) or (position and position.can_place())
    if (outs := count.outs(view.hand, aim)) or not useful:
        yield Reason(Why.STOCK if useful else Why.USELESS, (top,), outs, count.unseen.total(), aim)


def _wait(count: Count, kept: Cards) -> Reasons:
    """Why to discard at all, for a player who could knock or play to the table."""
    view = count.view
    moves = count.game.moves(view)
    if any(isinstance(move, Knock) for move in moves):
        for aim in (Aim.GIN, Aim.MELDS):
            if outs := count.outs(kept, aim):
                yield Reason(Why.PLAYS_ON, (), outs, count.unseen.total(), aim)
        if least := count.least(view.hand, view.barred):
            yield Reason(Why.UNDERCUT, n=least)
    if any(isinstance(move, Lay | Add | Swap) for move in moves):
        may_double = not view.draft and view.turn not in view.opened and count.melded(kept)
        if may_double and (lead := last_round_lead(view) or 0) < 0:
            yield Reason(Why.GAMBLES, n=-lead)
        if (fewest := fewest_cards(view)) >= _FAR_FROM_OUT:
            yield Reason(Why.HOLDS if may_double else Why.WITHHOLDS, n=fewest)


def _discard(count: Count, card: Card) -> Reasons:
    view, game = count.view, count.game
    obvious = game.best_discard(view.hand, view.barred, view.cut)
    kept, left, least = without(view.hand, card), count.left_by(card), count.left_by(obvious)
    if game.target and game.lowest_wins and view.drawn and view.number != view.rounds:
        room = game.target - view.totals[view.turn]
        if left < room <= min(count.left_by(view.drawn), game.target // 2):
            yield Reason(Why.SURVIVES, (), left, game.target)
    if card != obvious:
        if (taken := count.feeds(obvious)) and not count.feeds(card):
            yield Reason(Why.STARVES, (obvious, taken))
        aim, other = count.aim(kept), without(view.hand, obvious)
        if count.aim(other) == aim and (n := count.outs(kept, aim)) > (
            of := count.outs(other, aim)
        ):
            yield Reason(Why.KEEPS, (obvious,), n, of, aim)
    if not count.wild(card) and not count.place_on_table(card):
        if (outs := count.outs_for(card)) is not None and outs <= _FEW_OUTS:
            yield Reason(Why.LOOSE, (), outs, game.rules.points[card])
        lost = count.melded(view.hand) - count.melded(kept)
        if card in kept and not lost:
            yield Reason(Why.TWIN)
        for meld in count.melds(kept) if lost == 1 else ():
            if count.is_meld((*meld, card)):
                yield Reason(Why.SPARE, meld)
    if left == least and any(count.left_by(c) > left for c in set(view.hand) - {view.barred}):
        yield Reason(Why.LEAST, n=left)
    aim = count.aim(view.hand)
    if aim in _RUNS and count.aim(kept) == aim and not count.wild(card):
        outs = count.outs(kept, aim)
        if outs and outs == count.outs(view.hand, aim):
            yield Reason(Why.NEEDLESS, n=outs, aim=aim)
    if (thrown := count.spurned(card)) and not count.feeds(card):
        yield Reason(Why.SAFE, (thrown,))


def _play(game: OpenTable, view: View, play: Play) -> Reasons:
    position = game.position(view)
    after = position.after(play)
    if going_out(after) is not None:
        yield Reason(Why.WAY_OUT)
    if position.opening:
        yield Reason(Why.OPENS, (), opening_points(after.melds[-1]), position.opening.points)
    if isinstance(play, Swap):
        yield Reason(Why.JOKER)
    if position.owed and not after.taken:
        yield Reason(Why.OWED)
    yield Reason(Why.SHEDS, n=game.rules.count(view.hand) - game.rules.count(after.hand))
