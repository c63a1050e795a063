"""Pictures to learn from: a solved hand, and a move beside a better one."""

from render import widgets
from render.canvas import MARGIN, WIDTH, Box, Canvas
from render.card_faces import back, chip, face
from render.card_layout import CardLayout, hand_groups
from render.hand import hand_canvas
from render.sprites import Sprite
from render.theme import CORAL, GOLD, INK, IVORY, MINT, NIGHT, PLAIN, PLATE, Look
from rummy import moves
from rummy.cards import JOKER, Card
from rummy.melds import Arrangement
from rummy.moves import Move
from rummy.state import View

_FOOT = 108
_CARD = 57


def arrangement_picture(
    arrangement: Arrangement,
    discard: Card | None = None,
    look: Look = PLAIN,
    wild: int | None = None,
) -> bytes:
    """A hand by its melds. `wild` is the wild rank, in a game that has one."""
    return arrangement_canvas(arrangement, discard, look, wild).jpeg()


def arrangement_canvas(
    arrangement: Arrangement,
    discard: Card | None,
    look: Look,
    wild: int | None,
) -> Canvas:
    layout = CardLayout.fit(hand_groups(arrangement), 250)
    top = layout.height + 30
    canvas = Canvas(top + _FOOT)
    layout.draw(canvas, 18, look.four_colour, wild)
    canvas.rule(top)
    canvas.band(top, _FOOT, NIGHT)
    y = top + _FOOT // 2
    penalty = widgets.pill(
        look.number(arrangement.penalty), 60, CORAL if arrangement.penalty else MINT
    )
    canvas.put(penalty, WIDTH // 3 if discard else WIDTH // 2, y, 0.5)
    if discard:
        thrown = [face(discard, _CARD, look.four_colour, wild), _sign("up")]
        _draw_row(canvas, thrown, WIDTH * 2 // 3, y)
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
        box = Box(x, top + 8, width, _FOOT - 16)
        canvas.panel(box, PLATE, colour)
        left = canvas.put(widgets.symbol(verdict, 44, INK, colour), x + 10, box.middle).right
        _draw_row(canvas, _move_sprites(move, view, look), (left + box.right) // 2, box.middle)
        canvas.background = NIGHT
    return canvas


def _move_sprites(move: Move, view: View, look: Look) -> list[Sprite]:
    """A move in signs. The hand lies below the piles: down is into it, and up is out of it."""

    def shown(card: Card, width: int = _CARD) -> Sprite:
        return face(card, width, look.four_colour, view.wild)

    def meld_ends(index: int) -> list[Sprite]:
        first, *_, last = (chip(card, look.four_colour) for card in view.melds[index].cards)
        return [first, widgets.text("…", 12), last]

    match move:
        case moves.Draw():
            return [back(_CARD), _sign("down")]
        case moves.Take() if view.top:
            return [shown(view.top), _sign("down")]
        case moves.Discard(card):
            return [shown(card), _sign("up")]
        case moves.Knock(card):
            return [shown(card), _sign("up"), _sign("knock")]
        case moves.Declare():
            return [widgets.symbol("winner", 60, GOLD)]
        case moves.Lay(cards) if len(cards) <= 5:
            return [shown(card, 36) for card in cards]
        case moves.Lay(cards):
            return [shown(cards[0], 48), widgets.text("…", 22), shown(cards[-1], 48)]
        case moves.Add(card, meld):
            return [shown(card, 48), _sign("on", 22), *meld_ends(meld)]
        case moves.Swap(card, meld):
            return [shown(card, 36), _sign("on", 16), *meld_ends(meld), shown(JOKER, 36)]
        case moves.Drop():
            return [_sign("drop", 48)]
        case moves.Undo():
            return [_sign("undo", 48)]
    return [_sign("pass", 48)]


def _sign(name: str, size: int = 40) -> Sprite:
    return widgets.symbol(name, size, IVORY)


def _draw_row(canvas: Canvas, sprites: list[Sprite], centre: int, y: int) -> None:
    x = centre - (sum(sprite.image.width + 4 for sprite in sprites) - 4) // 2
    for sprite in sprites:
        x = canvas.put(sprite, x, y).right + 4
