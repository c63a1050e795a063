"""Groups of cards laid out in lines, as large as their room allows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from render import marks
from render.canvas import Box, Canvas
from render.deck import card_height, face
from rummy.cards import Card, Cards
from rummy.melds import Arrangement

_WIDTHS = (102, 88, 76, 64, 54, 48, 44, 40, 36)


@dataclass(frozen=True)
class Group:
    cards: Cards
    meld: int | None = None
    """The index of the meld; None for loose cards."""


@dataclass(frozen=True)
class Spread:
    lines: list[list[Group]]
    card: int
    """The width of a card."""

    @staticmethod
    def fit(groups: Sequence[Group], width: int, height: int) -> "Spread":
        """The largest cards that fit the room. The smallest may need more height."""
        for card in _WIDTHS:
            spread = Spread([], card)
            for group in groups:
                spread._add(group, width)
            if spread.height <= height:
                break
        return spread

    @property
    def height(self) -> int:
        return len(self.lines) * (self._line + self._gap) - self._gap if self.lines else 0

    def draw(self, canvas: Canvas, box: Box, four_colour: bool, cut: Card | None = None) -> None:
        top, height = box.middle - self.height // 2, card_height(self.card)
        for line in self.lines:
            x = box.x + (box.width - self._width(line)) // 2
            for group in line:
                width = self._width([group])
                for at, card in enumerate(group.cards):
                    sprite = face(card, self.card, four_colour, cut)
                    canvas.put(sprite, x + at * self._step, top + height // 2)
                ribbon = marks.ribbon(group.meld and 0, width, 8, dots=False)
                canvas.put(ribbon, x, top + height + 8)
                x += width + self._gap
            top += self._line + self._gap

    @property
    def _step(self) -> int:
        return self.card + max(2, self.card // 20)

    @property
    def _gap(self) -> int:
        return max(12, self.card // 5)

    @property
    def _line(self) -> int:
        return card_height(self.card) + 12

    def _width(self, line: list[Group]) -> int:
        cards = sum((len(group.cards) - 1) * self._step + self.card for group in line)
        return cards + (len(line) - 1) * self._gap

    def _add(self, group: Group, width: int) -> None:
        """A meld is kept on one line if any can hold it; loose cards run on."""
        if self.lines and self._width([*self.lines[-1], group]) <= width:
            self.lines[-1].append(group)
        elif self._width([group]) <= width:
            self.lines.append([group])
        else:
            half = (len(group.cards) + 1) // 2
            self._add(replace(group, cards=group.cards[:half]), width)
            self._add(replace(group, cards=group.cards[half:]), width)


def groups_of(hand: Arrangement) -> list[Group]:
    melds = [Group(meld.cards, index) for index, meld in enumerate(hand.melds)]
    return [*melds, Group(hand.unmelded)] if hand.unmelded else melds
