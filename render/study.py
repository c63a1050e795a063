"""Pictures to learn from: a solved hand, and a move beside a better one."""

from render import marks
from render.canvas import FRIEZE, MARGIN, WIDTH, Box, Canvas
from render.deck import back, face
from render.hand import hand_canvas
from render.pen import Sprite
from render.spread import Spread, groups_of
from render.theme import CORAL, GOLD, INK, IVORY, MINT, NIGHT, PLAIN, PLATE, Look
from rummy.cards import Card
from rummy.melds import Arrangement
from rummy.moves import Discard, Draw, Move, Take
from rummy.state import View

_FOOT = 160
_CARD = 76


def arrangement_picture(
    arrangement: Arrangement, discard: Card | None = None, look: Look = PLAIN
) -> bytes:
    return arrangement_canvas(arrangement, discard, look).jpeg()


def arrangement_canvas(arrangement: Arrangement, discard: Card | None, look: Look) -> Canvas:
    spread = Spread.fit(groups_of(arrangement), WIDTH - 2 * MARGIN, 500)
    cards = Box(MARGIN, 26, WIDTH - 2 * MARGIN, max(150, spread.height))
    top = cards.bottom + 20
    canvas = Canvas(top + FRIEZE + _FOOT - 24)
    spread.draw(canvas, cards, look.four_colour)
    canvas.frieze(top)
    canvas.band(top + FRIEZE, _FOOT - 24, NIGHT)
    colour = CORAL if arrangement.penalty else MINT
    y = top + FRIEZE + (_FOOT - 24) // 2
    penalty = marks.pill(str(arrangement.penalty), 80, colour)
    canvas.put(penalty, WIDTH // 3 if discard else WIDTH // 2, y, 0.5)
    if discard:
        _draw_row(canvas, _thrown(face(discard, _CARD, look.four_colour)), WIDTH * 2 // 3, y)
    return canvas


def decision_picture(view: View, played: Move, better: Move, look: Look) -> bytes:
    return decision_canvas(view, played, better, look).jpeg()


def decision_canvas(view: View, played: Move, better: Move, look: Look) -> Canvas:
    canvas = hand_canvas(view, look)
    top, width = canvas.height, (WIDTH - 3 * MARGIN) // 2
    canvas.height += _FOOT
    canvas.band(top, _FOOT, NIGHT)
    for move, x, verdict, colour in (
        (played, MARGIN, "no", CORAL),
        (better, 2 * MARGIN + width, "yes", MINT),
    ):
        box = Box(x, top + 14, width, _FOOT - 28)
        canvas.panel(box, PLATE, colour)
        left = canvas.put(marks.symbol(verdict, 64, INK, colour), x + 16, box.middle).right
        _draw_row(canvas, _told(move, view, look), (left + box.right) // 2, box.middle)
        canvas.ground = NIGHT
    return canvas


def _told(move: Move, view: View, look: Look) -> list[Sprite]:
    """A move in signs. The hand lies below the piles: down is into it, and up is out of it."""
    down = marks.symbol("down", 52, IVORY)
    match move:
        case Draw():
            return [back(_CARD), down]
        case Take() if view.top:
            return [face(view.top, _CARD, look.four_colour, view.cut), down]
        case Discard(card):
            return _thrown(face(card, _CARD, look.four_colour, view.cut))
    return [marks.symbol("winner", 80, GOLD)]


def _thrown(card: Sprite) -> list[Sprite]:
    return [card, marks.symbol("up", 52, IVORY)]


def _draw_row(canvas: Canvas, sprites: list[Sprite], centre: int, y: int) -> None:
    x = centre - (sum(sprite.image.width + 8 for sprite in sprites) - 8) // 2
    for sprite in sprites:
        x = canvas.put(sprite, x, y).right + 8
