"""The most telling thing that is true of a move. Each kind of move yields its reasons in order."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rummy import players
from rummy.cards import Card, without
from rummy.coaching.claims import Reason, Why
from rummy.coaching.counting import RUNS, Aim, Count
from rummy.games.common.going_out import going_out
from rummy.games.common.open_table import OpenTable
from rummy.games.common.plays import joker_price, opening_points
from rummy.games.common.position import Play
from rummy.moves import Add, Declare, Discard, Draw, Drop, Knock, Lay, Move, Pass, Swap, Take
from rummy.players.heuristic import fewest_cards, last_round_lead
from rummy.players.laying import wins_by_taking
from rummy.state import Event, EventKind, Phase, View

SEED = 0
"""A constant, so advice carries no trace of the match's seed, and asking again tells nothing."""
_FEW_OUTS = 6
_FAR_FROM_OUT = 4
"""The cards in a hand that is no threat yet."""

Reasons = Iterator[Reason]


def explain(view: View, move: Move) -> Reason:
    count = Count(view)
    return noted(count, move, next(_reasons(count, move), Reason(Why.JUDGED)))


def noted(count: Count, move: Move, reason: Reason) -> Reason:
    """The reason, which owns up to a discard from a meld that the player is shown."""
    if not isinstance(move, Discard) or move.card in count.loose:
        return reason
    if reason.why in (Why.WINS, Why.SPARE):
        return reason
    return replace(reason, note=Reason(Why.UNMELDS, (move.card,)))


def _reasons(count: Count, move: Move) -> Reasons:
    view, game = count.view, count.game
    if keeps_win(view, move):
        yield Reason(Why.WINS if wins(view, move) else Why.WAY_OUT)
    match move:
        case Take() if view.top:
            yield from taking(count, view.top)
        case Draw() | Pass():
            yield from leaving(count)
        case Discard(card):
            yield from waiting(count, card)
            yield from _discard(count, card)
        case Knock(card):
            yield Reason(Why.KNOCK, n=count.left_by(card))
        case Drop():
            yield from dropping(count)
        case Lay() | Add() | Swap() if isinstance(game, OpenTable):
            yield from _play(game, view, move)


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
            return isinstance(move, Knock) or not game.knock_limit
    return isinstance(move, Declare)


def keeps_win(view: View, move: Move) -> bool:
    """Whether the move wins the round, or leaves a sure win in this turn."""
    if wins(view, move):
        return True
    if isinstance(move, Lay | Add | Swap) and isinstance(view.game, OpenTable):
        return going_out(view.game.position(view).after(move)) is not None
    return isinstance(move, Take) and view.top is not None and wins_by_taking(view, view.top)


def dropping(count: Count) -> Reasons:
    view, aim = count.view, count.aim(count.view.hand)
    price, serves = count.game.drop_price(view, view.turn) or 0, count.serves(view.hand, aim)
    top_serves = view.top and Take() in count.game.moves(view) and serves(view.top)
    if view.number == view.rounds:
        yield Reason(Why.GIVES_UP, of=price)
    elif price < count.arranged(view.hand).penalty and not top_serves:
        yield Reason(Why.DROP, (), count.how_many(serves), price, aim)


def taking(count: Count, top: Card) -> Reasons:
    view, game = count.view, count.game
    hand, aim = tuple(sorted((*view.hand, top))), count.aim(view.hand)
    position = game.if_taken(view, top) if isinstance(game, OpenTable) else None
    if position and position.opening:
        yield Reason(Why.LETS_OPEN, of=position.opening.points)
    limit = game.knock_limit
    if limit and (least := count.least(hand, top)) <= limit < count.arranged(view.hand).penalty:
        yield Reason(Why.LETS_KNOCK, n=least)
    place = count.place_on_table(top)
    if place and joker_price(place) == (top,):
        yield Reason(Why.WINS_JOKER, place.cards)
    if aim in RUNS and count.serves(view.hand, aim)(top):
        yield Reason(Why.SERVES, aim=aim)
    if count.wild(top):
        yield Reason(Why.WILD)
    if count.melded(hand) > count.melded(view.hand):
        shown = [meld.cards for meld in count.arranged(hand).melds]
        runs = min(1, count.runs(view.hand))
        others = [meld for meld in count.melds(hand) if count.runs(without(hand, *meld)) >= runs]
        yield from (Reason(Why.MELDS, meld) for meld in (*shown, *others) if top in meld)
    if place:
        yield Reason(Why.FITS, place.cards)
    if position and position.can_place():
        yield Reason(Why.PLAYABLE)
    following = players.choose("hard", _after_taking(view, top), SEED)
    if not isinstance(following, Discard | Knock):
        return
    kept = without(hand, following.card)
    now, then = count.outs(view.hand, aim), count.outs(kept, aim)
    if then > now and count.aim(kept) == aim and count.melded(kept) >= count.melded(view.hand):
        yield Reason(Why.PROMISING, (following.card,), then, now, aim)
    now, then = count.arranged(view.hand).penalty, count.arranged(kept).penalty
    if then < now:
        yield Reason(Why.LOWERS, (following.card,), then, now)


def _after_taking(view: View, top: Card) -> View:
    return replace(
        view,
        phase=Phase.DISCARD,
        hand=tuple(sorted((*view.hand, top))),
        hand_sizes=tuple(size + (seat == view.turn) for seat, size in enumerate(view.hand_sizes)),
        discards=view.discards[:-1],
        drawn=top,
        barred=top,
        history=(*view.history, Event(view.turn, EventKind.TOOK, (top,))),
    )


def leaving(count: Count) -> Reasons:
    view, game, top = count.view, count.game, count.view.top
    if top is None:
        return
    if Take() not in game.moves(view):
        yield _cannot_take(count, top)
        return
    position = game.if_taken(view, top) if isinstance(game, OpenTable) else None
    if position and position.opening and not wins_by_taking(view, top):
        yield Reason(Why.FORCES_OPEN, (top,))
    aim = count.aim(view.hand)
    useful = count.serves(view.hand, aim)(top) or (position and position.can_place())
    lowers = count.arranged((*view.hand, top)).penalty < count.arranged(view.hand).penalty
    if useful or (lowers and aim not in RUNS):
        yield from _too_little(count, top)
    else:
        yield Reason(Why.USELESS, (top,), count.outs(view.hand, aim), count.unseen.total(), aim)


def _cannot_take(count: Count, top: Card) -> Reason:
    if not isinstance(count.game, OpenTable):
        return Reason(Why.THROWN_WILD if count.wild(top) else Why.NO_CHOICE, (top,))
    position = count.game.if_taken(count.view, top)
    if position._replace(rules=replace(position.rules, keep=0)).can_finish():
        return Reason(Why.NO_DISCARD, (top,))
    if position.opening:
        return Reason(Why.CANNOT_OPEN, (top,))
    return Reason(Why.LAST_CARD if position.rules.holds_taken_from else Why.CANNOT_LAY, (top,))


def _too_little(count: Count, top: Card) -> Reasons:
    """Why to leave a card that is of use: the stock may give more."""
    hand = count.view.hand
    one_more = count.melded(hand) + 1
    lengthens = count.aim(hand) not in RUNS and count.melds_only_itself(top)
    if lengthens and (more := count.how_many(lambda c: count.melded((*hand, c)) > one_more)):
        yield Reason(Why.LENGTHENS, (top,), more, count.unseen.total())
    if not count.view.melds:
        left = count.least((*hand, top), top)
        if more := count.how_many(lambda card: count.least((*hand, card)) < left):
            yield Reason(Why.GAINS_LITTLE, (top,), more, left)


def waiting(count: Count, discard: Card) -> Reasons:
    """Why to discard at all, for a player who could knock or play to the table."""
    view, kept = count.view, without(count.view.hand, discard)
    moves = count.game.moves(view)
    if any(isinstance(move, Knock) for move in moves):
        for aim in (Aim.GIN, Aim.MELDS):
            if outs := count.outs(kept, aim):
                yield Reason(Why.PLAYS_ON, (), outs, count.unseen.total(), aim)
        if least := count.least(view.hand, view.barred):
            yield Reason(Why.UNDERCUT, n=least)
    if any(isinstance(move, Lay | Add | Swap) for move in moves):
        has_laid = view.draft or view.turn in view.opened
        may_double = not has_laid and count.melded(kept)
        if may_double and (lead := last_round_lead(view) or 0) < 0:
            yield Reason(Why.GAMBLES, n=-lead)
        if (fewest := fewest_cards(view)) >= _FAR_FROM_OUT:
            withholds = Why.WITHHOLDS_REST if has_laid else Why.WITHHOLDS
            yield Reason(Why.HOLDS if may_double else withholds, n=fewest)


def _discard(count: Count, card: Card) -> Reasons:
    view, game = count.view, count.game
    free = sorted(set(view.hand) - {view.barred})
    obvious = min(free, key=lambda each: (count.left_by(each), each not in count.loose))
    kept, left, least = without(view.hand, card), count.left_by(card), count.left_by(obvious)
    if game.target and game.lowest_wins and view.drawn and view.number != view.rounds:
        room = game.target - view.totals[view.turn]
        if left < room <= min(count.left_by(view.drawn), game.target // 2):
            yield Reason(Why.SURVIVES, (), left, game.target)
    if card != obvious and obvious in count.loose:
        if (taken := count.feeds(obvious)) and not count.feeds(card):
            yield Reason(Why.STARVES, (obvious, taken))
        yield from _keeps(count, card, obvious)
    if not count.wild(card) and not count.reaches_table(card, kept):
        yield from _loose(count, card)
        lost = count.melded(view.hand) - count.melded(kept)
        if card in kept and not lost and count.is_idle(card):
            yield Reason(Why.TWIN)
        for meld in count.melds(kept) if lost == 1 else ():
            if count.is_meld((*meld, card)):
                yield Reason(Why.SPARE, meld)
    if left == least and any(count.left_by(c) > left for c in free):
        yield from _unbeaten(count, card, Reason(Why.LEAST, n=left), lambda c: -count.left_by(c))
    aim = count.aim(view.hand)
    if aim in RUNS and count.aim(kept) == aim and not count.wild(card):
        outs = count.outs(kept, aim)
        if outs and outs == count.outs(view.hand, aim):
            yield Reason(Why.NEEDLESS, n=outs, aim=aim)
    if (thrown := count.spurned(card)) and not count.feeds(card):
        yield Reason(Why.SAFE, (thrown,))


def _unbeaten(count: Count, card: Card, reason: Reason, merit: Callable[[Card], float]) -> Reasons:
    """The reason, unless its count favours another loose card. One that ties is named."""
    mine, rivals = merit(card), sorted(count.loose - {card, count.view.barred})
    merits = {rival: merit(rival) for rival in rivals if not count.wild(rival)}
    if mine >= max(merits.values(), default=mine):
        ties = (Reason(Why.ALIKE, (rival,)) for rival in merits if merits[rival] == mine)
        yield replace(reason, note=next(ties, None))


def _keeps(count: Count, card: Card, obvious: Card) -> Reasons:
    """A broken meld leaves many outs, which only mend it, so a melded card is not compared."""
    hand, aim = count.view.hand, count.aim(count.view.hand)

    def outs(thrown: Card) -> int:
        kept = without(hand, thrown)
        return count.outs(kept, aim) if count.aim(kept) == aim else -1

    if card in count.loose and (n := outs(card)) > (of := outs(obvious)) >= 0:
        left = count.left_by(card)
        yield from _unbeaten(
            count,
            card,
            Reason(Why.KEEPS, (obvious,), n, of, aim),
            lambda rival: (outs(rival) - n) or (left - count.left_by(rival)),
        )


def _loose(count: Count, card: Card) -> Reasons:
    outs, points = count.outs_for(card), count.game.rules.points
    if outs is None:
        return
    if outs and count.is_idle(card):
        found = [Reason(Why.TIED, tied, of=points[card]) for tied in count.tied_partners(card)]
    else:
        found = [Reason(Why.LOOSE, (), outs, points[card])] if outs <= _FEW_OUTS else []

    def merit(rival: Card) -> int:
        """Above 0 for a card that counts no less and has no more outs, unless it ties in both."""
        if (theirs := count.outs_for(rival)) is None:
            return -1
        gains = points[rival] - points[card], outs - theirs
        return -1 if min(gains) < 0 else max(gains)

    for reason in found[:1]:
        yield from _unbeaten(count, card, reason, merit)


def _play(game: OpenTable, view: View, play: Play) -> Reasons:
    position = game.position(view)
    after = position.after(play)
    if position.opening:
        why = Why.OPENS_PART if after.opening else Why.OPENS
        yield Reason(why, (), opening_points(after.melds[-1]), position.opening.points)
    if isinstance(play, Swap):
        yield Reason(Why.JOKER)
    if position.owed and not after.taken:
        yield Reason(Why.OWED)
    yield Reason(Why.SHEDS, n=game.rules.count(view.hand) - game.rules.count(after.hand))
