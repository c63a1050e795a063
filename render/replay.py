"""One moment of a finished round, with every hand face up.

The picture's height depends only on the game and the seats, so the buttons under it stay put.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from render import widgets
from render.canvas import MARGIN, WIDTH, Box, Canvas
from render.card_faces import back, face
from render.card_layout import CardGroup, CardLayout, hand_groups
from render.piles import draw_melds, draw_progress, melds_room
from render.result import HEADING, draw_heading, draw_score, result_groups
from render.seats import draw_player
from render.sprites import Sprite
from render.theme import (
    ASH,
    CREAM,
    FELT,
    FELT_DARK,
    GOLD,
    IVORY,
    LAPIS,
    MINT,
    MIST,
    NIGHT,
    TRACK,
    Look,
)
from render.widgets import LINE
from rummy.cards import Card, Cards, rank_name
from rummy.games import Game, OpenTable
from rummy.melds import Arrangement
from rummy.record.frames import Frame
from rummy.state import View

_BAR = 5
_PILES, _PILE = 76, 48
_PADDING = 6
_ONE_LINE, _TWO_LINES = 70, 170
"""The room for a hand's cards."""
_MORE_TABLE = 28
"""With this much more than a live picture gives them, four lines of melds fit."""


def replay_picture(round: Sequence[Frame], at: int, look: Look) -> bytes:
    return replay_canvas(round, at, look).jpeg()


def replay_canvas(round: Sequence[Frame], at: int, look: Look) -> Canvas:
    frame, view = round[at], round[at].view
    table_room = melds_room(view) + _MORE_TABLE if isinstance(view.game, OpenTable) else 0
    room = _TWO_LINES if view.seats == 2 and not table_room else _ONE_LINE
    # Cards keep one size through the round, so that only those that were played seem to move.
    card = min(
        CardLayout.fit(_groups(each, seat), room).card
        for each in round
        for seat in range(view.seats)
    )

    canvas = Canvas()
    y = draw_progress(canvas, look)
    canvas.band(y, _BAR, TRACK)
    done = WIDTH * at // max(1, len(round) - 1)
    canvas.fills.append((Box(WIDTH - done if look.rtl else 0, y, done, _BAR), GOLD))
    y = _draw_piles(canvas, view, y + _BAR, look)
    for seat in range(view.seats):
        _draw_heading(canvas, frame, seat, y, look)
        canvas.background = FELT
        layout = CardLayout.fit(_groups(frame, seat), room, largest=card)
        y += HEADING + _PADDING
        layout.draw(canvas, y + (room - layout.height) // 2, look.four_colour, view.wild)
        y += room + _PADDING // 2
    if table_room:
        draw_melds(canvas, replace(view, draft=frame.events), y, table_room, look)
    canvas.height = y + table_room
    return canvas


@lru_cache(maxsize=1024)
def arranged(game: Game, hand: Cards, cut: Card | None) -> Arrangement:
    """A turn changes one hand, and each step looks at the whole round, so most calls repeat."""
    return game.arrange(hand, cut)


def hand_points(view: View, hand: Cards) -> int:
    """What a hand would cost. On an open table, melds that are still in the hand count too."""
    if isinstance(view.game, OpenTable):
        return view.game.rules.count(hand)
    return arranged(view.game, hand, view.cut).penalty


def _groups(frame: Frame, seat: int) -> list[CardGroup]:
    game = frame.view.game
    if frame.result and seat not in frame.result.dropped:
        return result_groups(frame.result, game, seat)
    groups = hand_groups(arranged(game, frame.hands[seat], frame.view.cut))
    if new := _kept(frame, seat):
        last = max(at for at, group in enumerate(groups) if new in group.cards)
        groups[last] = replace(groups[last], lit=(new,))
    return groups


def _kept(frame: Frame, seat: int) -> Card | None:
    """The card that the seat got in this turn, unless it has left the hand again."""
    if seat != frame.seat or not frame.got:
        return None
    (card,) = frame.got
    named = sum(each.cards.count(card) for each in frame.events)
    return card if named == 1 and card in frame.hands[seat] else None


def _draw_piles(canvas: Canvas, view: View, top: int, look: Look) -> int:
    """Each pile beside its name. Returns where they end."""
    canvas.band(top, _PILES, FELT_DARK)
    empty, y = widgets.slot(_PILE, ASH), top + _PILES // 2

    def face_up(card: Card | None) -> Sprite:
        return face(card, _PILE, look.four_colour, view.wild) if card else empty

    stock = back(_PILE) if view.stock_size else empty
    piles = [
        (stock, [look.say("stock"), look.say("stock-left", n=view.stock_size)]),
        (face_up(view.top), [look.say("discard")]),
    ]
    if view.wild:
        wild = look.say("wild-rank", rank=rank_name(view.wild))
        piles.append((face_up(view.cut), [look.say("wild"), wild]))
    for at, (card, words) in enumerate(piles):
        x = canvas.put(card, WIDTH * (2 * at + 1) // (2 * len(piles)) - 70, y).right + MARGIN
        for row, line in enumerate(words):
            middle = y + LINE * row - LINE * (len(words) - 1) // 2
            canvas.put(widgets.label(line, 110, IVORY if row else ASH), x, middle)
    return top + _PILES


def _draw_heading(canvas: Canvas, frame: Frame, seat: int, top: int, look: Look) -> None:
    view, y, right = frame.view, top + HEADING // 2, WIDTH - MARGIN
    active = frame.result.winner if frame.result else frame.seat
    canvas.band(top, HEADING, LAPIS if seat == active else NIGHT)
    if frame.result:
        right = draw_score(canvas, frame.result, view.game, seat, y, look, with_total=True)
        draw_heading(canvas, frame.result, seat, y, right, look)
        return
    x = draw_player(canvas, seat, look, MARGIN + 4, y, room=160) + 2 * MARGIN
    if seat in view.out:
        canvas.put(widgets.label(look.say("out"), 150, MIST), right, y, 1)
        return
    points = hand_points(view, frame.hands[seat])
    kind = "replay-in-hand" if isinstance(view.game, OpenTable) else "replay-penalty"
    cost = widgets.label(look.say(kind, points=points), 170, IVORY if points else MINT)
    right = canvas.put(cost, right, y, 1).x - MARGIN
    if _kept(frame, seat):
        canvas.put(widgets.label(look.say("replay-new"), right - x, CREAM, 14), x, y)
