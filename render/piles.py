"""What everyone at the table sees: the match's progress, the piles, the seats and the melds."""

from render import widgets
from render.canvas import MARGIN, WIDTH, Box, Canvas
from render.card_faces import back, card_height, face
from render.card_layout import CardLayout, table_groups
from render.seats import draw_seats
from render.sprites import Sprite
from render.theme import ASH, CORAL, FELT_DARK, IVORY, LILAC, NIGHT, PLATE, TRACK, Colour, Look
from render.widgets import LINE
from rummy.cards import rank_name
from rummy.games import OpenTable
from rummy.moves import Take
from rummy.state import Phase, View

STRIP = LINE
HEADER = 139
_PILE = 58
_PILE_PITCH = 84
_PADDING = 2
_LEGIBLE = 32
_CORNER = 28
"""Telegram rounds off about this much of a picture's top corners."""


def draw_progress(canvas: Canvas, look: Look) -> int:
    """The top strip: the round at one end, and what wins at the other. Returns where it ends."""
    canvas.band(0, STRIP, PLATE)
    ends = [(_CORNER, 0), (WIDTH - _CORNER, 1)]
    room = WIDTH - 2 * _CORNER
    for words, (x, align) in zip(look.progress, ends[::-1] if look.rtl else ends, strict=False):
        box = canvas.put(widgets.label(words, room, ASH, 14), x, STRIP // 2, align)
        room -= box.width + 2 * MARGIN
    return STRIP


def draw_header(canvas: Canvas, view: View, top: int, look: Look) -> int:
    """The piles beside the seats. Returns where they end."""
    height, empty = HEADER, widgets.slot(_PILE, TRACK)
    canvas.band(top, height, NIGHT)
    discard = face(view.top, _PILE, look.four_colour, view.wild) if view.top else empty
    stock = back(_PILE) if view.stock_size else empty
    piles: list[tuple[str, Sprite, str, Colour]] = [
        ("stock", stock, look.say("stock-left", n=view.stock_size), IVORY),
        ("discard", discard, look.say("locked") if _is_locked(view) else "", CORAL),
    ]
    if view.cut and view.wild:
        cut = face(view.cut, _PILE, look.four_colour, view.wild)
        piles.append(("wild", cut, look.say("wild-rank", rank=rank_name(view.wild)), LILAC))
    y, reach = top + height // 2, (card_height(_PILE) + LINE) // 2 + 3
    for at, (name, card, note, ink) in enumerate(piles):
        x = MARGIN // 2 + at * _PILE_PITCH + _PILE_PITCH // 2
        canvas.put(widgets.label(look.say(name), _PILE_PITCH - 4, ASH), x, y - reach, 0.5)
        canvas.put(card, x, y, 0.5)
        if note:
            canvas.put(widgets.label(note, _PILE_PITCH - 2, ink), x, y + reach, 0.5)
    left = len(piles) * _PILE_PITCH + MARGIN + 2
    draw_seats(canvas, view, Box(left, top, WIDTH - left - 4, height), look)
    return top + height


def _is_locked(view: View) -> bool:
    """On an open table most discards cannot be taken, and finding out is a search."""
    drawing = view.my_turn and view.phase == Phase.DRAW and view.top is not None
    return drawing and not isinstance(view.game, OpenTable) and Take() not in view.game.moves(view)


def melds_room(view: View) -> int:
    """The height kept for the table's melds. At its most, it holds three lines of five melds."""
    if not isinstance(view.game, OpenTable):
        return 0
    return min(136, 60 + 3 * view.game.hand_size(view.seats) * view.seats)


def draw_melds(canvas: Canvas, view: View, top: int, height: int, look: Look) -> int:
    """The melds on the table, whose cards shrink as it fills. Returns where they end."""
    groups, room = table_groups(view.melds, view.draft), height - 2 * _PADDING
    layout, heading = CardLayout.fit(groups, room - LINE, largest=40), LINE
    if layout.card < _LEGIBLE:  # the heading gives way, since by now everyone has seen it
        layout, heading = CardLayout.fit(groups, room, largest=_LEGIBLE), 0
    height = max(height, layout.height + heading + 2 * _PADDING)
    canvas.band(top, height, FELT_DARK)
    y = top + (height - layout.height - heading) // 2
    if heading:
        words = look.say("on-table" if view.melds else "empty-table")
        canvas.put(widgets.label(words, WIDTH, ASH), WIDTH // 2, y + LINE // 2 - 2, 0.5)
    layout.draw(canvas, y + heading, look.four_colour)
    return top + height
