"""What people choose before a table opens."""

from dataclasses import dataclass, replace
from typing import Self

from rummy.games import MAIN_GAME, Game
from rummy.players import Level

LIVE, UNHURRIED, RELAXED, ONE_DAY, THREE_DAYS, NO_CLOCK = 40, 90, 600, 86_400, 259_200, 0
"""The paces, in seconds a turn."""
LIVE_PACES = (LIVE, UNHURRIED)
"""The paces at which people are expected to keep watching between their turns."""
SLOW_PACES = (ONE_DAY, THREE_DAYS)
"""The paces at which a match is played over days."""
PACES = (*LIVE_PACES, RELAXED, *SLOW_PACES)
BETWEEN_ROUNDS, STRANGER_WAIT = 20, 60
"""Seconds until the next deal, and until a computer replaces a stranger who has not come."""
LOBBY_LIFE = 30 * 60

LENGTHS = (1, 3, None)
"""The match lengths on offer, in rounds. None is the full match."""
SLOW_ROUNDS = 3
"""The default length at a slow pace, where a full match can take months."""
PERSON_TURN, COMPUTER_TURN = 12, 1
"""The seconds that a turn is assumed to take in live play."""


@dataclass(frozen=True)
class TableConfig:
    game: Game = MAIN_GAME
    seats: int = 2
    level: Level = "medium"
    pace: int = LIVE
    """Seconds a turn."""
    rounds: int | None = None
    """One of `LENGTHS`."""

    @property
    def default_rounds(self) -> int | None:
        return SLOW_ROUNDS if self.pace in SLOW_PACES else self.game.default_rounds

    def with_game(self, game: Game) -> Self:
        """Switch game, dropping seats that it lacks. A default length becomes its default."""
        return self._changed(replace(self, game=game, seats=min(self.seats, max(game.seats))))

    def with_pace(self, pace: int) -> Self:
        """Switch pace. A default length becomes its default."""
        return self._changed(replace(self, pace=pace))

    def _changed(self, new: Self) -> Self:
        is_default = self.rounds == self.default_rounds
        return replace(new, rounds=new.default_rounds) if is_default else new

    @property
    def turns_each(self) -> float:
        """How many turns a seat can expect to play."""
        return self.game.turns[self.seats][LENGTHS.index(self.rounds)] / self.seats

    @property
    def person_turn(self) -> float:
        """The seconds that a person's turn is assumed to take: in slow play, a third of all."""
        return self.pace / 3 if self.pace in SLOW_PACES else PERSON_TURN

    def seconds(self, computers: int) -> float:
        """How long the match can be expected to last at a live pace or a slow one."""
        lap = (self.seats - computers) * self.person_turn + computers * COMPUTER_TURN
        return self.turns_each * lap
