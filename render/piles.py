"""What everyone at the table sees: the piles, the seats, the melds, and the match's progress."""

from render import widgets
from render.canvas import MARGIN, WIDTH, Box, Canvas
from render.card_faces import back, card_height, chip, face
from render.card_layout import CardLayout, table_groups
from render.seats import draw_seats
from render.theme import FELT, FELT_DARK, IVORY, LAPIS, LILAC, NIGHT, TRACK, Look
from rummy.cards import rank_name
from rummy.games import OpenTable
from rummy.state import View

STRIP = 32
_PILE = 76
_PADDING = 4


def draw_header(canvas: Canvas, view: View, height: int, look: Look, footnote: bool) -> Box:
    """The piles beside the seats. Returns the place of the top discard.

    With `footnote`, a line is left under the piles, which the cut card takes if there is one.
    """
    canvas.band(0, height, NIGHT)
    y = card_height(_PILE) // 2 + 8 if footnote else height // 2
    stock = canvas.put(back(_PILE) if view.stock_size else widgets.slot(_PILE, TRACK), MARGIN, y)
    count = widgets.pill(look.number(view.stock_size), 34, IVORY)
    canvas.put(count, MARGIN + _PILE // 2, stock.bottom - 16, 0.5, over=True)
    card = face(view.top, _PILE, look.four_colour, view.wild) if view.top else None
    top = canvas.put(card or widgets.slot(_PILE, TRACK), stock.right + 6, y)
    if view.cut and view.wild:
        y = (top.bottom + height) // 2
        x = canvas.put(chip(view.cut, look.four_colour), MARGIN, y).right + 10
        x = canvas.put(widgets.symbol("wild", 32, LILAC), x, y - 2).right + 4
        canvas.put(widgets.text(f"= {rank_name(view.wild)}", 21, LILAC), x, y)
    draw_seats(canvas, view, Box(top.right + 8, 2, WIDTH - top.right - 12, height - 4), look)
    return top


def melds_room(view: View) -> int:
    """The height kept for the table's melds. At its most, it holds four lines of fifteen cards."""
    if not isinstance(view.game, OpenTable):
        return 0
    return min(196, 60 + 4 * view.game.hand_size(view.seats) * view.seats)


def draw_melds(canvas: Canvas, view: View, top: int, height: int, four_colour: bool) -> int:
    """The melds on the table, whose cards shrink as it fills. Returns where they end."""
    layout = CardLayout.fit(table_groups(view.melds, view.draft), height - 2 * _PADDING, largest=48)
    height = max(height, layout.height + 2 * _PADDING)
    canvas.band(top, height, FELT_DARK)
    layout.draw(canvas, top + (height - layout.height) // 2, four_colour)
    if not view.melds:
        for x in (-52, 0, 52):
            canvas.put(widgets.slot(48, FELT), WIDTH // 2 + x, top + height // 2, 0.5)
    return top + height


def draw_progress(canvas: Canvas, top: int, look: Look) -> int:
    """A strip with the round at one end, and what ends the match at the other."""
    canvas.band(top, STRIP, LAPIS)
    canvas.rule(top)
    ends = [(MARGIN + 2, 0), (WIDTH - MARGIN - 2, 1)]
    for words, (x, align) in zip(look.progress, ends[::-1] if look.rtl else ends, strict=False):
        if sprite := widgets.words(words, 210):
            canvas.put(sprite, x, top + STRIP // 2 + 1, align)
    return top + STRIP
