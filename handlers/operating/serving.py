"""Opening everything that the bot needs, and running it until it is told to stop."""

import asyncio
import faulthandler
import gc
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from urllib.parse import urlsplit

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import translator_for
from handlers.intake.polling import Polling
from handlers.intake.webhook import Webhook
from handlers.operating import ownership
from handlers.operating.app import App
from handlers.operating.config import Config, OperatorError
from handlers.operating.web import listen
from handlers.support.failures import log
from handlers.telegram.client import Client, connect
from handlers.telegram.errors import ApiError, BadToken, NotFound, TransientError
from handlers.telegram.transport import UNTRUSTED
from rummy.storage.database import Unavailable, describe, open_database, sole_user

_LAST_SECONDS = 20
"""A stop that takes longer has hung. The process then prints where, and exits."""
_RETRY_SECONDS = (1, 2, 4, 8)
"""The waits between tries to reach Telegram at the start. The last one repeats."""
_TRIES_PER_WARNING = 30


class _Unreachable(OperatorError):
    """Telegram gave no answer, and may give one later."""


async def serve(config: Config, ready: Callable[[], None] = lambda: None) -> None:
    """Returns after SIGTERM or Ctrl-C, at whatever stage. Raises `OperatorError`."""
    running = asyncio.create_task(_open_and_run(config, ready))

    def stop() -> None:
        if not running.cancelling():  # a second signal must not cut the clean-up short
            log.info("stopping")
            faulthandler.dump_traceback_later(_LAST_SECONDS, exit=True)
            running.cancel()

    for each in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels anyway
            asyncio.get_running_loop().add_signal_handler(each, stop)
    with suppress(asyncio.CancelledError):
        await running
    log.info("stopped")


async def _open_and_run(config: Config, ready: Callable[[], None]) -> None:
    async with AsyncExitStack() as stack:
        api = await _wait_for_telegram(stack, config)
        if not config.webhook_url:
            await _refuse_to_poll_beside_a_webhook(api)
        try:
            stack.enter_context(sole_user(config.database_url))
            db = await stack.enter_async_context(open_database(config.database_url))
            await db.run(partial(ownership.claim, api.bot.bot))
        except Unavailable as cause:
            raise unusable_database(cause) from None
        hook = (
            Webhook(api, config.webhook_url, config.webhook_secret, db.clock)
            if config.webhook_url
            else None
        )
        app = App(
            db,
            api,
            hook or Polling(api),
            ephemeral=config.ephemeral,
            keep_days=config.keep_days,
            owner=config.owner,
        )
        if config.listen:
            await stack.enter_async_context(
                listen(app, hook, *config.listen, public=config.public_port)
            )
        log.info("Games are kept in %s", describe(config.database_url))
        log.info("@%s is running (%s)", api.bot.username, "webhook" if hook else "long polling")
        prepare_to_serve(api.bot.username)
        ready()
        await app.run()


async def _wait_for_telegram(stack: AsyncExitStack, config: Config) -> Client:
    """A machine that has just booted may have no network yet, so this never gives up."""
    tries = 0
    while True:
        try:
            return await stack.enter_async_context(connect_to_telegram(config))
        except _Unreachable as problem:
            if tries % _TRIES_PER_WARNING == 0:
                log.warning("%s The bot keeps trying.", problem)
        await asyncio.sleep(_RETRY_SECONDS[min(tries, len(_RETRY_SECONDS) - 1)])
        tries += 1


async def _refuse_to_poll_beside_a_webhook(api: Client) -> None:
    with suppress(ApiError):  # polls cannot harm a webhook, and they log the conflict
        if url := (await api.ping()).url:
            raise OperatorError(
                f"@{api.bot.username} takes its updates by a webhook at {urlsplit(url).hostname}, "
                "so this copy will not poll. Use another bot's token; or, to switch on purpose, "
                "stop the webhook's workers and run `rummy-bot delete-webhook`."
            )


def prepare_to_serve(bot: str) -> None:
    """Load the catalogues and tune the garbage collector, so that neither stalls play later."""
    for language in LANGUAGES:  # parsing a catalogue takes a tenth of a second
        translator_for(language)
        translator_for(language, bot)
    gc.set_threshold(20_000)  # a press makes thousands of objects, and hardly any cycle
    gc.freeze()  # or each full collection would walk the libraries


@asynccontextmanager
async def connect_to_telegram(config: Config) -> AsyncIterator[Client]:
    async with AsyncExitStack() as stack:
        try:
            api = await stack.enter_async_context(
                connect(config.token, config.api_url, config.proxy)
            )
        except (BadToken, NotFound):
            raise OperatorError(
                "Telegram refused RUMMY_TOKEN. Copy it again from @BotFather (/mybots, API Token)."
            ) from None
        except ApiError as cause:
            kind = _Unreachable if isinstance(cause, TransientError) else OperatorError
            advice = _network_advice(config, cause)
            raise kind(f"Cannot reach {config.api_host} ({cause}). {advice}") from None
        yield api


def _network_advice(config: Config, cause: ApiError) -> str:
    if UNTRUSTED in str(cause):
        return (
            "Check this machine's date. If your network signs certificates itself, set "
            "SSL_CERT_FILE to its authority's file."
        )
    if config.proxy:
        return f"Check that the proxy in {config.proxy_setting} is running."
    return "Check the network and RUMMY_API_URL. If it is blocked, set RUMMY_PROXY."


def unusable_database(cause: Unavailable) -> OperatorError:
    return OperatorError(f"Cannot use the database: {cause}. Check RUMMY_DATABASE_URL.")
