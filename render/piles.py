"""What lies in the middle of the table: the stock, the discards, the cut card, the melds."""

from render import widgets
from render.canvas import WIDTH, Box, Canvas
from render.card_faces import back, face
from render.card_layout import CardLayout, table_groups
from render.theme import FELT, FELT_DARK, IVORY, LILAC, TRACK
from rummy.cards import rank_name
from rummy.games import OpenTable
from rummy.state import View

_PADDING = 14


def draw_piles(canvas: Canvas, view: View, x: int, y: int, width: int, four_colour: bool) -> Box:
    """The stock with its count, and beside it the top discard, whose place is returned."""
    stock = canvas.put(back(width) if view.stock_size else widgets.slot(width, TRACK), x, y)
    count = widgets.pill(str(view.stock_size), 44, IVORY)
    canvas.put(count, x + width // 2, stock.bottom, 0.5, over=True)
    top = face(view.top, width, four_colour, view.wild) if view.top else widgets.slot(width, TRACK)
    return canvas.put(top, stock.right + width // 8, y)


def draw_cut(canvas: Canvas, view: View, x: int, y: int, four_colour: bool) -> None:
    """The cut card, and the rank that it makes wild."""
    if view.cut and view.wild:
        x = canvas.put(face(view.cut, 44, four_colour), x, y).right + 12
        x = canvas.put(widgets.symbol("wild", 46, LILAC), x, y - 2).right + 6
        canvas.put(widgets.text(f"= {rank_name(view.wild)}", 30, LILAC), x, y)


def draw_melds(canvas: Canvas, view: View, top: int, four_colour: bool, extra: int = 0) -> int:
    """The melds on the table, in games that lay them. Returns the height at which they end.

    The room is set by the number of cards dealt, and the cards shrink as it fills.
    """
    game = view.game
    if not isinstance(game, OpenTable):
        return top
    room = 70 + 5 * game.hand_size(view.seats) * view.seats + extra
    layout = CardLayout.fit(table_groups(view.melds, view.draft), room, largest=64)
    height = max(room, layout.height) + 2 * _PADDING
    canvas.band(top, height, FELT_DARK)
    layout.draw(canvas, top + (height - layout.height) // 2, four_colour)
    if not view.melds:
        for x in (-70, 0, 70):
            canvas.put(widgets.slot(64, FELT), WIDTH // 2 + x, top + height // 2, 0.5)
    return top + height
