"""Every screen of random matches fits Telegram's limits, in both languages."""

from random import Random

import pytest

from handlers.screens import story
from handlers.screens.pages import page_for
from handlers.screens.scene import Scene, panel_step
from handlers.words import LANGUAGES, length, plain
from rummy import Match, Setup
from rummy.games import GAMES
from rummy.moves import Undo
from rummy.store.lanes import Lane
from rummy.store.profiles import Profile
from rummy.store.screens import Display
from rummy.tables import timers
from rummy.tables.table import Kind, Seat, Table

PANELS = ["", "", "more", "resign", "knock", "drop", "discard JK", "plays all 3", "plays JK 0"]
TABLE_ID = 10**9


@pytest.mark.parametrize("game", GAMES)
def test_screens_fit(game):
    rng, count = Random(game), max(GAMES[game].seats)
    seats = [Seat(10**15 + i, "🂡" * 16, wants_end=True) for i in range(count)]
    table = Table(TABLE_ID, Kind.GROUP, game, 40, seats=seats, chat=-1)
    table.match = Match.start(Setup(seed=game, game=game, seats=count))
    for _ in range(250):
        match = table.match
        timers.restart(table, 0, touched=False)
        for seat in (None, match.turn or 0):
            lane = Lane(-1, 0 if seat is None else seats[seat].person)
            reader = Profile(lane.receiver or -1, language=rng.choice([*LANGUAGES]))
            display = Display(panel=rng.choice(PANELS), step=panel_step(table, seat))
            scene = Scene(table, reader, lane, "bot", 0, rng.random() < 0.5, display)
            check(page_for(scene))
            assert length(story.discards(scene.words, scene.view)) <= 200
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
