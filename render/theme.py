"""The colours of the table, and what makes a picture one reader's own."""

import string
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

Colour = tuple[int, int, int]

NIGHT = (11, 27, 46)
PLATE = (22, 45, 70)
TRACK = (52, 78, 106)
FELT = (13, 78, 86)
FELT_DARK = (9, 58, 66)
FELT_LIGHT = (62, 130, 134)
LAPIS = (24, 56, 138)
TURQUOISE = (56, 196, 196)
GOLD = (240, 192, 84)
OLD_GOLD = (204, 148, 44)
IVORY = (255, 252, 244)
CREAM = (255, 238, 186)
PALE = (226, 226, 224)
ASH = (196, 202, 206)
MIST = (160, 182, 202)
INK = (24, 28, 40)
RED = (208, 28, 44)
VIOLET = (122, 52, 196)
LILAC = (220, 176, 255)
CORAL = (255, 146, 112)
MINT = (104, 228, 164)
WINE = (104, 44, 58)
SKY = (132, 208, 255)

TWO_COLOURS = (INK, RED, RED, INK)
FOUR_COLOURS = (INK, RED, (16, 96, 214), (8, 128, 60))

PERSIAN_ZERO = "۰"
"""It is only a dot, so it is spelled out where it stands alone, and is a ring in a number."""

SEAT_MARKS: tuple[str, ...] = ("🔵", "🔺", "⭐", "🟩")
SEAT_COLOURS = ((66, 148, 255), (250, 78, 78), (255, 208, 56), (96, 204, 84))


class Nameplate(NamedTuple):
    name: str = ""
    computer: bool = False


def _unworded(key: str, **values: int | str) -> str:
    return " ".join(map(str, (key.removeprefix("picture-"), *values.values())))


@dataclass(frozen=True)
class Look:
    grouped: bool = False
    """Order the hand by meld rather than by suit."""
    four_colour: bool = False
    digits: str = string.digits
    """For every number but a card's rank."""
    rtl: bool = False
    players: tuple[Nameplate, ...] = ()
    progress: tuple[str, ...] = ()
    """In the reader's words: the round, and what ends and wins the match."""
    absences: tuple[str, ...] = ()
    """For each seat, a word if its owner is away or has resigned."""
    translate: Callable[..., str] = _unworded
    """The reader's catalogue. Without one, a picture shows the messages' keys."""
    large: bool = False
    """Larger cards, in shorter rows."""

    def say(self, key: str, **values: int | str) -> str:
        return self.translate(f"picture-{key}", **values)

    def absence(self, seat: int) -> str:
        return self.absences[seat] if self.absences else ""

    def player(self, seat: int) -> Nameplate:
        return self.players[seat] if self.players else Nameplate()

    def number(self, value: int, plus: bool = False) -> str:
        if not value and self.digits[0] == PERSIAN_ZERO:
            return self.say("zero")
        signed = f"{value:{'+' if plus and value else ''}}"
        return signed.translate(str.maketrans(f"-{string.digits}", f"−{self.digits}"))


PLAIN = Look()


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`one`, moved this share of the way to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
