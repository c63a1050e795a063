"""The steps of a turn that the games share."""

from dataclasses import replace

from rummy.cards import Card, Cards, without
from rummy.moves import IllegalMove, TurnRule
from rummy.state import Ending, Event, EventKind, Phase, Round


def noted(round: Round, kind: EventKind, *cards: Card) -> tuple[Event, ...]:
    """The history, with one more thing that the seat on turn did."""
    return (*round.history, Event(round.turn, kind, cards))


def holding(round: Round, hand: Cards) -> tuple[Cards, ...]:
    """The hands, with a new one for the seat on turn."""
    return (*round.hands[: round.turn], tuple(sorted(hand)), *round.hands[round.turn + 1 :])


def require_drawn(round: Round) -> None:
    if round.phase != Phase.DISCARD:
        raise IllegalMove(TurnRule.DRAW_FIRST)


def require_not_drawn(round: Round) -> None:
    if round.phase == Phase.DISCARD:
        raise IllegalMove(TurnRule.ALREADY_DREW)


def draw(round: Round) -> Round:
    require_not_drawn(round)
    card = round.stock[-1]
    return replace(
        round,
        phase=Phase.DISCARD,
        hands=holding(round, (*round.hand, card)),
        stock=round.stock[:-1],
        drawn=card,
        history=noted(round, EventKind.DREW),
    )


def take(round: Round) -> Round:
    require_not_drawn(round)
    if (card := round.top) is None:
        raise IllegalMove(TurnRule.NOTHING_TO_TAKE)
    return replace(
        round,
        phase=Phase.DISCARD,
        hands=holding(round, (*round.hand, card)),
        discards=round.discards[:-1],
        drawn=card,
        barred=card,
        history=noted(round, EventKind.TOOK, card),
    )


def discard(round: Round, card: Card) -> Round:
    """Put a card on the pile. The caller then passes the turn or ends the round."""
    require_drawn(round)
    if card not in round.hand:
        raise IllegalMove(TurnRule.NOT_IN_HAND)
    if card == round.barred:
        raise IllegalMove(TurnRule.JUST_TAKEN)
    return replace(
        round,
        hands=holding(round, without(round.hand, card)),
        discards=(*round.discards, card),
        history=noted(round, EventKind.DISCARDED, card),
    )


def undone(round: Round, keep: int) -> Round:
    """The round with only the first `keep` plays of this turn's draft."""
    if len(round.draft) <= keep:
        return round
    before = round.draft[keep]
    return replace(
        round,
        hands=holding(round, before.hand),
        melds=before.melds,
        barred=before.barred,
        draft=round.draft[:keep],
    )


def next_seat(seat: int, seats: int, out: tuple[int, ...]) -> int:
    """The first seat after this one that is still playing."""
    return next(after for i in range(1, seats + 1) if (after := (seat + i) % seats) not in out)


def pass_turn(round: Round) -> Round:
    return replace(
        round,
        phase=Phase.DRAW,
        turn=next_seat(round.turn, round.seats, round.out),
        turns=round.turns + 1,
        drawn=None,
        barred=None,
    )


def end(round: Round, ending: Ending, winner: int | None = None) -> Round:
    return replace(round, phase=Phase.ENDED, ending=ending, winner=winner, drawn=None, barred=None)


def win(round: Round, kind: EventKind, ending: Ending) -> Round:
    """The seat on turn ends its turn by winning the round."""
    shown = replace(round, turns=round.turns + 1, history=noted(round, kind))
    return end(shown, ending, round.turn)


def declare(round: Round) -> Round:
    return win(round, EventKind.DECLARED, Ending.DECLARED)
