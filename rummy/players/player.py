"""What a computer player is."""

from random import Random
from typing import Protocol

from rummy.moves import Move
from rummy.state import View


class Player(Protocol):
    def move(self, view: View, rng: Random) -> Move:
        """A legal move. The view holds the round's history, so a player needs no memory."""
