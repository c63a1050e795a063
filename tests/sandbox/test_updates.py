import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, Conflict, Forbidden

from sandbox import Answer
from sandbox.webhook import TICK_SECONDS


async def test_an_update_is_repeated_until_it_is_confirmed(tg, bot, ana):
    ana.say("/play")
    assert await bot.get_updates() == await bot.get_updates()
    assert tg.pending == 1
    assert not await bot.get_updates(offset=tg.last_update_id + 1)
    assert tg.pending == 0


async def test_a_second_poller_ends_the_first(bot, ana):
    polls = [asyncio.create_task(bot.get_updates(timeout=30)) for _ in range(2)]
    (first,), (second,) = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    assert isinstance(first.exception(), Conflict)
    ana.say("/play")
    assert (await second)[0].message.text == "/play"


async def test_presses_expire_long_before_messages(bot, ana, clock):
    ana.press(ana.say("/play"), data="late")
    clock.now += 151
    assert [bool(update.message) for update in await bot.get_updates()] == [True]


async def test_a_press_is_answered_once_and_within_fifteen_seconds(bot, ana, clock):
    markup = InlineKeyboardMarkup.from_row(
        [InlineKeyboardButton(text, callback_data=text) for text in ("10♥", "0♥")]
    )
    await bot.send_message(ana.id, "hand", reply_markup=markup)
    press, late = ana.press(ana.sees()[-1], "0♥"), ana.press(ana.sees()[-1], "10")
    first, second = [update.callback_query for update in await bot.get_updates()]
    assert (first.data, second.data) == ("0♥", "10♥")
    with pytest.raises(BadRequest, match=r"(?i)too_long"):
        await first.answer("x" * 201)
    await first.answer("Not your turn", show_alert=True)
    assert await press.answer() == Answer("Not your turn", alert=True)
    with pytest.raises(BadRequest, match="too old"):
        await first.answer()
    clock.now += 16
    with pytest.raises(BadRequest, match="too old"):
        await second.answer()
    assert not late.answered


async def test_an_answer_can_open_the_private_chat(tg, bot, group, bo):
    press = bo.press(bo.say("table", group), data="hand")
    for url in ["https://example.org", f"https://t.me/{tg.username}?start=no!"]:
        with pytest.raises(BadRequest, match=r"(?i)url_invalid"):
            await bot.answer_callback_query(press.id, url=url)
    await bot.answer_callback_query(press.id, url=f"https://t.me/{tg.username}?start=t-7")
    assert not bo.sees()
    with pytest.raises(Forbidden, match="initiate"):
        await bot.send_message(bo.id, "too early")
    bo.tap_start()
    assert (await bot.get_updates())[-1].message.text == "/start t-7"
    await bot.send_message(bo.id, "your hand")


async def test_a_webhook_gets_its_secret_and_is_retried(tg, bot, ana):
    received = []

    async def hook(request):
        secret = request.headers["X-Telegram-Bot-Api-Secret-Token"]
        received.append((secret, (await request.json())["message"]["text"]))
        return web.Response(status=500 if len(received) == 1 else 200)

    app = web.Application()
    app.router.add_post("/", hook)
    async with TestServer(app) as server:
        await bot.set_webhook(str(server.make_url("/")), secret_token="hush")
        with pytest.raises(Conflict, match="webhook is active"):
            await bot.get_updates()
        ana.say("/play")
        await tg.until(lambda: tg.pending == 0)
    assert received == [("hush", "/play")] * 2
    assert "500" in (await bot.get_webhook_info()).last_error_message
    await bot.delete_webhook()
    assert not await bot.get_updates()


async def test_a_refused_update_backs_off_ahead_of_its_chats_others(tg, bot, ana, bo, clock):
    began, tried, taken = clock.now, [], []

    async def hook(request):
        text = (await request.json())["message"]["text"]
        if text == "/poison":
            tried.append(clock.now - began)
            return web.Response(status=400)
        taken.append(text)
        return web.Response()

    app = web.Application()
    app.router.add_post("/", hook)
    async with TestServer(app) as server:
        await bot.set_webhook(str(server.make_url("/")))
        for person, text in [(ana, "/poison"), (ana, "/behind"), (bo, "/elsewhere")]:
            person.say(text)
        await tg.until(lambda: len(tried) == 2 and tg.pending == 2)
        for seconds in (2, 4, 8, 16, 32, 64, 120):
            clock.now += min(seconds, 60) - 1
            await asyncio.sleep(2 * TICK_SECONDS)
            clock.now += seconds - min(seconds, 60) + 1
            await tg.until(lambda: tg.webhook.last_error["last_error_date"] == int(clock.now))
        assert (tried, taken) == ([0, 0, 2, 6, 14, 30, 62, 126, 246], ["/elsewhere"])
        assert (await bot.get_webhook_info()).pending_update_count == 2


async def test_a_webhook_must_be_on_this_machine(bot):
    # No update is waiting, so nothing would be sent even if these were accepted.
    for url in ["https://bot.invalid/", "http://127.0.0.1@bot.invalid/", "nonsense"]:
        with pytest.raises(BadRequest, match="webhook"):
            await bot.set_webhook(url)


async def test_an_answer_with_a_text_never_opens_its_url(tg, bot, group, ana):
    url = f"https://t.me/{tg.username}?start=t-7"
    for text, last in [("Look in private", "/start"), (None, "/start t-7")]:
        press = ana.press(ana.say("table", group), data="hand")
        await bot.answer_callback_query(press.id, text, url=url)
        assert ana.sees()[-1].text == last
