"""The end of a round: every hand face up, with its points and the new totals."""

from dataclasses import replace

from render import widgets
from render.canvas import MARGIN, WIDTH, Canvas
from render.card_layout import CardGroup, CardLayout, hand_groups, table_groups
from render.seats import draw_player
from render.theme import CORAL, CREAM, FELT, FELT_DARK, GOLD, MINT, MIST, NIGHT, PLAIN, PLATE, Look
from render.widgets import MeldStatus
from rummy.games import Game
from rummy.melds import as_meld
from rummy.state import Result

HEADING = 44
_TOTAL = 116
"""The least room for a total and its word, so that the points stand in a column."""


def result_picture(result: Result, game: Game, look: Look = PLAIN, *, final: bool = False) -> bytes:
    """A `final` picture leaves the totals to the standings under it."""
    return result_canvas(result, game, look, final=final).jpeg()


def result_canvas(result: Result, game: Game, look: Look, *, final: bool = False) -> Canvas:
    hands = [result_groups(result, game, seat) for seat in range(len(result.hands))]
    room = 200 if len(hands) == 2 and not result.melds else 76
    card = min(CardLayout.fit(groups, room).card for groups in hands)
    canvas, y = Canvas(), 0
    for seat, groups in enumerate(hands):
        canvas.band(y, HEADING, PLATE if seat == result.winner else NIGHT)
        middle, right = y + HEADING // 2, WIDTH - MARGIN
        if not final or result.number > 1:  # a first round's points are the totals
            right = draw_score(canvas, result, game, seat, middle, look, with_total=not final)
        draw_heading(canvas, result, seat, middle, right, look)
        canvas.background = FELT
        layout = CardLayout.fit(groups, room, largest=card)
        layout.draw(canvas, y + HEADING + 8, look.four_colour, game.wild_rank(result.cut))
        y += HEADING + (layout.height + 14 if groups else 2)
    canvas.rule(y)
    canvas.height = y = y + 2
    if result.melds:
        layout = CardLayout.fit(table_groups(result.melds), 170, largest=40)
        canvas.band(y, layout.height + 16, FELT_DARK)
        layout.draw(canvas, y + 8, look.four_colour)
        canvas.height += layout.height + 16
    return canvas


def result_groups(result: Result, game: Game, seat: int) -> list[CardGroup]:
    """A hand as it is shown. A card laid off appears in both hands, in gold."""
    if seat in result.dropped:
        return []
    hand = result.hands[seat]
    groups = hand_groups(hand)
    if gone := tuple(lay.card for lay in hand.laid_off):
        groups.insert(len(hand.melds), CardGroup(gone, MeldStatus.PENDING, gone))
    if seat == result.knocker:
        for theirs in result.hands:
            for lay in theirs.laid_off:
                group = groups[lay.meld]
                meld = as_meld((*group.cards, lay.card), game.rules)
                assert meld, "a lay-off extends its meld"
                lit = (*group.lit, lay.card)
                groups[lay.meld] = replace(group, cards=meld.cards, lit=lit)
    return groups


def draw_heading(canvas: Canvas, result: Result, seat: int, y: int, right: int, look: Look) -> None:
    """The name, and how the round ended for it, in the room left of `right`."""
    won = seat == result.winner
    absent = not result.hands[seat].melds and not result.hands[seat].unmelded and not won
    notes = (
        (look.absence(seat), look.absence(seat), CORAL),
        (seat == result.knocker, look.say("knocked"), MIST),
        (result.hands[seat].laid_off, look.say("laid-off"), CREAM),
        (seat in result.dropped, look.say("dropped"), MIST),
        (absent and seat not in result.dropped, look.say("out"), MIST),
        (seat in result.unopened, look.say("unopened"), MIST),
        (won and result.doubled, look.say("doubled"), GOLD),
        (won and result.bonus, look.say("bonus", points=result.bonus), GOLD),
    )
    signs = [widgets.symbol("winner", 34, GOLD)] if won else []
    signs += [widgets.label(words, 130, ink, 14) for shown, words, ink in notes if shown]
    room = right - MARGIN - 40 - sum(sign.image.width + 8 for sign in signs)
    x = draw_player(canvas, seat, look, MARGIN + 4, y, room=max(40, min(160, room)))
    for sign in signs:
        x = canvas.put(sign, x + 8, y).right


def draw_score(
    canvas: Canvas, result: Result, game: Game, seat: int, y: int, look: Look, *, with_total: bool
) -> int:
    """Returns where it begins."""
    won, points, x = seat == result.winner, result.points[seat], WIDTH - MARGIN
    if with_total:
        total = widgets.text(look.number(result.totals[seat]), 20)
        word = widgets.label(look.say("total"), 60, MIST, 14)
        for sprite in (word, total) if look.rtl else (total, word):
            x = canvas.put(sprite, x, y, 1).x - 5
        x = min(x, WIDTH - _TOTAL)
    good = won or (points < 0 if game.lowest_wins else points > 0)
    colour = MINT if good else CORAL if points else MIST
    return canvas.put(widgets.pill(look.number(points, plus=True), 38, colour), x - 8, y, 1).x
