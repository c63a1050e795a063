import aiohttp
import pytest
from telegram import BotCommandScopeAllGroupChats
from telegram.error import BadRequest

from sandbox import Telegram, serve


@pytest.fixture
async def client(url):
    async with aiohttp.ClientSession(url) as client:
        yield client


async def test_a_wrong_token_and_an_unknown_method_are_refused(tg, client):
    assert (await client.post("/bot1:wrong/getMe")).status == 401
    assert (await client.post(f"/bot{tg.token}/sendDice")).status == 404


async def test_forms_and_json_decode_alike(tg, client, ana):
    method = f"/bot{tg.token}/sendMessage"
    params = {"chat_id": ana.id, "text": "123", "disable_notification": True}
    await client.post(method, json=params)
    await client.post(method, data={name: str(value) for name, value in params.items()})
    assert [(call.status, call.params) for call in tg.calls] == [(200, params)] * 2
    assert (await client.post(method, json=[])).status == 400
    assert (await client.post(method, data={"reply_markup": "{"})).status == 400


async def test_other_sites_are_refused(tg, client):
    for headers in [
        {"Host": "site.invalid"},
        {"Origin": "http://site.invalid"},
        {"Sec-Fetch-Site": "cross-site"},
    ]:
        assert (await client.get(f"/bot{tg.token}/getMe", headers=headers)).status == 403


async def test_a_busy_port_is_an_os_error(url):
    with pytest.raises(OSError):
        async with serve(Telegram(), port=int(url.rpartition(":")[2])):
            pass


async def test_the_menu_goes_by_scope_and_then_by_language(tg, bot, group, ana, bo):
    await bot.set_my_commands([("play", "Play")])
    await bot.set_my_commands([("play", "بازی")], language_code="fa")
    await bot.set_my_commands([("table", "Table")], BotCommandScopeAllGroupChats())
    menus = [
        tg.bot_settings.menu(*place) for place in [(ana, ana.chat), (bo, bo.chat), (bo, group)]
    ]
    assert [menu[0]["description"] for menu in menus] == ["Play", "بازی", "Table"]
    with pytest.raises(BadRequest):
        await bot.set_my_commands([("Play", "Capitals")])
