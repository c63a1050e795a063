"""`doctor --live` as a real process. tests/e2e/test_live_check.py has its verdicts."""

from tests.process.program import PATIENCE


async def test_with_no_bot_running_the_check_serves_players_and_prints_its_verdict(bot, tg):
    operator, player = tg.person("Ana"), tg.person("Ben")
    player.say("/help")
    await bot.launch("doctor", "--live")
    link = (await bot.says("https://t.me/")).strip()
    await tg.until(lambda: any(message.from_bot for message in player.sees()), PATIENCE)

    tg.fail(400, method="sendMessage", times=None, description="NO_SUCH_LUCK")
    operator.open_link(link)
    operator.tap_start()
    assert await bot.ended() == 1
    printed = "\n".join(bot.lines)
    assert "no_such_luck" in printed.lower() and "Not ready for players" in printed
    assert "Traceback" not in printed
