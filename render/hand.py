"""A player's own picture: the table above, the hand below."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from render import widgets
from render.canvas import MARGIN, WIDTH, Box, Canvas
from render.card_layout import meld_statuses
from render.hand_order import Rows, hand_rows, meld_places, melded_rows, row_count
from render.piles import HEADER, STRIP, draw_header, draw_melds, draw_progress, melds_room
from render.seats import draw_seats
from render.theme import CREAM, FELT, GOLD, IVORY, LAPIS, MINT, NIGHT, Look
from render.trays import LABEL, Tray, card_width, draw_trays
from render.widgets import MeldStatus
from rummy.cards import without
from rummy.games import OpenTable
from rummy.melds import Arrangement, Meld
from rummy.state import Phase, View

_GAP = 4
_CARD = {False: (76, 80), True: (104, 114)}
"""The most that a card takes, by whether the reader wants large ones."""
_SQUAT = 0.7
"""The share of that height which an open table leaves it."""


def hand_picture(view: View, look: Look, *, shows_table: bool = True) -> bytes:
    """A hand is drawn at every press, so only the larger, open tables are worth optimizing."""
    return hand_canvas(view, look, shows_table=shows_table).jpeg(
        optimize=isinstance(view.game, OpenTable)
    )


def shown_arrangement(view: View) -> Arrangement:
    """The melds that Declare would use if it is legal, and otherwise the best of the whole hand."""
    spare = view.game.spare(view) if view.my_turn and view.phase == Phase.DISCARD else None
    return view.game.arrange(without(view.hand, spare) if spare else view.hand, view.cut)


def hand_canvas(view: View, look: Look, *, shows_table: bool = True) -> Canvas:
    """Without `shows_table`, the picture leaves out all that other players' turns change."""
    best, open_table = shown_arrangement(view), isinstance(view.game, OpenTable)
    large = look.large
    rows = melded_rows(view, best, large) if look.grouped else hand_rows(view, False, large)
    width, height = _CARD[large]
    width = min(width, card_width(max(map(len, rows))))
    height = round(height * _SQUAT) if open_table else height
    pitch = height + LABEL + _GAP
    # The height is that of a full hand, so that the buttons below stay put. A row that the hand
    # no longer needs goes to the melds on the table.
    spare_rows = row_count(view.game.hand_size(view.seats) + 1, large) - len(rows)
    room = melds_room(view) + spare_rows * pitch if open_table else 0

    canvas = Canvas()
    y = draw_progress(canvas, look)
    if shows_table:
        y = draw_header(canvas, view, y, look)
        y = draw_melds(canvas, view, y, room, look) if open_table else y
    else:
        canvas.band(y, HEADER + room, NIGHT)
        draw_seats(canvas, view, Box(WIDTH // 5, y, WIDTH * 3 // 5, HEADER), look, in_play=False)
        y += HEADER + room
    canvas.band(y, STRIP + 2, LAPIS)
    canvas.rule(y)
    if view.hand:
        words, good = _worth(view, best, look)
        heading = widgets.label(words, WIDTH - 2 * MARGIN, MINT if good else IVORY)
        canvas.put(heading, WIDTH // 2, y + 2 + STRIP // 2, 0.5)
    canvas.background = FELT
    y += STRIP + 2 + _GAP
    for trays in _trays(view, rows, best, look):
        draw_trays(canvas, trays, y, (width, height), look.four_colour, view.wild)
        y += pitch
    canvas.height = y if open_table else y + max(0, spare_rows) * pitch
    return canvas


def _worth(view: View, best: Arrangement, look: Look) -> tuple[str, bool]:
    """What the hand would cost or, until it has opened, what it holds; and whether that is good."""
    game = view.game
    if not isinstance(game, OpenTable):
        return look.say("penalty", points=best.penalty), not best.penalty
    held = game.towards_opening(view)
    if held is None:
        return look.say("in-hand", points=game.rules.count(view.hand)), False
    if held >= game.threshold:
        return look.say("can-open", points=held, needed=game.threshold), True
    return look.say("to-open", points=held, needed=game.threshold), False


def _trays(view: View, rows: Rows, best: Arrangement, look: Look) -> Iterator[list[Tray]]:
    """Each row's groups: its melds, its loose cards, and any card that needs a word of its own."""
    slots = [card for row in rows for card in row]
    melds = meld_statuses(best, view.game.needs_pure_run)
    owners = meld_places(slots, [meld for meld, _ in melds])
    declaring = len(best.melded) + len(best.unmelded) < len(view.hand)
    drawn = [at for at, card in enumerate(slots) if card is not None and card == view.drawn]
    new = max(drawn, default=None)

    def group(at: int) -> int | str:
        """A meld's index, or the key of the word for a card that is in none."""
        if slots[at] is None:
            return "empty"
        if at in owners:
            return owners[at]
        if declaring:
            return "spare"
        if view.my_turn and slots[at] == view.barred:
            return "barred"
        return "new" if at == new else "loose"

    places = iter(range(len(slots)))
    groups = [
        [(key, list(run)) for key, run in groupby([next(places) for _ in row], group)]
        for row in rows
    ]
    pieces = Counter(key for row in groups for key, _ in row)

    def tray(key: int | str, run: list[int]) -> Tray:
        cards, lit = [slots[at] for at in run], run.index(new) if new in run else None
        if isinstance(key, str):
            return Tray(
                cards, look.say(key), lit=lit, ink=CREAM if key in ("loose", "empty") else GOLD
            )
        meld, status = melds[key]
        if pieces[key] > 1:  # a number ties the pieces together
            return Tray(cards, look.say("part", kind=meld.kind, n=key + 1), status, lit)
        return Tray(cards, _meld_name(meld, status, lit is not None, look), status, lit)

    return ([tray(key, run) for key, run in row] for row in groups)


def _meld_name(meld: Meld, status: MeldStatus, has_new: bool, look: Look) -> str:
    name = look.say("pure-run" if status == MeldStatus.PURE else meld.kind)
    if status == MeldStatus.PENDING:
        return look.say("pending", meld=name)
    return look.say("with-new", meld=name) if has_new else name
