"""A computer's turn: worked out away from the database, and stored if it is still wanted."""

import logging
from dataclasses import dataclass
from typing import Self

from rummy import chance, players
from rummy.match import Match
from rummy.moves import Move, parse_move
from rummy.storage.tables import TableRow
from rummy.tables import play, tutorial
from rummy.tables.public import TableKind
from rummy.tables.repository import TableEditor, unpack
from rummy.tables.table import Actor, Table

STAND_IN: players.Level = "medium"
"""The level that plays for a person who is away or has resigned."""

_log = logging.getLogger("rummy")


@dataclass(frozen=True)
class ComputerTurn:
    table_id: int
    step: int
    moves: list[str]

    @classmethod
    def think(cls, row: TableRow, effort: float) -> Self:
        """Runs in a worker process. The player is given its seat's view and nothing else."""
        table = unpack(row)
        match, seat = table.running, table.running.round.turn
        turn = cls(table.id, match.step, [])
        while match.turn == seat:
            try:
                move = _choose(table, match, effort)
                match, _ = match.apply(seat, move)
            except Exception as error:  # a computer's bug must not freeze the table
                _log.error("table %d: the computer failed (%s)", table.id, type(error).__name__)
                move = match.game.on_timeout(match.view(seat))
                match, _ = match.apply(seat, move)
            turn.moves.append(str(move))
        return turn

    def store(self, editor: TableEditor, known: TableRow | None = None) -> None:
        with editor.editing(self.table_id, known=known) as table:
            if table.computer_to_move and table.running.step == self.step:
                seat = table.running.round.turn
                play.apply(table, seat, Actor.COMPUTER, map(parse_move, self.moves))


def _choose(table: Table, match: Match, effort: float) -> Move:
    seat = match.round.turn
    if table.kind == TableKind.TUTORIAL:
        return tutorial.partner_move(match.view(seat))
    if table.kind == TableKind.DAILY:  # everyone meets the same opponent, however busy the bot is
        effort = 1
    seed = chance.number(match.setup.seed, f"computer/{match.step}")
    return players.choose(table.seats[seat].level or STAND_IN, match.view(seat), seed, effort)
