"""Every screen of random matches fits Telegram's limits, in both languages."""

from random import Random

import pytest

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import length, plain
from handlers.outbox.destinations import Destination
from handlers.outbox.screens import ScreenState
from handlers.profiles import Profile
from handlers.screens import captions
from handlers.screens.context import ScreenContext, panel_step
from handlers.screens.current import page_for
from rummy import Match, Setup
from rummy.games import GAMES
from rummy.moves import Undo
from rummy.tables import timers
from rummy.tables.table import Seat, Table, TableKind

PANELS = ["", "", "more", "resign", "knock", "drop", "discard JK", "plays all 3", "plays JK 0"]
TABLE_ID = 10**9


@pytest.mark.parametrize("game", GAMES)
def test_screens_fit(game):
    rng, count = Random(game), max(GAMES[game].seats)
    seats = [Seat(10**15 + i, "🂡" * 16, wants_end=True) for i in range(count)]
    table = Table(TABLE_ID, TableKind.GROUP, game, 40, seats=seats, chat=-1)
    table.match = Match.start(Setup(seed=game, game=game, seats=count))
    for _ in range(250):
        match = table.match
        timers.restart(table, 0, touched=False)
        for seat in (None, match.turn or 0):
            destination = Destination(-1, 0 if seat is None else seats[seat].person)
            reader = Profile(destination.receiver or -1, language=rng.choice([*LANGUAGES]))
            display = ScreenState(panel=rng.choice(PANELS), step=panel_step(table, seat))
            context = ScreenContext(
                table, reader, destination, "bot", 0, rng.random() < 0.5, display
            )
            check(page_for(context))
            assert length(captions.discards(context.translator, context.view)) <= 200
        if match.over:
            break
        if match.turn is None:
            table.match = match.next_round()
        else:
            moves = [m for m in match.game.moves(match.view(match.turn)) if m != Undo()]
            plays = [m for m in moves if str(m).startswith(("lay", "add", "swap"))]
            table.match = match.apply(match.turn, rng.choice(plays or moves[:2] * 9 + moves))[0]


def check(page):
    assert 0 < length(plain(page.text)) <= 1024
    assert sum(map(len, page.keyboard)) <= 100
    for row in page.keyboard:
        assert 1 <= len(row) <= 8
        assert all(button.url or len(button.data.encode()) <= 64 for button in row)
