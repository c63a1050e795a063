"""Turns in words: those that the reader has missed, and the story of the whole round."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from handlers.i18n.translator import Translator
from handlers.screens.context import ScreenContext
from rummy.state import Event, EventKind

_PLAYS = (EventKind.LAID, EventKind.ADDED, EventKind.WON_JOKER)
_MOST_NAMED = 4


class Turn(NamedTuple):
    seat: int | None
    """None for a reshuffle."""
    events: list[Event]
    timed_out: bool = False
    """Set for a turn of the reader's that the clock finished. `events` is what the clock did."""


def news(context: ScreenContext, history: Sequence[Event]) -> list[Markup]:
    """A line for each turn since the reader's own, or for the last lap of the table."""
    turns = turns_since(context.seat, history, len(history))
    return [tell(context, turn) for turn in turns[-len(context.table.seats) :]]


def missed_turns(context: ScreenContext, history: Sequence[Event]) -> list[Turn]:
    """This round's turns since the reader last moved in person, with those played for them."""
    assert context.seat is not None
    seat = context.table.seats[context.seat]
    seen = seat.seen_events if seat.seen_deal == context.match.deals else 0
    return turns_since(context.seat, history, seen)


def turns_since(reader: int | None, history: Sequence[Event], seen: int) -> list[Turn]:
    """The turns after the last one that the reader began within the first `seen` events.

    If the clock finished that turn, what it did comes first.
    """
    found: list[Turn] = []
    start = 0
    for turn in _turns(history):
        kinds = [event.kind for event in turn.events]
        is_own = reader is not None and turn.seat == reader
        if is_own and start < seen:
            found = []
        if is_own and EventKind.TIMED_OUT in kinds:
            found.append(Turn(reader, turn.events[kinds.index(EventKind.TIMED_OUT) + 1 :], True))
        elif not is_own or start >= seen:
            found.append(turn)
        start += len(kinds)
    return found


def just_timed_out(context: ScreenContext) -> bool:
    """Whether the clock finished the reader's last turn. It stays so all through their next."""
    turns = [turn for turn in _turns(context.view.history) if turn.seat is not None]
    if turns and turns[-1].seat == context.view.turn:
        turns.pop()
    last = next((turn.events for turn in reversed(turns) if turn.seat == context.seat), [])
    return any(event.kind == EventKind.TIMED_OUT for event in last)


def tell(context: ScreenContext, turn: Turn, *, terse: bool = False) -> Markup:
    """A turn that the reader did not play. A terse line counts the cards put on the table.

    A draw from the stock is named only if it is all that happened, or the clock made it.
    """
    t = context.translator
    if turn.seat is None:
        return t("story-reshuffled")
    if turn.timed_out:
        return t("story-time-ran-out", did=deeds_text(t, turn.events))
    events = [each for each in turn.events if each.kind != EventKind.DREW] or turn.events
    did = deeds_text(t, events, 1 if terse else _MOST_NAMED)
    if turn.seat == context.seat:
        return t("story-played-for-you", did=did)
    return t("story", name=context.name(turn.seat), did=did)


def story(context: ScreenContext) -> list[Markup]:
    """Every turn of the round in order, with every card that the table saw."""
    t = context.translator
    return [
        t("story-reshuffled")
        if seat is None
        else t("story", name=context.name(seat), did=deeds_text(t, events))
        for seat, events, _ in _turns(context.view.history)
    ]


def _turns(history: Sequence[Event]) -> Iterator[Turn]:
    return (Turn(seat, list(events)) for seat, events in groupby(history, _whose))


def _whose(event: Event) -> int | None:
    return None if event.kind == EventKind.RESHUFFLED else event.seat


def deeds_text(t: Translator, events: Sequence[Event], most_named: int | None = None) -> Markup:
    """What a player did in one turn. Past `most_named`, the cards that they laid are counted."""
    played = [card for each in events if each.kind in _PLAYS for card in each.cards]
    counted = most_named is not None and len(played) > most_named
    deeds = [
        t("did-play", n=len(played))
        if counted and each.kind in _PLAYS
        else t(f"did-{each.kind}", cards=t.cards(*each.cards), n=len(each.cards))
        for each in events
    ]
    return t.listed(dict.fromkeys(deeds) if counted else deeds)
