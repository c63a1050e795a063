"""`rummy-bot doctor`, and its checks of the settings, the network and the webhook."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from handlers.jobs.troubles import RECENT
from handlers.operating import validation
from handlers.operating.config import Config, OperatorError
from handlers.operating.database_checks import CheckResult, check_database
from handlers.operating.serving import connect_to_telegram
from handlers.operating.settings import Settings
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError

_INLINE_ON = "Inline mode: on, so people can open a table in any chat."
_INLINE_OFF = (
    "Inline mode: off, so invitations go by link. To let people play in any chat, send /setinline "
    "to @BotFather, and restart the bot."
)


async def check_everything(settings: Settings) -> list[CheckResult]:
    """A bad setting stops only the checks that need it."""
    found: list[CheckResult] = []

    @contextmanager
    def noting_a_bad_setting() -> Iterator[None]:
        try:
            yield
        except OperatorError as problem:
            if (fault := CheckResult(False, str(problem))) not in found:
                found.append(fault)

    owner, ephemeral = None, True
    with suppress(OperatorError):  # `config` reports it
        owner = validation.owner(settings.owner)
        ephemeral = validation.ephemeral(settings.ephemeral)
    with noting_a_bad_setting():
        found += [each async for each in check_telegram(settings.telegram_config())]
    with noting_a_bad_setting():
        settings.config()
    with noting_a_bad_setting():
        found += await check_database(
            settings.database_to_run_on(), settings.token, owner, ephemeral
        )
    return found


async def check_telegram(config: Config) -> AsyncIterator[CheckResult]:
    try:
        async with connect_to_telegram(config) as api:
            yield CheckResult(True, f"Network: {config.api_host} answers.")
            yield CheckResult(True, f"Token: it belongs to @{api.bot.username}.")
            yield await _check_webhook(api, config.webhook_url)
            yield CheckResult(True, _INLINE_ON if api.bot.supports_inline_queries else _INLINE_OFF)
    except OperatorError as problem:
        yield CheckResult(False, str(problem))


async def _check_webhook(api: Client, wanted: str | None) -> CheckResult:
    try:
        info = await api.ping()
    except ApiError as error:
        return CheckResult(False, f"Webhook: Telegram would not say ({error}). Try again.")
    if _is_recent(info.last_synchronization_error_date):
        return CheckResult(
            False, "Updates: the Bot API server was cut off from Telegram just now. Try later."
        )
    if not info.url:
        state = "not set yet; `rummy-bot run` sets it" if wanted else "none, so the bot polls"
        return CheckResult(True, f"Webhook: {state}.")
    if not wanted:
        return CheckResult(
            False,
            "Webhook: one is set, so this copy cannot poll. Stop any other copy of the bot, and "
            "run `rummy-bot delete-webhook`.",
        )
    if info.url != wanted:
        return CheckResult(
            False,
            "Webhook: Telegram sends updates to an address other than RUMMY_WEBHOOK_URL. "
            "Stop any other copy of the bot; `rummy-bot run` then takes them over.",
        )
    if _is_recent(info.last_error_date):
        return CheckResult(
            False,
            f"Webhook: Telegram could not deliver ({info.last_error_message}). Check that the "
            "bot is running, and that your HTTPS proxy forwards to RUMMY_LISTEN.",
        )
    return CheckResult(True, f"Webhook: set, with {info.pending_update_count} updates waiting.")


def _is_recent(error: datetime | None) -> bool:
    return error is not None and time.time() - error.timestamp() < RECENT
