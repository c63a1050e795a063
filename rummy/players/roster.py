"""What a computer player is, and what a game supplies to have them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from rummy.moves import Move
from rummy.players.simple import Easy, Greedy, Medium, RulesOfThumb
from rummy.state import View

_SIMPLE = {"easy": Easy, "medium": Medium, "greedy": Greedy}


class Player(Protocol):
    def move(self, view: View, rng: Random) -> Move:
        """A legal move. The view holds the round's history, so a player needs no memory."""


class Adviser(Player, Protocol):
    def values(self, view: View, rng: Random) -> dict[Move, float]:
        """A value for each legal move, higher is better. `move` plays the first of the best."""


@dataclass(frozen=True)
class Roster:
    """A game's built-in players. Easy, medium and greedy come with every roster."""

    hard: Callable[[float], Adviser]
    """Takes the effort, from 0 to 1."""
    rules_of_thumb: RulesOfThumb = field(default_factory=RulesOfThumb)
    baselines: Mapping[str, Callable[[RulesOfThumb], Player]] = field(default_factory=dict)
    """The arena's other opponents, besides greedy."""
    values_are_chances: bool = False
    """Of winning the match. Otherwise hard's values are rough points."""
    warm: Callable[[], None] = lambda: None

    @property
    def names(self) -> tuple[str, ...]:
        return "easy", "medium", "hard", "greedy", *self.baselines

    def player(self, name: str, effort: float = 1.0) -> Player:
        if name == "hard":
            return self.hard(effort)
        return {**_SIMPLE, **self.baselines}[name](self.rules_of_thumb)
