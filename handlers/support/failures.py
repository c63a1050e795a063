"""Logging and counting failures, so that the bot can carry on without hiding any."""

import logging
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

from handlers.support import metrics
from handlers.support.rate_limits import RateLimit
from rummy.storage.clock import Clock
from rummy.storage.database import Damaged, Unavailable

log = logging.getLogger("rummy")

_ROOT = Path(__file__).parents[2]
_MAX_BACKOFF_SECONDS = 3600
_LOG_SECONDS = 300


class Incident(StrEnum):
    REFUSAL = "refusal"
    """Telegram refused a call, or did not answer it."""
    FALLBACK = "fallback"
    """Something could not be shown in the usual way, and was shown in another."""
    ERROR = "error"
    """A bug, a deadlock or a damaged database."""


class Incidents:
    """Incidents are counted in memory first, since the database may be what has failed."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.unsaved: Counter[tuple[Incident, str]] = Counter()
        self._lines = RateLimit(time.monotonic, burst=1, interval=_LOG_SECONDS)

    def report(self, kind: Incident, detail: str) -> None:
        """Count an incident, and log it at most once in five minutes. `detail` must name nobody."""
        self.unsaved[kind, detail] += 1
        if self._lines.allows(hash(detail)):
            log.warning("%s: %s", kind, detail)


incidents = Incidents()


def log_error(where: str, error: BaseException, subject: object = "") -> None:
    """Log the error's type and place, but not its text, which could quote a hand or a name."""
    metrics.ERRORS.labels(where).inc()
    work = f"{where} {subject}".rstrip()
    if isinstance(error, Unavailable):
        log.warning("%s: the database is unavailable: %s", work, error)
    elif isinstance(error, Damaged):
        incidents.report(Incident.ERROR, f"{where}: the database is damaged, so restore a backup")
    else:
        incidents.unsaved[Incident.ERROR, f"{where}: {type(error).__name__}{_place(error)}"] += 1
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s: %s\n%s", work, type(error).__name__, frames.rstrip())


def _place(error: BaseException) -> str:
    """The last line of the bot's own code that the error passed through."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        file = Path(frame.f_code.co_filename)
        if any(file.is_relative_to(_ROOT / folder) for folder in ("handlers", "rummy", "render")):
            return f" at {file.relative_to(_ROOT).as_posix()}:{line}"
    return ""


@contextmanager
def suppress_and_log(where: str, subject: object = "") -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log_error(where, error, subject)


class Backoff:
    """Failing work waits as long as it has been failing, up to an hour, to spare the log."""

    def __init__(self, where: str, clock: Clock) -> None:
        self._where, self._clock = where, clock
        self._failing: dict[object, tuple[float, float]] = {}
        """When the work on each table or cup first failed, and when it may be tried again."""

    def is_waiting(self, subject: object) -> bool:
        return subject in self._failing and self._clock() < self._failing[subject][1]

    @contextmanager
    def attempt(self, subject: object) -> Iterator[None]:
        try:
            yield
            self._failing.pop(subject, None)
        except Exception as error:
            log_error(self._where, error, f"at {subject}")
            if not isinstance(error, Unavailable | BrokenExecutor):  # not this table's fault
                now = self._clock()
                since, _ = self._failing.get(subject, (now, now))
                self._failing[subject] = since, now + min(now - since, _MAX_BACKOFF_SECONDS)
