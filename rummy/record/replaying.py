"""From a set-up and a log back to the match."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rummy.match import Match, Setup
from rummy.moves import parse_move

COMINGS_AND_GOINGS = ("away", "back", "resign")


class LogEntry(NamedTuple):
    """A line of a match's log."""

    seat: int | None
    actor: str
    """Who acted for the seat: person, computer or clock."""
    what: str


def advance(match: Match, entry: LogEntry) -> Match:
    """The match after one entry. Raises `IllegalMove` or `UnreadableMove`."""
    seat, _, what = entry
    if what == "deal":
        return match.next_round()
    if seat is None or what in COMINGS_AND_GOINGS:
        return match
    return match.apply(seat, parse_move(what))[0]


def steps(setup: Setup, entries: Iterable[LogEntry]) -> Iterator[tuple[Match, LogEntry, Match]]:
    """Each entry, between the match before it and the match after it."""
    match = Match.start(setup)
    for entry in entries:
        before, match = match, advance(match, entry)
        yield before, entry, match
