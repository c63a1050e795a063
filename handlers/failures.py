"""One piece of work failing must not stop the rest."""

import logging
import traceback
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager

from handlers import metrics
from rummy.storage.database import Clock, Unavailable

log = logging.getLogger("rummy")

_MAX_BACKOFF_SECONDS = 3600


def log_error(where: str, error: BaseException, subject: object = "") -> None:
    """Log the error's type and place, but not its text, which could quote a hand or a name."""
    metrics.ERRORS.labels(where).inc()
    work = f"{where} {subject}".rstrip()
    if isinstance(error, Unavailable):
        log.warning("%s: the database is unavailable: %s", work, error)
        return
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", work, type(error).__name__, frames.rstrip())


@contextmanager
def suppress_and_log(where: str, subject: object = "") -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log_error(where, error, subject)


class Backoff:
    """A table whose work keeps failing waits twice as long each time, so as not to fill the log."""

    def __init__(self, where: str, clock: Clock) -> None:
        self._where, self._clock = where, clock
        self._failing: dict[int, tuple[float, float]] = {}
        """When each table first failed, and when it may be tried again."""

    def is_waiting(self, table: int) -> bool:
        return table in self._failing and self._clock() < self._failing[table][1]

    @contextmanager
    def attempt(self, table: int) -> Iterator[None]:
        try:
            yield
            self._failing.pop(table, None)
        except Exception as error:
            log_error(self._where, error, f"at table {table}")
            if not isinstance(error, Unavailable | BrokenExecutor):  # no fault of this table's
                now = self._clock()
                since, _ = self._failing.get(table, (now, now))
                self._failing[table] = since, now + min(now - since, _MAX_BACKOFF_SECONDS)
