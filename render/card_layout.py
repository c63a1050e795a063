"""Groups of cards laid out in lines, as large as their room allows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from render import widgets
from render.canvas import MARGIN, WIDTH, Canvas
from render.card_faces import card_height, face
from render.theme import CREAM, IVORY, PALE
from render.widgets import MeldStatus
from rummy.cards import Cards, without
from rummy.melds import Arrangement, Meld
from rummy.state import Event

_WIDTHS = (76, 66, 57, 48, 44, 40, 36, 32, 30, 27)
_ROOM = WIDTH - 2 * MARGIN
_RIBBON = 14
_GAP = 20


@dataclass(frozen=True)
class CardGroup:
    cards: Cards
    status: MeldStatus | None = None
    """The ribbon under the cards. Melds on the table need none."""
    lit: Cards = ()
    """The cards that have just come here, or have just left."""


@dataclass(frozen=True)
class CardLayout:
    lines: list[list[CardGroup]]
    card: int
    """The width of a card."""

    @staticmethod
    def fit(groups: Sequence[CardGroup], height: int, largest: int = _WIDTHS[0]) -> "CardLayout":
        """The largest cards that fit the height. The smallest may need more."""
        for card in _WIDTHS[_WIDTHS.index(largest) :]:
            layout = CardLayout([], card)
            for group in groups:
                layout._add(group)
            if layout.height <= height:
                break
        return layout

    @property
    def height(self) -> int:
        return max(0, len(self.lines) * self._pitch - self._leading)

    def draw(self, canvas: Canvas, top: int, four_colour: bool, wild: int | None = None) -> None:
        for row, line in enumerate(self.lines):
            x, y = (WIDTH - self._width(line)) // 2, top + row * self._pitch
            for group in line:
                self._draw_group(canvas, group, x, y, four_colour, wild)
                x += self._width([group]) + _GAP

    def _draw_group(
        self,
        canvas: Canvas,
        group: CardGroup,
        x: int,
        top: int,
        four_colour: bool,
        wild: int | None,
    ) -> None:
        height, lit = card_height(self.card), list(group.lit)
        y, loose = top + height // 2, group.status == MeldStatus.LOOSE
        if group.status:
            width = self._width([group])
            canvas.put(widgets.ribbon(group.status, width, 6), x, top + height + 6)
        for at, card in enumerate(group.cards):
            paper = CREAM if card in lit else PALE if loose else IVORY
            sprite = face(card, self.card, four_colour, wild, paper)
            canvas.put(sprite, x + at * self._step, y)
            if card in lit:
                lit.remove(card)

    @property
    def _step(self) -> int:
        return self.card + max(1, self.card // 20)

    @property
    def _leading(self) -> int:
        return self.card // 7

    @property
    def _pitch(self) -> int:
        ribbons = bool(self.lines and self.lines[0][0].status)
        return card_height(self.card) + self._leading + _RIBBON * ribbons

    def _width(self, line: list[CardGroup]) -> int:
        step, gap = self._step, _GAP
        spare = step - self.card
        return sum(len(group.cards) * step - spare + gap for group in line) - gap

    def _add(self, group: CardGroup) -> None:
        """A group is kept on one line if any can hold it."""
        if self.lines and self._width([*self.lines[-1], group]) <= _ROOM:
            self.lines[-1].append(group)
        elif self._width([group]) <= _ROOM:
            self.lines.append([group])
        else:
            half = (len(group.cards) + 1) // 2
            self._add(replace(group, cards=group.cards[:half]))
            self._add(replace(group, cards=group.cards[half:]))


def meld_statuses(hand: Arrangement, mark_pure: bool) -> list[tuple[Meld, MeldStatus]]:
    """A hand's melds, and how each is marked."""
    firm = [
        (meld, MeldStatus.PURE if mark_pure and meld.pure else MeldStatus.MELD)
        for meld in hand.melds
    ]
    return firm + [(meld, MeldStatus.PENDING) for meld in hand.pending]


def loose_cards(hand: Arrangement) -> Cards:
    return without(hand.unmelded, *(card for meld in hand.pending for card in meld.cards))


def hand_groups(hand: Arrangement) -> list[CardGroup]:
    groups = [CardGroup(meld.cards, status) for meld, status in meld_statuses(hand, False)]
    if loose := loose_cards(hand):
        groups.append(CardGroup(loose, MeldStatus.LOOSE))
    return groups


def table_groups(melds: Sequence[Meld], draft: Iterable[Event] = ()) -> list[CardGroup]:
    """The melds on the table, with this turn's plays lit."""
    played = [(event.meld, card) for event in draft for card in event.cards]
    return [
        CardGroup(meld.cards, lit=tuple(c for at, c in played if at == index))
        for index, meld in enumerate(melds)
    ]
