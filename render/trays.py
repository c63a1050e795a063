"""A row of cards in groups, each in a tray that bears its name."""

from collections.abc import Sequence
from typing import NamedTuple

from render import widgets
from render.canvas import MARGIN, WIDTH, Box, Canvas
from render.card_faces import face
from render.theme import ASH, CREAM, FELT, FELT_LIGHT, INK, IVORY, MINT, SKY, WINE, Colour
from render.widgets import MeldStatus
from rummy.cards import Card

LABEL = 33
"""The height that a tray adds to its cards, with a margin under the tails of Persian letters."""
_RIM = 4
_BETWEEN = 3
_COLOURS = {
    MeldStatus.LOOSE: WINE,
    MeldStatus.MELD: MINT,
    MeldStatus.PURE: SKY,
    MeldStatus.PENDING: ASH,
}


class Tray(NamedTuple):
    cards: Sequence[Card | None]
    """None is the place of the card that has yet to be drawn."""
    label: str
    status: MeldStatus = MeldStatus.LOOSE
    lit: int | None = None
    """The index of the card that has just come."""
    ink: Colour = IVORY
    """The colour of a loose group's label."""


def card_width(slots: int) -> int:
    """The widest cards of which a row holds this many, even if each has a tray to itself."""
    return (WIDTH - 2 * MARGIN) // slots - 2 * _RIM - 1


def draw_trays(
    canvas: Canvas,
    trays: Sequence[Tray],
    top: int,
    size: tuple[int, int],
    four_colour: bool,
    wild: int | None = None,
    gap: int = 22,
) -> None:
    """Centre the trays on the felt, up to `gap` apart. `size` is that of a card."""
    width, height = size
    widths = [len(tray.cards) * (width + _BETWEEN) - _BETWEEN + 2 * _RIM for tray in trays]
    gap = min(gap, (WIDTH - 2 * MARGIN - sum(widths)) // max(1, len(trays) - 1))
    x, y = (WIDTH - sum(widths) - gap * (len(trays) - 1)) // 2, top + _RIM + height // 2
    for tray, across in zip(trays, widths, strict=True):
        box, melded = Box(x, top, across, height + LABEL), tray.status != MeldStatus.LOOSE
        if None not in tray.cards:
            canvas.panel(box, _COLOURS[tray.status])
        for at, card in enumerate(tray.cards):
            if card is None:
                sprite = widgets.slot(width, FELT_LIGHT, height)
            else:
                sprite = face(
                    card, width, four_colour, wild, CREAM if at == tray.lit else IVORY, height
                )
            canvas.put(sprite, x + _RIM + at * (width + _BETWEEN), y)
        label = widgets.label(tray.label, across - _RIM, INK if melded else tray.ink)
        canvas.put(label, x + across // 2, top + _RIM + height + widgets.LINE // 2, 0.5)
        canvas.background = FELT
        x += across + gap
