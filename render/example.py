"""A set and a run, for a rules page."""

from render.canvas import WIDTH, Canvas
from render.card_faces import card_height
from render.theme import Look
from render.trays import LABEL, Tray, draw_trays
from render.widgets import MeldStatus
from rummy import parse_cards
from rummy.games import Game

_CARD = 76
_MARGIN = 14


def melds_example_picture(game: Game, look: Look) -> bytes:
    return melds_example_canvas(game, look).jpeg()


def melds_example_canvas(game: Game, look: Look) -> Canvas:
    run = MeldStatus.PURE if game.needs_pure_run else MeldStatus.MELD
    trays = [
        Tray(parse_cards("7S 7H 7C"), look.say("set"), MeldStatus.MELD),
        Tray(parse_cards("4D 5D 6D"), look.say("pure-run" if game.needs_pure_run else "run"), run),
    ]
    size = (_CARD, card_height(_CARD))
    canvas = Canvas(size[1] + LABEL + 2 * _MARGIN)
    draw_trays(canvas, trays, _MARGIN, size, look.four_colour, gap=WIDTH // 12)
    return canvas
