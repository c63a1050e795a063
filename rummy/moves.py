"""What a player can do, and how a move is written in logs, records and buttons."""

from dataclasses import dataclass

from rummy.cards import BY_CODE, Card, Cards

RULES = {
    "not-your-turn": "It is another seat's turn.",
    "round-over": "The round has ended.",
    "round-not-over": "The round is still being played.",
    "match-over": "The match has ended.",
    "not-in-this-game": "This game has no such move.",
    "draw-first": "A turn begins with a draw.",
    "already-drew": "A turn has one draw.",
    "nothing-to-take": "The discard pile is empty.",
    "not-in-hand": "The card is not in the hand.",
    "just-taken": "A card taken from the discards cannot go back in the same turn.",
    "not-all-melded": "Declaring needs every card melded.",
    "take-or-pass": "Gin: the first face-up card must be taken or passed.",
    "nothing-offered": "Gin: only the first face-up card can be passed.",
    "offer-passed": "Gin: both passed the face-up card, so the starter draws from the stock.",
    "too-much-to-knock": "Gin: a knock must leave 10 or less unmelded.",
    "wild-discard": "Indian: a discarded joker or wild card cannot be taken.",
    "no-pure-run": "Indian: declaring needs a pure run.",
    "no-second-run": "Indian: declaring needs a second run.",
    "not-a-meld": "The cards make neither a set nor a run.",
    "one-joker": "Iranian: a meld holds one joker at most.",
    "no-such-meld": "The table has no meld of that number.",
    "does-not-fit": "The card does not fit that meld.",
    "not-the-jokers-card": "Iranian: that card does not win a joker from that meld.",
    "not-open": "Iranian: only a player who has opened may add to melds or win jokers.",
    "opening-too-small": "Iranian: the new melds must reach the opening points in one turn.",
    "must-use-taken": "Iranian: a card taken from the discards must go on the table that turn.",
    "keep-a-discard": "Iranian: every turn ends with a discard, so one card must stay.",
    "only-taken-left": "Classic: a turn cannot end with only the card just taken in hand.",
    "nothing-to-undo": "Nothing has been laid this turn.",
}
"""Every `IllegalMove.rule` that a match raises, and what it means."""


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
class Pass(Move):
    """Gin: refuse the first face-up card."""


@dataclass(frozen=True, slots=True)
class Knock(Move):
    """Gin: discard this card and end the round. Big gin, with no discard, is `Declare`."""

    card: Card

    def __str__(self) -> str:
        return f"knock {self.card.code}"


@dataclass(frozen=True, slots=True)
class Drop(Move):
    """Indian: leave the round instead of drawing."""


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
    """Iranian: win a meld's joker by putting in the card that it stands for."""

    card: Card
    meld: int

    def __str__(self) -> str:
        return f"swap {self.card.code} {self.meld + 1}"


@dataclass(frozen=True, slots=True)
class Undo(Move):
    """Take back this turn's last `Lay`, `Add` or `Swap`."""


@dataclass(frozen=True, slots=True)
class TimeOut(Move):
    """The clock ran out. The moves that finish the turn follow, from `Game.on_timeout`."""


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
