"""The end of a round: every hand face up, with its points and the new totals."""

from dataclasses import replace

from render import widgets
from render.canvas import MARGIN, WIDTH, Canvas
from render.card_layout import CardGroup, CardLayout, hand_groups, table_groups
from render.seats import draw_player
from render.theme import CORAL, FELT, FELT_DARK, GOLD, MINT, MIST, NIGHT, PLAIN, PLATE, Look
from render.widgets import MeldStatus
from rummy.games import Game
from rummy.melds import as_meld
from rummy.state import Result

_HEADING = 44


def result_picture(result: Result, game: Game, look: Look = PLAIN, *, final: bool = False) -> bytes:
    """A `final` picture leaves the totals to the standings under it."""
    return result_canvas(result, game, look, final=final).jpeg()


def result_canvas(result: Result, game: Game, look: Look, *, final: bool = False) -> Canvas:
    hands = [_groups(result, game, seat, look) for seat in range(len(result.hands))]
    room = 200 if len(hands) == 2 and not result.melds else 76
    card = min(CardLayout.fit(groups, room).card for groups in hands)
    canvas, y = Canvas(), 0
    for seat, groups in enumerate(hands):
        _draw_heading(canvas, result, seat, y, look)
        if not final or result.number > 1:  # a first round's points are the totals
            _draw_score(canvas, result, game, seat, y + _HEADING // 2, look, with_total=not final)
        canvas.background = FELT
        layout = CardLayout.fit(groups, room, largest=card)
        layout.draw(canvas, y + _HEADING + 8, look.four_colour, game.wild_rank(result.cut))
        y += _HEADING + (layout.height + 14 if groups else 2)
    canvas.rule(y)
    canvas.height = y = y + 2
    if result.melds:
        layout = CardLayout.fit(table_groups(result.melds), 170, largest=40)
        canvas.band(y, layout.height + 16, FELT_DARK)
        layout.draw(canvas, y + 8, look.four_colour)
        canvas.height += layout.height + 16
    return canvas


def _groups(result: Result, game: Game, seat: int, look: Look) -> list[CardGroup]:
    """A hand as it is shown. A card laid off appears in both hands, with the other's mark."""
    if seat in result.dropped:
        return []
    hand = result.hands[seat]
    explains = hand.penalty != result.points[seat] and seat not in result.unopened
    groups = hand_groups(hand, game.needs_pure_run, look.number(hand.penalty) if explains else "")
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


def _draw_heading(canvas: Canvas, result: Result, seat: int, top: int, look: Look) -> None:
    won, points, y = seat == result.winner, result.points[seat], top + _HEADING // 2
    canvas.band(top, _HEADING, PLATE if won else NIGHT)
    absent = not result.hands[seat].melds and not result.hands[seat].unmelded and not won
    bonus = f"{look.number(points - result.bonus)} + {look.number(result.bonus)}"
    signs = (
        (won, widgets.symbol("winner", 34, GOLD)),
        (seat == result.knocker, widgets.symbol("knock", 26, MIST)),
        (seat in result.dropped or absent, widgets.symbol("out", 24, MIST)),
        (seat in result.unopened, widgets.symbol("locked", 24, MIST)),
        (won and result.doubled, widgets.text(f"×{look.number(2)}", 18, GOLD)),
        (won and result.bonus, widgets.text(bonus, 18, GOLD)),
    )
    x = draw_player(canvas, seat, look, MARGIN + 4, y, room=160)
    if word := widgets.words(look.absence(seat), 110):
        x = canvas.put(word, x + 10, y).right
    for shown, sign in signs:
        if shown:
            x = canvas.put(sign, x + 10, y).right


def _draw_score(
    canvas: Canvas, result: Result, game: Game, seat: int, y: int, look: Look, *, with_total: bool
) -> None:
    won, points, x = seat == result.winner, result.points[seat], WIDTH - MARGIN
    if with_total:
        canvas.put(widgets.text(look.number(result.totals[seat]), 20), x - 66, y)
        x = canvas.put(widgets.symbol("on", 18, MIST), x - 76, y, 1).x
    good = won or (points < 0 if game.lowest_wins else points > 0)
    colour = MINT if good else CORAL if points else MIST
    canvas.put(widgets.pill(look.number(points, plus=True), 38, colour), x - 8, y, 1)
