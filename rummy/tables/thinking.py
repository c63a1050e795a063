"""A computer's turn: worked out away from the database, and stored if it is still wanted."""

from dataclasses import dataclass
from typing import Self

from rummy import chance, players
from rummy.moves import parse_move
from rummy.store.tables import Stored
from rummy.store.tx import Tx
from rummy.tables import play, tutorial
from rummy.tables.keeping import editing, unpack
from rummy.tables.table import Actor, Kind

STAND_IN: players.Level = "medium"
"""The level that plays for a person who is away or has resigned."""


@dataclass(frozen=True)
class Turn:
    table_id: int
    step: int
    moves: list[str]

    @classmethod
    def think(cls, stored: Stored, effort: float) -> Self:
        """Runs in a worker process. The player is given its seat's view and nothing else."""
        table = unpack(stored)
        match, seat = table.running, table.running.round.turn
        level = table.seats[seat].level or STAND_IN
        turn = cls(table.id, match.step, [])
        while match.turn == seat:
            view = match.view(seat)
            if table.kind == Kind.TUTORIAL:
                move = tutorial.partner_move(view)
            else:
                seed = chance.number(match.setup.seed, f"computer/{match.step}")
                # Everyone must meet the same opponent in the daily deal, however busy the bot is.
                move = players.choose(level, view, seed, 1 if table.kind == Kind.DAILY else effort)
            match, _ = match.apply(seat, move)
            turn.moves.append(str(move))
        return turn

    def store(self, tx: Tx) -> None:
        with editing(tx, self.table_id) as table:
            if table.computer_to_move and table.running.step == self.step:
                seat = table.running.round.turn
                play.apply(table, seat, Actor.COMPUTER, map(parse_move, self.moves))
