"""Moves that another plainly beats. Hard's estimates are rough, and must not outvote arithmetic."""

from collections.abc import Iterable, Mapping
from math import inf, nextafter

from rummy.cards import JOKER, Card, without
from rummy.games.common.open_table import OpenTable
from rummy.games.common.plays import joker_price
from rummy.moves import Declare, Discard, Draw, Drop, Knock, Move, Take
from rummy.state import View


def corrected(view: View, values: Mapping[Move, float]) -> dict[Move, float]:
    """The values, with each beaten move below the one that beats it, which is worth no less."""
    ranked = sorted(values, key=lambda move: -values[move])
    mended = dict(values)
    for move in ranked:
        if better := beaten_by(view, move, ranked):
            mended[better] = max(mended[better], values[move])
            mended[move] = min(values[move], nextafter(values[better], -inf))
    return mended


def beaten_by(view: View, move: Move, legal: Iterable[Move]) -> Move | None:
    """The first of the legal moves that plainly beats this one, and is not beaten itself."""
    game, others = view.game, [other for other in legal if other != move]

    def left(card: Card) -> int:
        return game.arrange(without(view.hand, card), view.cut).penalty

    def precious(card: Card) -> bool:
        return game.is_wild(card, view.cut) or any(joker_price(m) == (card,) for m in view.melds)

    match move:
        case Knock() if Declare() in others:
            return Declare()
        case Knock(card):
            knocks = (other for other in others if isinstance(other, Knock))
            least = min(knocks, key=lambda knock: left(knock.card), default=move)
            return least if left(least.card) < left(card) else None
        case Discard(card) if precious(card):
            discards = (other for other in others if isinstance(other, Discard))
            plain = (other for other in discards if not precious(other.card))
            limit = left(card)
            return next((other for other in plain if left(other.card) <= limit), None)
        case Draw() if Take() in others and _top_gives_a_joker(view):
            return Take()
        case Drop() if _drop_gains_nothing(view):
            return others[0]
    return None


def _top_gives_a_joker(view: View) -> bool:
    """Whether taking puts a joker in the hand, where a joker is as good as any card."""
    if isinstance(view.game, OpenTable):
        return view.turn in view.opened and any(joker_price(m) == (view.top,) for m in view.melds)
    return view.top == JOKER and not view.game.needs_pure_run


def _drop_gains_nothing(view: View) -> bool:
    """Whether dropping loses the match, or costs as much as the hand does if it never improves."""
    game = view.game
    price = game.drop_price(view, view.turn) or 0
    totals = tuple(total + price * (seat == view.turn) for seat, total in enumerate(view.totals))
    ends_match = view.number == view.rounds and view.seats - len(view.out) == 2
    rivals = (seat for seat in range(view.seats) if seat not in view.out)
    return (
        view.turn in game.sitting_out(totals)
        or (ends_match and any(totals[seat] < totals[view.turn] for seat in rivals))
        or game.arrange(view.hand, view.cut).penalty <= price
    )
