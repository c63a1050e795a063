"""Checks of the token, the network, the webhook and the database. They change nothing."""

import os
import time
from collections.abc import AsyncIterator
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import inspect, text

from handlers.jobs import overdue
from handlers.jobs.heartbeat import SILENCE, last_beat
from handlers.operating import ownership
from handlers.operating.config import Config, StartupError
from handlers.operating.serving import connect_to_telegram, unusable_database
from handlers.storage import incident_counts
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError
from rummy.storage import schema
from rummy.storage.database import Damaged, Database, Unavailable, sqlite_url
from rummy.storage.migrate import NewerDatabase, check_revision, is_current
from rummy.storage.transaction import Transaction

_RECENT = 600
_LISTED = 10
_INLINE_ON = "Inline mode: on, so people can open a table in any chat."
_INLINE_OFF = (
    "Inline mode: off, so invitations go by link. To let people play in any chat, send /setinline "
    "to @BotFather, and restart the bot."
)


class CheckResult(NamedTuple):
    ok: bool
    text: str


async def check_telegram(config: Config) -> AsyncIterator[CheckResult]:
    try:
        async with connect_to_telegram(config) as api:
            yield CheckResult(True, f"Network: {config.api_host} answers.")
            yield CheckResult(True, f"Token: it belongs to @{api.bot.username}.")
            yield await _check_webhook(api, config.webhook_url)
            yield CheckResult(True, _INLINE_ON if api.bot.supports_inline_queries else _INLINE_OFF)
    except StartupError as problem:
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
    return error is not None and time.time() - error.timestamp() < _RECENT


async def check_database(address: str, token: str = "") -> CheckResult:
    try:
        if absent := _absent_file(address):
            return absent
        database = Database(address)
        try:
            if await database.run(lambda tx: is_current(tx.connection)):
                await database.run(database.clock.catch_up)
            return await database.run(partial(_inspect, token.partition(":")[0]))
        finally:
            await database.close()
    except Damaged as cause:
        return CheckResult(False, f"Database: it is damaged ({cause}), so restore a backup.")
    except (Unavailable, NewerDatabase) as cause:
        return CheckResult(False, str(unusable_database(Unavailable(cause))))
    except StartupError as problem:
        return CheckResult(False, str(problem))


def _absent_file(address: str) -> CheckResult | None:
    url = sqlite_url(address)
    if url is None or (file := Path(url.database or "").absolute()).exists():
        return None
    folder = next(parent for parent in file.parents if parent.exists())
    if folder.is_dir() and os.access(folder, os.W_OK):
        return CheckResult(True, f"Database: `rummy-bot run` will create {file}.")
    raise Unavailable(f"nothing can be created in {folder}")


def _inspect(bot_id: str, tx: Transaction) -> CheckResult:
    check_revision(tx.connection)
    if tx.connection.dialect.name == "sqlite" and tx(text("PRAGMA quick_check")).scalar() != "ok":
        raise Unavailable("the file is damaged, so restore a backup")
    usable = "Database: it opens, and this release can use it."
    migrated = set(schema.metadata.tables) <= set(inspect(tx.connection).get_table_names())
    if migrated and bot_id.isdecimal():
        ownership.check(int(bot_id), tx)
    if migrated and (counts := incident_counts.today(tx)):
        listed = (
            f"\n        {each.times} × {each.kind}: {each.detail}" for each in counts[:_LISTED]
        )
        usable += f" Today's incidents:{''.join(listed)}\n     "
    if not (migrated and (late := overdue.find(tx))):
        return CheckResult(True, usable.rstrip())
    work = f"Work is overdue ({', '.join(late)})"
    if tx.now - last_beat(tx) >= SILENCE:
        return CheckResult(True, f"{usable} {work}, as the bot is stopped or cut off.")
    return CheckResult(
        False, f"{work}, though the bot is running. Look for errors in its log, and restart it."
    )
