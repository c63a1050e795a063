"""Keeping the daily backups of a SQLite file, in a thread so that play does not wait."""

import asyncio
import threading
from datetime import UTC, datetime
from functools import partial

from handlers.support.failures import Incident, incidents
from handlers.support.poller import repeat
from rummy.storage import daily_backups
from rummy.storage.database import Database, Unavailable

EVERY = 3600
_FIRST_AFTER = 60


async def run(db: Database) -> None:
    await repeat("backup", partial(once, db), EVERY, _FIRST_AFTER)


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
