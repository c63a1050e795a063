"""What a computer player is."""

from random import Random
from typing import Protocol, runtime_checkable

from rummy.moves import Move
from rummy.state import View


class Player(Protocol):
    def move(self, view: View, rng: Random) -> Move:
        """A legal move. The view holds the round's history, so a player needs no memory."""


@runtime_checkable
class Adviser(Player, Protocol):
    """A player that can also say what each move is worth, as every game's `hard` can."""

    def values(self, view: View, rng: Random) -> dict[Move, float]:
        """A value for each legal move, higher is better. `move` plays the first of the best."""
