"""The end of a round: every hand face up, with its points and the new totals."""

from render import marks
from render.canvas import FRIEZE, MARGIN, WIDTH, Box, Canvas
from render.seats import draw_total
from render.spread import Spread, groups_of
from render.theme import CORAL, FELT, GOLD, MINT, MIST, NIGHT, PLAIN, PLATE, Look
from rummy.games import GAMES
from rummy.state import Result

_HEADING = 60


def result_picture(result: Result, game: str, look: Look = PLAIN) -> bytes:
    return result_canvas(result, game, look).jpeg()


def result_canvas(result: Result, game: str, look: Look) -> Canvas:
    rules, width = GAMES[game], WIDTH - 2 * MARGIN
    room = 250 if len(result.hands) == 2 else 100
    canvas = Canvas(0)
    canvas.frieze(0)
    y = FRIEZE
    for seat, hand in enumerate(result.hands):
        won, points, middle = seat == result.winner, result.points[seat], y + _HEADING // 2
        canvas.band(y, _HEADING, PLATE if won else NIGHT)
        x = canvas.put(marks.seat_mark(seat, 42), MARGIN + 4, middle).right + 16
        if won:
            canvas.put(marks.symbol("winner", 50, GOLD), x, middle)
        x = WIDTH - MARGIN - 96
        draw_total(canvas, seat, result.totals[seat], rules.target, x, middle)
        x = canvas.put(marks.symbol("on", 24, MIST), x - 16, middle, 1).x
        good = (points <= 0) == rules.lowest_wins
        colour = MIST if not points and not won else MINT if good else CORAL
        canvas.put(marks.pill(marks.figures(points, True), 52, colour), x - 12, middle, 1)
        canvas.ground = FELT
        spread = Spread.fit(groups_of(hand), width, room)
        box = Box(MARGIN, y + _HEADING + 14, width, spread.height)
        spread.draw(canvas, box, look.four_colour, result.cut)
        y = box.bottom + 12
    canvas.frieze(y)
    canvas.height = y + FRIEZE
    return canvas
