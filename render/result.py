"""The end of a round: every hand face up, with its points and the new totals."""

from dataclasses import replace

from render import marks
from render.canvas import FRIEZE, MARGIN, WIDTH, Box, Canvas
from render.marks import Bond
from render.seats import draw_total
from render.spread import Group, Spread, hand_groups, table_groups
from render.theme import CORAL, FELT, FELT_DARK, GOLD, MINT, MIST, NIGHT, PLAIN, PLATE, Look
from rummy.games import GAMES, Game
from rummy.melds import as_meld
from rummy.state import Result

_HEADING = 60


def result_picture(result: Result, game: str, look: Look = PLAIN) -> bytes:
    return result_canvas(result, game, look).jpeg()


def result_canvas(result: Result, game: str, look: Look) -> Canvas:
    hands = [_groups(result, GAMES[game], seat) for seat in range(len(result.hands))]
    room = 260 if len(hands) == 2 and not result.melds else 100
    card = min(Spread.fit(groups, room).card for groups in hands)
    canvas, y = Canvas(), FRIEZE
    canvas.frieze(0)
    for seat, groups in enumerate(hands):
        _draw_heading(canvas, result, GAMES[game], seat, y)
        canvas.ground = FELT
        spread = Spread.fit(groups, room, largest=card)
        spread.draw(canvas, y + _HEADING + 14, look.four_colour, result.cut)
        y += _HEADING + (spread.height + 30 if groups else 2)
    canvas.frieze(y)
    canvas.height = y = y + FRIEZE
    if result.melds:
        spread = Spread.fit(table_groups(result.melds), 240, largest=52)
        canvas.band(y, spread.height + 28, FELT_DARK)
        spread.draw(canvas, y + 14, look.four_colour)
        canvas.height += spread.height + 28
    return canvas


def _groups(result: Result, game: Game, seat: int) -> list[Group]:
    """A hand as it is shown. A card laid off appears in both hands, with the other's mark."""
    if seat in result.dropped:
        return []
    hand = result.hands[seat]
    explains = hand.penalty != result.points[seat] and seat not in result.unopened
    groups = hand_groups(hand, result.cut, str(hand.penalty) if explains else "")
    if gone := tuple(lay.card for lay in hand.laid_off):
        groups.insert(len(hand.melds), Group(gone, Bond.PENDING, "", gone, result.knocker))
    if seat == result.knocker:
        for other, theirs in enumerate(result.hands):
            for lay in theirs.laid_off:
                group = groups[lay.meld]
                meld = as_meld((*group.cards, lay.card), game.rules)
                assert meld, "a lay-off extends its meld"
                lit = (*group.lit, lay.card)
                groups[lay.meld] = replace(group, cards=meld.cards, lit=lit, seat=other)
    return groups


def _draw_heading(canvas: Canvas, result: Result, game: Game, seat: int, top: int) -> None:
    won, points, y = seat == result.winner, result.points[seat], top + _HEADING // 2
    canvas.band(top, _HEADING, PLATE if won else NIGHT)
    absent = not result.hands[seat].melds and not result.hands[seat].unmelded and not won
    signs = (
        (True, marks.seat_mark(seat, 42)),
        (won, marks.symbol("winner", 50, GOLD)),
        (seat == result.knocker, marks.symbol("knock", 36, MIST)),
        (seat in result.dropped or absent, marks.symbol("out", 32, MIST)),
        (seat in result.unopened, marks.symbol("locked", 34, MIST)),
        (won and result.doubled, marks.text("×2", 26, GOLD)),
        (won and result.bonus, marks.text(f"{points - result.bonus} + {result.bonus}", 26, GOLD)),
    )
    x = MARGIN + 4
    for shown, sign in signs:
        if shown:
            x = canvas.put(sign, x, y).right + 16
    total = Box(WIDTH - MARGIN - 96, top, 96, _HEADING)
    draw_total(canvas, seat, result.totals[seat], game.target, total)
    x = canvas.put(marks.symbol("on", 24, MIST), total.x - 16, y, 1).x
    good = won or (points < 0 if game.lowest_wins else points > 0)
    colour = MINT if good else CORAL if points else MIST
    canvas.put(marks.pill(marks.figures(points, plus=True), 52, colour), x - 12, y, 1)
