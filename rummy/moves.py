"""What a player can do, and how a move is written in logs, records and buttons."""

from dataclasses import dataclass

from rummy.cards import BY_CODE, Card


class IllegalMove(ValueError):
    """The move breaks a rule. `rule` is that rule's short name, such as `not-your-turn`."""

    def __init__(self, rule: str) -> None:
        self.rule = rule
        super().__init__(rule)


class UnreadableMove(ValueError):
    """The text is not a move at all."""


@dataclass(frozen=True, slots=True)
class Move:
    def __str__(self) -> str:
        return type(self).__name__.lower()


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """Take the top of the stock."""


@dataclass(frozen=True, slots=True)
class Take(Move):
    """Take the top discard."""


@dataclass(frozen=True, slots=True)
class Discard(Move):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card.code}"


@dataclass(frozen=True, slots=True)
class Declare(Move):
    """Discard the spare card of a fully melded hand, and win the round."""


@dataclass(frozen=True, slots=True)
class TimeOut(Move):
    """The clock ran out. The moves that finish the turn follow, from `Game.on_timeout`."""


def parse_move(text: str) -> Move:
    """The inverse of `str(move)`.

    >>> parse_move("discard TH")
    Discard(card=10♥)
    """
    match text.split():
        case ["draw"]:
            return Draw()
        case ["take"]:
            return Take()
        case ["declare"]:
            return Declare()
        case ["timeout"]:
            return TimeOut()
        case ["discard", code] if code in BY_CODE:
            return Discard(BY_CODE[code])
    raise UnreadableMove(f"{text[:40]!r} is not a move")
