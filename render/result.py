"""The end of a round: every hand face up, with its points and the new totals."""

from dataclasses import replace

from render import widgets
from render.canvas import FRIEZE, MARGIN, WIDTH, Box, Canvas
from render.card_layout import CardGroup, CardLayout, hand_groups, table_groups
from render.seats import draw_total
from render.theme import CORAL, FELT, FELT_DARK, GOLD, MINT, MIST, NIGHT, PLAIN, PLATE, Look
from render.widgets import MeldStatus
from rummy.games import Game
from rummy.melds import as_meld
from rummy.state import Result

_HEADING = 60


def result_picture(result: Result, game: Game, look: Look = PLAIN) -> bytes:
    return result_canvas(result, game, look).jpeg()


def result_canvas(result: Result, game: Game, look: Look) -> Canvas:
    hands = [_groups(result, game, seat) for seat in range(len(result.hands))]
    room = 260 if len(hands) == 2 and not result.melds else 100
    card = min(CardLayout.fit(groups, room).card for groups in hands)
    canvas, y = Canvas(), FRIEZE
    canvas.frieze(0)
    for seat, groups in enumerate(hands):
        _draw_heading(canvas, result, game, seat, y)
        canvas.background = FELT
        layout = CardLayout.fit(groups, room, largest=card)
        layout.draw(canvas, y + _HEADING + 14, look.four_colour, game.wild_rank(result.cut))
        y += _HEADING + (layout.height + 30 if groups else 2)
    canvas.frieze(y)
    canvas.height = y = y + FRIEZE
    if result.melds:
        layout = CardLayout.fit(table_groups(result.melds), 240, largest=52)
        canvas.band(y, layout.height + 28, FELT_DARK)
        layout.draw(canvas, y + 14, look.four_colour)
        canvas.height += layout.height + 28
    return canvas


def _groups(result: Result, game: Game, seat: int) -> list[CardGroup]:
    """A hand as it is shown. A card laid off appears in both hands, with the other's mark."""
    if seat in result.dropped:
        return []
    hand = result.hands[seat]
    explains = hand.penalty != result.points[seat] and seat not in result.unopened
    groups = hand_groups(hand, game.needs_pure_run, str(hand.penalty) if explains else "")
    if gone := tuple(lay.card for lay in hand.laid_off):
        groups.insert(
            len(hand.melds), CardGroup(gone, MeldStatus.PENDING, "", gone, result.knocker)
        )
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
        (True, widgets.seat_mark(seat, 42)),
        (won, widgets.symbol("winner", 50, GOLD)),
        (seat == result.knocker, widgets.symbol("knock", 36, MIST)),
        (seat in result.dropped or absent, widgets.symbol("out", 32, MIST)),
        (seat in result.unopened, widgets.symbol("locked", 34, MIST)),
        (won and result.doubled, widgets.text("×2", 26, GOLD)),
        (won and result.bonus, widgets.text(f"{points - result.bonus} + {result.bonus}", 26, GOLD)),
    )
    x = MARGIN + 4
    for shown, sign in signs:
        if shown:
            x = canvas.put(sign, x, y).right + 16
    total = Box(WIDTH - MARGIN - 96, top, 96, _HEADING)
    draw_total(canvas, seat, result.totals[seat], game.target, total)
    x = canvas.put(widgets.symbol("on", 24, MIST), total.x - 16, y, 1).x
    good = won or (points < 0 if game.lowest_wins else points > 0)
    colour = MINT if good else CORAL if points else MIST
    canvas.put(widgets.pill(widgets.figures(points, plus=True), 52, colour), x - 12, y, 1)
