"""A match cut into turns, with every hand face up. Only for a match whose seed is public."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rummy.cards import Card, Cards
from rummy.games.common.turn import undone
from rummy.match import Match, Setup
from rummy.record.replaying import LogEntry, steps
from rummy.state import Event, EventKind, Result, View


@dataclass(frozen=True)
class Frame:
    """The position after a deal or a turn, or a round's result."""

    deal: int
    view: View
    """A spectator's."""
    hands: tuple[Cards, ...]
    seat: int | None = None
    """Who has just played. None for a deal and for a result."""
    actor: str = ""
    """Who finished the turn for that seat, as in the log."""
    events: tuple[Event, ...] = ()
    """What the seat did. Unlike in a round's history, a draw names its card."""
    result: Result | None = None

    @property
    def got(self) -> Cards:
        """The card that was drawn or taken in this turn, if one was."""
        kinds = (EventKind.DREW, EventKind.TOOK)
        return tuple(card for each in self.events if each.kind in kinds for card in each.cards)


def frames(setup: Setup, entries: Iterable[LogEntry]) -> Iterator[Frame]:
    """Each round's deal, turns and result. A turn that the match's end cut short comes last."""
    began = after = Match.start(setup)
    drawn, actor = None, ""
    yield _position(began)
    for before, entry, after in steps(setup, entries):
        if after is before:
            continue
        drawn, actor = after.round.drawn or drawn, entry.actor
        if after.deals != before.deals:
            yield _position(began := after)
        elif after.turn != before.turn:
            yield _turn(began, after, drawn, actor)
            began = after
            if after.result:
                yield replace(_position(after), result=after.result)
    if after.round.history != began.round.history:
        yield _turn(began, after, drawn, actor)


def _position(match: Match) -> Frame:
    return Frame(match.deals, match.view(None), undone(match.round, keep=0).hands)


def _turn(began: Match, ended: Match, drawn: Card | None, actor: str) -> Frame:
    events = tuple(
        replace(event, cards=(drawn,)) if drawn and event.kind == EventKind.DREW else event
        for event in ended.round.history[len(began.round.history) :]
    )
    return replace(_position(ended), seat=began.turn, actor=actor, events=events)
