"""Format 1. The checker compares a record with these very lines, so they may never change."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rummy import chance
from rummy.cards import Card
from rummy.match import Match, Setup
from rummy.record.replaying import LogEntry, steps

TITLE, FORMAT = "rummy-bot record", 1
LAST_LINE = "end of record"


class Participant(NamedTuple):
    name: str
    """A computer's name is its level."""
    computer: bool = False

    @property
    def actor(self) -> str:
        return "computer" if self.computer else "person"


def write(setup: Setup, players: Sequence[Participant], entries: Iterable[LogEntry]) -> str:
    """The record of a match whose log has reached its `end`."""
    lines = [*_heading(setup, players), *deal_lines(Match.start(setup))]
    for before, entry, after in steps(setup, entries):
        lines += entry_lines(before, entry, after, players)
    return "\n".join(lines) + "\n"


def _heading(setup: Setup, players: Sequence[Participant]) -> Iterator[str]:
    yield f"{TITLE} {FORMAT}"
    yield "# To check it: rummy-bot replay FILE"
    yield f"game: {setup.game}"
    yield f"rules: {setup.rules_version}"
    yield f"seats: {setup.seats}"
    if setup.options:
        yield "options: " + " ".join(f"{k}={v}" for k, v in sorted(setup.options.items()))
    if setup.rounds:
        yield f"rounds: {setup.rounds}"
    if setup.prepared:
        yield f"prepared: {_codes(setup.prepared)}"
    yield f"hash: {chance.commitment(setup.seed)}"
    yield f"seed: {setup.seed}"
    for number, player in enumerate(players, 1):
        yield f"{player.actor} {number}: {printable(player.name)}".rstrip()


def deal_lines(match: Match) -> Iterator[str]:
    round = match.round
    yield ""
    yield f"deal {match.deals}: round {round.number}"
    for number, hand in enumerate(round.hands, 1):
        yield f"hand {number}: {_codes(hand) or 'out'}"
    yield f"face up: {_codes(round.discards)}"
    if round.cut:
        yield f"cut: {round.cut.code}"


def entry_lines(
    before: Match, entry: LogEntry, after: Match, players: Sequence[Participant]
) -> Iterator[str]:
    """An entry's own line, and then whatever follows from it."""
    seat, actor, what = entry
    if what == "deal":
        yield from deal_lines(after)
        return
    if seat is None:
        reason = what.removeprefix("end ")
        yield from ("", f"closed: {reason}", f"final: {_figures(after.final_totals)}", LAST_LINE)
        return
    got = f" {after.round.drawn.code}" if what in ("draw", "take") and after.round.drawn else ""
    by = "" if actor == players[seat].actor else f" ({actor})"
    yield f"{seat + 1} {what}{got}{by}"
    if after.round.reshuffles > before.round.reshuffles:
        yield "reshuffle"
    if (result := after.result) and not before.result:
        yield f"ending: {result.ending}"
        yield f"winner: {'none' if result.winner is None else result.winner + 1}"
        yield f"points: {_figures(result.points)}"
        yield f"totals: {_figures(result.totals)}"


def printable(text: str) -> str:
    """On one line, with nothing that could steer a terminal. Persian and emoji keep joiners."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    return "".join(char for char in line if char.isprintable() or char in "\u200c\u200d")


def _codes(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def _figures(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
