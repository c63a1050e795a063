"""Keeping the daily backups of a SQLite file, in a thread so that play does not wait."""

import asyncio
import threading
from datetime import UTC, datetime

from handlers.support.failures import Incident, incidents, suppress_and_log
from rummy.storage import daily_backups
from rummy.storage.database import Database, Unavailable

_FIRST_AFTER, _EVERY = 60, 3600


async def run(db: Database) -> None:
    await asyncio.sleep(_FIRST_AFTER)
    while True:
        with suppress_and_log("backup"):
            await once(db)
        await asyncio.sleep(_EVERY)


async def once(db: Database) -> None:
    if db.file is None:
        return
    cancelled, now = threading.Event(), datetime.fromtimestamp(db.clock(), UTC)
    try:
        await asyncio.to_thread(daily_backups.rotate, db.file, now, cancelled.is_set)
    except (OSError, Unavailable) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        incidents.report(Incident.ERROR, f"the daily backup failed: {cause}")
    finally:
        cancelled.set()  # or a bot that is stopping would wait for the whole copy
