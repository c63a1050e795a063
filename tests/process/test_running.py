"""The running program: played, killed, stopped, watched and copied."""

import asyncio
import re
import signal

import aiohttp
import psutil
import pytest

from tests.e2e.playing import cards_on, hand_of
from tests.postgres import free_port
from tests.process.playing import finish_turn, press, start_match
from tests.process.program import PATIENCE, Program


async def test_kill_9_loses_no_move_and_leaves_no_worker(tg, bot, file):
    ana = tg.person("Anastasia")
    await bot.start()
    await start_match(ana)
    held = cards_on(await press(ana, "Stock"))
    workers = psutil.Process(bot.process.pid).children()
    assert workers
    await bot.kill()
    assert await bot.ended() == -signal.SIGKILL  # it returns once the workers have gone too

    await bot.start()
    (regroup,) = (each for each in hand_of(ana).buttons if each.data.startswith("sort:"))
    assert sorted(cards_on(await press(ana, regroup))) == sorted(held)
    await finish_turn(ana)
    assert await bot.stop() == 0

    logs = "\n".join(bot.lines)
    assert "table 1 (solo, rummy): started" in logs and bot.lines[-1].endswith("stopped")
    assert not re.search(f"Anastasia|{ana.id}|[♠♥♦♣]|discard |ERROR|Traceback", logs)
    assert file.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_during_start_up_is_a_clean_stop(tg, bot, how):
    gate = tg.hold("getMe")
    await bot.launch()
    await tg.until(lambda: gate.hits, PATIENCE)
    bot.process.send_signal(how)
    assert await bot.ended() == 0
    assert [line.split()[-1] for line in bot.lines] == ["stopping", "stopped"]


async def test_a_stop_while_the_workers_are_starting_leaves_no_error(bot):
    await bot.start()
    assert await bot.stop() == 0
    assert [line.split()[-1] for line in bot.lines[2:]] == ["stopping", "stopped"]


async def test_sigterm_lets_a_call_under_way_finish_so_that_it_is_not_sent_twice(tg, bot):
    ana = tg.person("Ana")
    await bot.start()
    gate = tg.hold("sendMessage")
    ana.say("/help")
    await tg.until(lambda: gate.hits, PATIENCE)
    bot.process.terminate()
    await bot.says("stopping")
    gate.release()
    assert await bot.ended() == 0
    await bot.start()
    await start_match(ana)
    assert len([each for each in ana.sees() if each.from_bot and "/daily" in each.text]) == 1


async def test_a_live_database_is_backed_up_and_moved_and_play_carries_on(tg, bot, postgres):
    ana, url = tg.person("Ana"), postgres.new_database()
    await bot.start()
    await start_match(ana)
    await press(ana, "Stock")
    assert await bot.run("backup", "copy.db") == (0, "Saved copy.db.\n", "")
    refused = await bot.run("move-database", url)
    assert refused.code == 1 and "stop the bot first" in refused.err
    await bot.kill()
    await bot.ended()

    moved = await bot.run("move-database", url, database_url="sqlite:///copy.db")
    assert moved.code == 0 and "RUMMY_DATABASE_URL" in moved.out
    await bot.start(database_url=url)
    await finish_turn(ana)


async def test_two_workers_start_together_and_one_plays_on_when_the_other_stops(
    tg, bot, postgres, tmp_path
):
    ports = free_port(), free_port()
    hook = f"http://127.0.0.1:{ports[0]}/hook"
    bot.settings |= {"database_url": postgres.new_database(), "webhook_url": hook}
    async with Program(tmp_path, **bot.settings) as other, aiohttp.ClientSession() as client:
        await asyncio.gather(bot.start(listen=ports[0]), other.start(listen=ports[1]))
        ana = tg.person("Ana")
        await start_match(ana)
        await press(ana, "Stock")
        async with client.get(f"http://127.0.0.1:{ports[0]}/metrics") as reply:
            metrics = await reply.text()
        assert 'rummy_updates_total{outcome="done"} 3.0' in metrics
        assert str(ana.id) not in metrics and "sandbox-token" not in metrics
        assert await other.stop() == 0
        await finish_turn(ana)
