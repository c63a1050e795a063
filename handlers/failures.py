"""One piece of work failing must not stop the rest."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from handlers import metrics
from rummy.store.database import Unavailable

log = logging.getLogger("rummy")


def report(where: str, error: BaseException, subject: object = "") -> None:
    """Log the error's type and place, but not its text, which could quote a hand or a name."""
    metrics.ERRORS.labels(where).inc()
    if isinstance(error, Unavailable):
        log.warning("%s %s: the database is unavailable: %s", where, subject, error)
        return
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s %s: %s\n%s", where, subject, type(error).__name__, frames.rstrip())


@contextmanager
def contained(where: str, subject: object = "") -> Iterator[None]:
    try:
        yield
    except Exception as error:
        report(where, error, subject)
