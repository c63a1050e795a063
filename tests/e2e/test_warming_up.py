"""While the hard player is being compiled, or cannot be."""

import threading

import pytest

from handlers.commands import analysis
from handlers.i18n.translator import translator_for
from rummy import players
from tests.e2e.playing import start_solo, take_turn
from tests.e2e.test_coaching import finish_badly, press


@pytest.fixture
def compilation(lite, monkeypatch):
    """It holds the workers until it is set, as the real one does for half a minute."""
    done = threading.Event()
    monkeypatch.setattr(players, "warm", done.wait)
    monkeypatch.setattr(analysis, "PATIENCE", 0)
    lite.app._analysis_pool.warm = False
    yield done
    done.set()


async def test_solve_answers_while_the_workers_are_still_warming_up(lite, compilation):
    ana = lite.tg.person("Ana")
    assert (await lite.say(ana, "/solve 4♠ 5♠ 6♠ K♣")).photo


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_a_hint_asked_during_warm_up_arrives_once_and_is_deleted_after_the_move(
    lite, compilation, language
):
    ana, t = lite.tg.person("Ana"), translator_for(language)
    await start_solo(lite, ana)
    await lite.say(ana, "/settings")
    await press(lite, ana, f"language:{language}")
    await lite.say(ana, "/hand")
    for _ in range(2):
        answer = await lite.tap(ana, t.plain("button-hint"), settle=False)
        assert answer.text == t.plain("hint-coming")
    compilation.set()
    await lite.settle()
    (hint,) = (each for each in ana.sees() if "💡" in each.text)
    alert = await lite.tap(ana, t.plain("button-hint"))
    assert alert.alert and alert.text == hint.text
    await press(lite, ana, f"move:1:{(await lite.table()).match.step}:draw")
    await lite.catch_up()
    assert hint not in ana.sees()


async def test_a_hint_is_never_sent_once_the_player_has_moved(lite, compilation):
    ana = lite.tg.person("Ana")
    await start_solo(lite, ana)
    await lite.tap(ana, "Hint", settle=False)
    await lite.tap(ana, "Stock", settle=False)
    sent = len(lite.tg.calls)
    compilation.set()
    await lite.catch_up()
    assert "sendMessage" not in [call.method for call in lite.tg.calls[sent:]]


async def test_a_review_asked_during_warm_up_arrives_afterwards(lite, compilation):
    ana = lite.tg.person("Ana")
    await finish_badly(lite, ana, "classic")
    before = len(ana.sees())
    assert "will come" in (await lite.tap(ana, "Review", settle=False)).text
    compilation.set()
    await lite.catch_up()
    assert ana.sees()[before].photo


async def test_computers_play_without_workers_that_cannot_start_and_a_hint_says_so(
    lite, monkeypatch
):
    def refuse(*_):
        raise OSError("Cannot allocate memory")

    ana, lite.errors_expected = lite.tg.person("Ana"), True
    for pool in (lite.app._computer_pool, lite.app._analysis_pool):
        pool.warm = False
        monkeypatch.setattr(pool, "open", refuse)
    await start_solo(lite, ana)
    await take_turn(lite, ana)
    table = await lite.table()
    assert table.seats[1].own_turns + table.seats[1].absent_turns and table.turn == 0
    await lite.tap(ana, "Hint")
    assert ana.sees()[-1].text == translator_for("en").plain("refused-try-again")
