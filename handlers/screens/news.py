"""What has happened since the reader's last turn."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from handlers.i18n.translator import Translator
from handlers.screens.context import ScreenContext
from render import SEAT_MARKS
from rummy.state import Event, EventKind

_PLAYS = (EventKind.LAID, EventKind.ADDED, EventKind.WON_JOKER)
_MOST_NAMED = 4


def news(context: ScreenContext, history: Sequence[Event], *, terse: bool = False) -> list[Markup]:
    """A line for each turn since the reader's own, or for the last lap of the table.

    A terse line gives a seat's mark for its name, and counts the cards that it put on the table.
    """
    t, seats = context.translator, len(context.table.seats)
    turns = [(seat, list(events)) for seat, events in groupby(history, _whose)]
    told: list[Markup] = []
    for seat, events in reversed(turns[-seats - 1 :]):
        if seat is None:
            told.append(t("story-reshuffled"))
        elif seat != context.seat:
            name = SEAT_MARKS[seat] if terse else context.name(seat)
            told.append(t("story", name=name, did=_deeds(t, events, terse)))
        else:
            kinds = [event.kind for event in events]
            if EventKind.TIMED_OUT in kinds:
                by_clock = events[kinds.index(EventKind.TIMED_OUT) + 1 :]
                told.append(t("story-you-were-late", did=_deeds(t, by_clock, terse)))
            break
    return told[:seats][::-1]


def _whose(event: Event) -> int | None:
    return None if event.kind == EventKind.RESHUFFLED else event.seat


def _deeds(t: Translator, events: Sequence[Event], terse: bool) -> Markup:
    """What a player did in one turn. A draw from the stock is named only if it is all they did."""
    events = [each for each in events if each.kind != EventKind.DREW] or events
    played = [card for each in events if each.kind in _PLAYS for card in each.cards]
    counted = len(played) > (1 if terse else _MOST_NAMED)
    deeds = [
        t("did-play", n=len(played))
        if counted and each.kind in _PLAYS
        else t(f"did-{each.kind}", cards=t.cards(*each.cards))
        for each in events
    ]
    return t.listed(dict.fromkeys(deeds))
