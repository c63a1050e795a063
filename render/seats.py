"""The players, in a table: whose turn it is, the totals, and what is known of each hand."""

from render import widgets
from render.canvas import Box, Canvas
from render.card_faces import CHIP, chip
from render.sprites import Sprite
from render.theme import ASH, CORAL, GOLD, IVORY, LAPIS, MINT, MIST, NIGHT, Look
from render.widgets import LINE
from rummy.games import OpenTable
from rummy.state import Phase, View

_NAME = 136
"""The most that a name may take, with a computer's sign."""
_ROBOT = 22
_CHIP_STEP = CHIP[0] + 2
_SCORE, _CARDS, _LAST = 74, 62, 124
"""The widths of the columns after the name."""


def draw_seats(canvas: Canvas, view: View, box: Box, look: Look, *, in_play: bool = True) -> None:
    """Without `in_play`, the rows leave out all that a turn changes."""

    def put(sprite: Sprite, x: int, y: int, align: float = 0.5) -> None:
        """`x` counts from the side on which the reader begins."""
        if look.rtl:
            canvas.put(sprite, box.right - x, y, 1 - align)
        else:
            canvas.put(sprite, box.x + x, y, align)

    def put_row(sprites: list[Sprite], x: int, y: int, gap: int) -> None:
        for sprite in sprites:
            put(sprite, x, y, 0)
            x += sprite.image.width + gap

    counts = in_play and isinstance(view.game, OpenTable)
    last = (min(_LAST, box.width // 3) - 20 * bool(view.game.threshold)) if in_play else 0
    names = box.width - _SCORE - _CARDS * counts - last
    score, cards, end = names + _SCORE // 2, names + _SCORE + _CARDS // 2, box.width - last // 2 - 4
    height = min(44, (box.height - LINE) // view.seats)
    top = box.middle - (height * view.seats - LINE) // 2
    turn = view.turn if in_play and view.phase != Phase.ENDED else None

    y = top - LINE // 2
    if turn is not None:
        put_row(_whose_turn(view, turn, names - 10, look), 8, y, 4)
    put(widgets.label(look.say("score"), _SCORE - 4, ASH), score, y)
    if counts:
        put(widgets.label(look.say("cards"), _CARDS - 4, ASH), cards, y)
    known = [_known(view, seat, last - 8, look) if in_play else [] for seat in range(view.seats)]
    if any(known):
        heading = look.say("opened" if view.game.threshold else "took")
        put(widgets.label(heading, last - 8, ASH), end, y)

    for seat in range(view.seats):
        row = Box(box.x, top + seat * height, box.width, height)
        if seat == turn:
            canvas.panel(row, LAPIS)
        y = row.middle
        put_row(_nameplate(view, seat, names - 10, look), 8, y, 5)
        put(widgets.label(look.number(view.totals[seat]), _SCORE, GOLD, 18), score, y)
        if counts:
            put(widgets.label(look.number(view.hand_sizes[seat]), _CARDS, IVORY, 17), cards, y)
        across = sum(each.image.width + 2 for each in known[seat])
        put_row(known[seat], end - across // 2 + 1, y, 2)
        canvas.background = NIGHT


def draw_player(canvas: Canvas, seat: int, look: Look, x: int, y: int, room: int = _NAME) -> int:
    """The seat's mark, and its name if that can be drawn. Returns where they end."""
    x = canvas.put(widgets.seat_mark(seat, 22), x, y).right
    player = look.player(seat)
    if player.computer:
        x = canvas.put(widgets.symbol("computer", _ROBOT, MIST), x + 6, y).right
        room -= _ROBOT + 6
    if name := widgets.words(player.name, room):
        x = canvas.put(name, x + 5, y).right
    return x


def _whose_turn(view: View, turn: int, room: int, look: Look) -> list[Sprite]:
    if turn == view.seat:
        return [widgets.label(look.say("your-turn"), room, GOLD)]
    word = widgets.label(look.say("turn"), room, GOLD)
    name = widgets.name(look.player(turn).name, room - word.image.width - 4, GOLD)
    return [word, name or widgets.seat_mark(turn, 18)]


def _nameplate(view: View, seat: int, room: int, look: Look) -> list[Sprite]:
    """The seat's mark and name, and then that a computer plays it."""
    player, mark = look.player(seat), widgets.seat_mark(seat, 18)
    after = [widgets.symbol("computer", 20, MIST)] if player.computer else []
    if absence := look.absence(seat):
        after = [widgets.label(absence, room // 2 - 10, CORAL, 13)]
    room -= sum(each.image.width + 5 for each in (mark, *after))
    name = widgets.name(look.say("you") if seat == view.seat else player.name, room)
    return [mark, *([name] if name else []), *after]


def _known(view: View, seat: int, room: int, look: Look) -> list[Sprite]:
    """The last column. Where the taken cards do not fit, the oldest give way to their number."""
    if seat in view.out:
        return [widgets.label(look.say("out"), room, CORAL)]
    if view.game.threshold:  # a card that is taken goes onto the table in the same turn
        opened = seat in view.opened
        return [
            widgets.label(look.say("yes" if opened else "not-yet"), room, MINT if opened else ASH)
        ]
    taken = () if seat == view.seat else view.taken_by(seat)
    more = []
    if len(taken) * _CHIP_STEP - 2 > room + 2:
        hidden = len(taken) - (room - 34) // _CHIP_STEP
        taken, more = taken[hidden:], [widgets.text(look.number(hidden, plus=True), 12, ASH)]
    return [*more, *(chip(card, look.four_colour, view.wild) for card in taken)]
