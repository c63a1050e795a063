"""From a set-up and a log back to the match."""

from collections.abc import Iterable, Iterator
from functools import reduce

from rummy.match import Match, Setup
from rummy.moves import parse_move

Entry = tuple[int | None, str, str]
"""A line of a log: the seat, who acted for it (person, computer or clock), and what happened."""

COMINGS_AND_GOINGS = ("away", "back", "resign")


def advance(match: Match, entry: Entry) -> Match:
    """The match after one entry. Raises `IllegalMove` or `UnreadableMove`."""
    seat, _, what = entry
    if what == "deal":
        return match.next_round()
    if seat is None or what in COMINGS_AND_GOINGS:
        return match
    return match.apply(seat, parse_move(what))[0]


def steps(setup: Setup, entries: Iterable[Entry]) -> Iterator[tuple[Match, Entry, Match]]:
    """Each entry, between the match before it and the match after it."""
    match = Match.start(setup)
    for entry in entries:
        before, match = match, advance(match, entry)
        yield before, entry, match


def replay(setup: Setup, entries: Iterable[Entry]) -> Match:
    return reduce(advance, entries, Match.start(setup))
