"""Every screen of random matches fits Telegram's limits, in both languages."""

from itertools import product
from random import Random

import pytest

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import length, plain, translator_for
from handlers.screens.context import ScreenContext
from handlers.screens.current import page_for
from handlers.screens.lobby import OPTIONS
from handlers.screens.setup import setup_page
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Ephemeral, Group
from rummy import Match, Setup
from rummy.games import GAMES
from rummy.moves import Undo
from rummy.tables import timers
from rummy.tables.config import LENGTHS, PACES, TableConfig
from rummy.tables.public import Seat, TableKind
from rummy.tables.table import Table
from rummy.tables.view import view_table

PANELS = ["", "", "more", "resign", "knock", "drop", "discard JK", "plays all 3", "plays JK 0"]
TABLE_ID = 10**9


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_fits_telegrams_limits(game):
    rng, count = Random(game), max(GAMES[game].seats)
    seats = [Seat(10**15 + i, "🂡" * 16, wants_end=True, opened=True) for i in range(count)]
    table = Table(TABLE_ID, TableKind.GROUP, GAMES[game], 40, seats=seats, group=-1)
    table.match = Match.start(Setup(seed=game, game=game, seats=count))
    for _ in range(250):
        match = table.match
        timers.restart(table, 0, touched=False)
        for seat in (None, match.turn or 0):
            id = -1 if seat is None else seats[seat].person
            reader = Profile(id, language=rng.choice([*LANGUAGES]))
            view, panel = view_table(table, id, 0), rng.choice(PANELS)
            at = Ephemeral(-1, id) if id > 0 else Group(id)
            context = ScreenContext(
                view, reader, at, "bot", 0, pictures=rng.random() < 0.5, panel=panel
            )
            check(page_for(context))
        if match.over:
            break
        if match.turn is None:
            table.match = match.next_round()
        else:
            moves = [m for m in match.game.moves(match.view(match.turn)) if m != Undo()]
            plays = [m for m in moves if str(m).startswith(("lay", "add", "swap"))]
            table.match = match.apply(match.turn, rng.choice(plays or moves[:2] * 9 + moves))[0]


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_the_set_up_and_the_lobby_fit_at_every_size_length_and_pace(game):
    for count, rounds, pace, language in product(game.seats, LENGTHS, PACES, LANGUAGES):
        config, t = TableConfig(game, count, "medium", pace, rounds), translator_for(language)
        seats = [Seat(10**15 + i, "🂡" * 16, opened=True) for i in range(count)]
        table = Table(TABLE_ID, TableKind.GROUP, game, pace, seats=seats, rounds=rounds)
        view, reader = view_table(table, None, 0), Profile(-1, language=language)
        for panel in ("", OPTIONS):
            check(setup_page(t, config, 1, "f" * 8, options=bool(panel)))
            check(page_for(ScreenContext(view, reader, Group(-1), "bot", 0, panel=panel)))


def check(page):
    assert 0 < length(plain(page.text)) <= 1024
    assert sum(map(len, page.keyboard)) <= 100
    for row in page.keyboard:
        assert 1 <= len(row) <= 7
        assert all(button.url or len(button.data.encode()) <= 64 for button in row)
