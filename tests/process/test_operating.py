"""The operator's commands, beside a running bot; and a database that another bot owns."""

import json

from sandbox import Telegram, serve
from tests.e2e.playing import cards_on, hand_of
from tests.process.playing import finish_turn, own_turn, press, start_match
from tests.process.program import PATIENCE


async def test_commands_work_while_the_bot_runs_and_a_second_bot_does_not(tg, bot, file):
    missing = await bot.run("stats")
    assert missing.code == 1 and "no database" in missing.err and not file.exists()
    ana = tg.person("Ana")
    await bot.start(keep_days=30)
    await start_match(ana)
    today = json.loads((await bot.run("stats", "--json")).out)["today"]
    assert today["people"] == today["games"]["rummy"]["begun"] == 1
    assert "Active people" in (await bot.run("stats")).out
    assert (await bot.run("block", "ana")).out.startswith(f"Blocked {ana.id} (Ana")
    assert (await bot.run("notice", "Back", "at", "9")).code == 0
    second = await bot.run("run")
    assert (second.code, second.err.count("\n")) == (1, 1) and "another rummy-bot" in second.err
    ana.say("/play")
    await ana.chat.until(lambda: "Back at 9" in ana.sees()[-1].text, PATIENCE)


async def test_another_bots_token_is_refused_until_the_games_are_moved_to_it(tg, bot):
    class Renewed(Telegram):
        token = f"{tg.token}-renewed"

    class Other(Telegram):
        token = "7000000002:another-bot"

    ana = tg.person("Ana")
    await bot.start()
    await start_match(ana)
    held = cards_on(await press(ana, "Stock"))
    await bot.stop()
    async with serve(Renewed()) as url:
        await bot.start(api_url=url, token=Renewed.token)
        await bot.stop()
    async with serve(other := Other()) as url:
        bot.settings |= {"api_url": url, "token": other.token}
        refused = await bot.run("run")
        assert (refused.code, refused.err.count("\n")) == (1, 1) and "change-bot" in refused.err
        assert {call.method for call in other.calls} == {"getMe", "getWebhookInfo"}
        checked = await bot.run("doctor")
        assert checked.code == 1 and "change-bot" in checked.out.splitlines()[-1]
        assert "Open tables: 1" in (await bot.run("change-bot")).out
        await bot.start()
        ana = other.person("Ana", id=ana.id)
        ana.say("/start")
        assert cards_on(await own_turn(ana)) == held and "group" not in hand_of(ana).text
        await finish_turn(ana)
        assert not [call for call in other.calls if call.method == "deleteMessage"]
