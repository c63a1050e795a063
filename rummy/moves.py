"""What a player can do, and how a move is written in logs, records and buttons."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Self

from rummy.cards import BY_CODE, Card, Cards


class Rule(StrEnum):
    """A rule that a move can break. Each game lists its own in a subclass."""

    meaning: str

    def __new__(cls, name: str, meaning: str) -> Self:
        rule = str.__new__(cls, name)
        rule._value_, rule.meaning = name, meaning
        return rule


class TurnRule(Rule):
    """The rules that belong to no one game."""

    NOT_YOUR_TURN = "not-your-turn", "It is another seat's turn."
    ROUND_OVER = "round-over", "The round has ended."
    ROUND_NOT_OVER = "round-not-over", "The round is still being played."
    MATCH_OVER = "match-over", "The match has ended."
    NOT_IN_THIS_GAME = "not-in-this-game", "This game has no such move."
    DRAW_FIRST = "draw-first", "A turn begins with a draw."
    ALREADY_DREW = "already-drew", "A turn has one draw."
    NOTHING_TO_TAKE = "nothing-to-take", "The discard pile is empty."
    NOT_IN_HAND = "not-in-hand", "The card is not in the hand."
    JUST_TAKEN = "just-taken", "A card taken from the discards cannot go back in the same turn."
    NOT_ALL_MELDED = "not-all-melded", "Declaring needs every card melded."
    TOO_MUCH_TO_KNOCK = "too-much-to-knock", "The knock leaves more unmelded than the game allows."


class IllegalMove(ValueError):
    """The move breaks a rule. `rule` equals that rule's short name, such as `not-your-turn`."""

    def __init__(self, rule: Rule, **details: int) -> None:
        self.rule, self.details = rule, details
        super().__init__(rule)


class UnreadableMove(ValueError):
    """The text is not a move at all."""


@dataclass(frozen=True, slots=True)
class Move:
    text: ClassVar[str] = "move"
    """How a move that names no card is written."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """Take the top of the stock."""

    text = "draw"


@dataclass(frozen=True, slots=True)
class Take(Move):
    """Take the top discard."""

    text = "take"


@dataclass(frozen=True, slots=True)
class Discard(Move):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card.code}"


@dataclass(frozen=True, slots=True)
class Declare(Move):
    """Discard the spare card of a fully melded hand, and win the round."""

    text = "declare"


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """Refuse the first face-up card."""

    text = "pass"


@dataclass(frozen=True, slots=True)
class Knock(Move):
    """Discard this card and end the round. To end it with no discard is `Declare`."""

    card: Card

    def __str__(self) -> str:
        return f"knock {self.card.code}"


@dataclass(frozen=True, slots=True)
class Drop(Move):
    """Leave the round instead of drawing."""

    text = "drop"


@dataclass(frozen=True, slots=True)
class Lay(Move):
    """Put a new meld on the table.

    The cards may come in any order. A joker that could stand at either end of a run takes the
    low end if it is named first, and otherwise the high end.
    """

    cards: Cards

    def __str__(self) -> str:
        return " ".join(["lay", *(card.code for card in self.cards)])


@dataclass(frozen=True, slots=True)
class Add(Move):
    """Add a card to a meld on the table. `meld` is an index; in text, melds count from 1."""

    card: Card
    meld: int
    low: bool = False
    """Only for a joker on a run: it goes on the low end. A real card finds its own place."""

    def __str__(self) -> str:
        return f"add {self.card.code} {self.meld + 1}{' low' if self.low else ''}"


@dataclass(frozen=True, slots=True)
class Swap(Move):
    """Win a meld's joker by putting in the card that it stands for."""

    card: Card
    meld: int

    def __str__(self) -> str:
        return f"swap {self.card.code} {self.meld + 1}"


@dataclass(frozen=True, slots=True)
class Undo(Move):
    """Take back this turn's last `Lay`, `Add` or `Swap`."""

    text = "undo"


@dataclass(frozen=True, slots=True)
class TimeOut(Move):
    """The clock ran out. The moves that finish the turn follow, from `Game.on_timeout`."""

    text = "timeout"


_BARE = {str(move): move for move in (Draw(), Take(), Declare(), Pass(), Drop(), Undo(), TimeOut())}
_MELD_NUMBERS = {str(index + 1): index for index in range(36)}  # 108 cards make 36 melds at most


def parse_move(text: str) -> Move:
    """The inverse of `str(move)`, which for a legal move is ASCII and 42 characters at most.

    >>> parse_move("discard TH")
    Discard(card=10♥)
    """
    match text.split():
        case [word] if word in _BARE:
            return _BARE[word]
        case ["discard", code] if code in BY_CODE:
            return Discard(BY_CODE[code])
        case ["knock", code] if code in BY_CODE:
            return Knock(BY_CODE[code])
        case ["lay", *codes] if codes and all(code in BY_CODE for code in codes):
            return Lay(tuple(BY_CODE[code] for code in codes))
        case ["add", code, number] if code in BY_CODE and number in _MELD_NUMBERS:
            return Add(BY_CODE[code], _MELD_NUMBERS[number])
        case ["add", code, number, "low"] if code in BY_CODE and number in _MELD_NUMBERS:
            return Add(BY_CODE[code], _MELD_NUMBERS[number], low=True)
        case ["swap", code, number] if code in BY_CODE and number in _MELD_NUMBERS:
            return Swap(BY_CODE[code], _MELD_NUMBERS[number])
    raise UnreadableMove(f"{text[:40]!r} is not a move")
