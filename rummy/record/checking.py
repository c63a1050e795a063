"""Replaying a record from its seed, and comparing each line with what must have happened."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rummy import chance
from rummy.cards import BY_CODE
from rummy.games import GAMES
from rummy.games.game import RULES_VERSION
from rummy.match import Match, Setup
from rummy.moves import IllegalMove, TurnRule, UnreadableMove
from rummy.record.reading import Lines, RecordError, quoted
from rummy.record.replaying import COMINGS_AND_GOINGS, LogEntry, advance
from rummy.record.writing import FORMAT, TITLE, Participant, deal_lines, entry_lines, printable

_NUMBER = "[1-9][0-9]{0,5}"
_DEED = re.compile(r"([1-9]) (?:(draw|take) \S+|(.+?))(?: \((person|computer|clock)\))?")
_UNWRITTEN = {"iranian": {"opening": 51}}
"""What format 1 means by an option that it leaves out, whatever the default is today."""
_CLOSED = {
    "finished": "It was played to the end.",
    "resigned": "It ended by resignation.",
    "agreed": "The players agreed to end it.",
    "admin": "An admin of the group ended it.",
    "idle": "It was closed because nobody played.",
    "empty": "It was closed because everyone had left.",
}


@dataclass(frozen=True)
class Replayed:
    match: Match
    players: tuple[Participant, ...]
    entries: tuple[LogEntry, ...]
    closed: str
    """Why the match ended."""

    def summary(self) -> str:
        match, setup = self.match, self.match.setup
        moves = match.step - (match.deals - 1)
        lines = [
            "The record is sound: the hash, the deals, every move and the scores agree.",
            f"Game: {setup.game}. Rounds scored: {len(match.sheet)}. Moves: {moves}.",
            _CLOSED[self.closed],
        ]
        for seat, (player, total) in enumerate(zip(self.players, match.final_totals, strict=True)):
            name = f"Computer ({player.name})" if player.computer else player.name or "Player"
            lines.append(f"  {seat + 1}. {name}: {total}")
        if setup.prepared:
            lines.append("The first deal was prepared, not shuffled.")
        lines.append(f"Hash: {chance.commitment(setup.seed)}")
        lines.append("Compare it with the hash that Fair deal showed during the match.")
        return "\n".join(lines)


def check(data: bytes) -> Replayed:
    """Raises `RecordError`, which names the first line that is wrong."""
    lines = Lines(data)
    _title(lines)
    match = Match.start(_setup(lines))
    players = tuple(_player(lines, seat) for seat in range(match.setup.seats))
    _expect(lines, lines.take(), deal_lines(match))
    entries: list[LogEntry] = []
    while not entries or not entries[-1].what.startswith("end "):
        text = lines.take()
        entry = _entry(lines, text, players)
        before, match = match, _advanced(lines, text, match, entry)
        if entry.what.startswith("end "):
            _check_closing(lines, entry.what, match, entries)
        _expect(lines, text, entry_lines(before, entry, match, players))
        entries.append(entry)
    if lines.peek():
        extra = quoted(lines.take())
        raise RecordError(f"{extra} comes after the end of the record.", lines.number)
    return Replayed(match, players, tuple(entries), entries[-1].what.removeprefix("end "))


def _title(lines: Lines) -> None:
    if lines.peek() is None:
        raise RecordError("The file is empty, so it is not a match record.")
    if not (found := re.fullmatch(f"{TITLE} ({_NUMBER})", lines.take())):
        problem = f'This is not a match record, which begins with "{TITLE} {FORMAT}".'
        raise RecordError(problem, lines.number)
    _require_known(lines, "format", int(found[1]), FORMAT)


def _require_known(lines: Lines, what: str, version: int, known: int) -> None:
    if version > known:
        problem = f"The record needs {what} {version}, and this release has {what} {known}."
        raise RecordError(f"{problem} Upgrade rummy-bot.", lines.number)


def _field(lines: Lines, name: str, pattern: str, wanted: str) -> str:
    text = lines.take()
    if not (found := re.fullmatch(f"{name}: ({pattern})", text)):
        raise lines.error(f'Expected "{name}:" and {wanted}, but found {quoted(text)}.')
    return found[1]


def _has(lines: Lines, name: str) -> bool:
    return (lines.peek() or "").startswith(f"{name}:")


def _setup(lines: Lines) -> Setup:
    game = _field(lines, "game", "|".join(GAMES), f"one of {', '.join(GAMES)}")
    rules = int(_field(lines, "rules", _NUMBER, "a version"))
    _require_known(lines, "rules version", rules, RULES_VERSION)
    allowed = [str(count) for count in GAMES[game].seats]
    seats = int(_field(lines, "seats", "|".join(allowed), " or ".join(allowed)))
    setup = Setup(game=game, seats=seats, rules_version=rules, options=_UNWRITTEN.get(game, {}))
    if _has(lines, "options"):
        allowed = [f"{k}={v}" for k, values in GAMES[game].allowed_options.items() for v in values]
        chosen = _field(lines, "options", ".+", "the table's options").split()
        if unknown := [each for each in chosen if each not in allowed]:
            raise lines.error(f"{game} has no option {quoted(unknown[0])}.")
        options = {k: int(v) for k, v in (each.split("=") for each in chosen)}
        setup = replace(setup, options=setup.options | options)
    if _has(lines, "rounds"):
        setup = replace(setup, rounds=int(_field(lines, "rounds", _NUMBER, "a number")))
    if _has(lines, "prepared"):
        codes = _field(lines, "prepared", ".+", "cards").split()
        deck = [card.code for card in Match.start(setup).game.deck(seats)]
        if extra := next((code for code in codes if codes.count(code) > deck.count(code)), None):
            raise lines.error(f"The deck does not hold {quoted(extra)} that many times.")
        setup = replace(setup, prepared=tuple(BY_CODE[code] for code in codes))
    promised = _field(lines, "hash", "[0-9a-f]{64}", "64 hex digits")
    promised_at = lines.number
    seed = _field(lines, "seed", "[ -~]+", "the seed")
    if chance.commitment(seed) != promised:
        raise lines.error(f"This seed does not give the hash on line {promised_at}.")
    return replace(setup, seed=seed)


def _player(lines: Lines, seat: int) -> Participant:
    text = lines.take()
    if not (found := re.fullmatch(f"(person|computer) {seat + 1}:(.*)", text)):
        raise lines.error(f"Expected who sat in seat {seat + 1}, but found {quoted(text)}.")
    return Participant(printable(found[2]), found[1] == "computer")


def _entry(lines: Lines, text: str, players: tuple[Participant, ...]) -> LogEntry:
    if text.startswith("deal "):
        return LogEntry(None, "", "deal")
    if (reason := text.removeprefix("closed: ")) in _CLOSED:
        return LogEntry(None, "", f"end {reason}")
    found = _DEED.fullmatch(text)
    if not found or found[3] == "deal" or text[2:].startswith("end "):
        raise lines.error(f"Expected a move, a deal or the closing, but found {quoted(text)}.")
    if (seat := int(found[1]) - 1) >= len(players):
        raise lines.error(f"The table has no seat {seat + 1}.")
    return LogEntry(seat, found[4] or players[seat].actor, found[2] or found[3])


def _advanced(lines: Lines, text: str, match: Match, entry: LogEntry) -> Match:
    try:
        if match.over and entry.what in COMINGS_AND_GOINGS:
            raise IllegalMove(TurnRule.MATCH_OVER)
        return advance(match, entry)
    except UnreadableMove:
        raise lines.error(f"{quoted(text)} is not a move.") from None
    except IllegalMove as refusal:
        raise lines.error(f"{quoted(text)} breaks a rule. {refusal.rule.meaning}") from None


def _check_closing(lines: Lines, closing: str, match: Match, entries: list[LogEntry]) -> None:
    if match.over and closing != "end finished":
        raise lines.error('The match was played to the end, so it closes as "finished".')
    if not match.over and closing == "end finished":
        raise lines.error("The match is not finished: moves or rounds are missing.")
    if closing == "end resigned" and not any(what == "resign" for _, _, what in entries):
        raise lines.error("Nobody has resigned.")


def _expect(lines: Lines, first: str, expected: Iterable[str]) -> None:
    """`first` is the line just taken, and the rest must follow it."""
    for index, wanted in enumerate(filter(None, expected)):
        if (text := lines.take() if index else first) != wanted:
            raise lines.error(f"The seed and the moves give {quoted(wanted)}, not {quoted(text)}.")
