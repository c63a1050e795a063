"""`rummy-bot doctor --live`: running the live check beside the bot, which is started if need be."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from handlers.i18n.languages import DEFAULT_LANGUAGE
from handlers.i18n.translator import plain, translator_for
from handlers.operating import ownership
from handlers.operating.config import Config
from handlers.operating.live_check import PATIENCE, LiveCheck, Sleep
from handlers.operating.serving import connect_to_telegram, serve, unusable_database
from handlers.screens.live_check import report
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError
from rummy.storage.clock import SHARE_SECONDS, shared_time
from rummy.storage.database import Unavailable, open_as_it_is, open_database, sole_user, sqlite_url

Echo = Callable[[str], None]

_UNTAKEN_SECONDS = 4


async def run_live_check(config: Config, echo: Echo) -> bool:
    """Returns whether the check passed. Raises `OperatorError`."""
    try:
        async with connect_to_telegram(config) as api:
            if await is_running(config.database_url):
                echo("The bot is running, so the check goes through it.")
                return await _check(config, api, echo)
            echo(
                "No bot is running on this database. Unless one runs elsewhere, it starts a few "
                "seconds after you open the link, and stops with the check.\n"
                "If the chat says that the step is over, one does run elsewhere: run this there."
            )
            return await _check_with_own_bot(config, api, echo)
    except Unavailable as cause:
        raise unusable_database(cause) from None


async def is_running(address: str, sleep: Sleep = asyncio.sleep) -> bool:
    """A bot holds a lock on its SQLite file. On PostgreSQL, each worker keeps storing its time."""
    if sqlite_url(address):
        try:
            with sole_user(address):
                return False
        except Unavailable:
            return True
    async with open_as_it_is(address) as db:
        before = await db.run(shared_time, durable=False)
        await sleep(3 * SHARE_SECONDS)
        return await db.run(shared_time, durable=False) != before


async def until_updates_go_untaken(api: Client, sleep: Sleep = asyncio.sleep) -> None:
    """Wait for proof that no bot runs on another database either. A poll would take its updates."""
    seconds, last = 0, 0
    while seconds < _UNTAKEN_SECONDS:
        await sleep(1)
        with suppress(ApiError):
            waiting = (await api.ping()).pending_update_count
            seconds, last = seconds + 1 if 0 < last <= waiting else 0, waiting


async def _check_with_own_bot(config: Config, api: Client, echo: Echo) -> bool:
    """It is the whole bot, so players who write meanwhile are served as usual."""

    async def run_bot() -> None:
        await until_updates_go_untaken(api)
        await serve(config)

    with sole_user(config.database_url):
        async with open_database(config.database_url):
            pass  # this creates or migrates it
    bot, check = asyncio.create_task(run_bot()), asyncio.create_task(_check(config, api, echo))
    try:
        await asyncio.wait([bot, check], return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in (check, bot):
            task.cancel()
            await asyncio.wait([task])
    if not bot.cancelled():
        bot.result()  # raises whatever kept it from starting
    return not check.cancelled() and check.result()


async def _check(config: Config, api: Client, echo: Echo) -> bool:
    def show_link(link: str) -> None:
        echo(f"Open this link on your phone. It works once, within {PATIENCE // 60} minutes.")
        echo(f"\n    {link}\n")
        echo("The verdict will appear here. If the bot does not answer, run `rummy-bot doctor`.\n")

    async with open_as_it_is(config.database_url) as db:
        await db.run(partial(ownership.check, api.bot.id), durable=False)
        check = LiveCheck(db, api)
        await check.run(show_link)
    echo(plain(report(translator_for(DEFAULT_LANGUAGE), check.findings)))
    return check.findings.verdict.passed
