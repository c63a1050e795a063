import io

import httpx
import pytest
from PIL import Image
from telegram import Bot
from telegram.request import HTTPXRequest

from sandbox import Telegram, serve


@pytest.fixture(autouse=True)
def _durations_as_timedeltas(monkeypatch):
    """Without this, python-telegram-bot warns at every 429."""
    monkeypatch.setenv("PTB_TIMEDELTA", "1")


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now

    async def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def tg(clock):
    return Telegram(clock=clock, sleep=clock.sleep)


@pytest.fixture
async def url(tg):
    async with serve(tg) as url:
        yield url


@pytest.fixture(scope="session")
def certificates():
    """Loading them for each client would take most of the suite's time."""
    return httpx.create_ssl_context()


@pytest.fixture
async def bot(tg, url, certificates):
    request = HTTPXRequest(httpx_kwargs={"verify": certificates, "trust_env": False})
    async with Bot(tg.token, f"{url}/bot", request=request, get_updates_request=request) as bot:
        yield bot


@pytest.fixture
def ana(tg):
    """She has written to the bot, and the bot has read it."""
    ana = tg.person("Ana")
    ana.say("/start")
    tg.updates.confirm(tg.last_update_id)
    return ana


@pytest.fixture
def bo(tg):
    return tg.person("Bo", language="fa")


@pytest.fixture
def group(tg, ana, bo):
    return tg.group("Friends", members=[ana, bo], admins=[ana])


@pytest.fixture
def picture():
    def picture(colour="green"):
        content = io.BytesIO()
        Image.new("RGB", (80, 60), colour).save(content, "PNG")
        return content.getvalue()

    return picture
