"""A checked copy of the SQLite file for each of the last seven days."""

from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

from rummy.storage import copying

KEPT_DAYS = 7
GONE_WITHIN_DAYS = KEPT_DAYS + 1
"""What people are promised. The extra day allows for an erasure that runs past midnight."""

_DATED = "????-??-??.db"


def folder_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.backups")


def rotate(file: Path, now: datetime, give_up: Callable[[], bool]) -> None:
    """Delete the backups that have expired, and make today's unless it exists."""
    folder = folder_of(file)
    folder.mkdir(0o700, exist_ok=True)
    for draft in folder.glob(f"{_DATED}{copying.DRAFT}*"):
        draft.unlink()
    # Age alone decides, so that erased people leave the backups even while new ones fail.
    expired = _name(now - timedelta(days=KEPT_DAYS))
    for old in folder.glob(f"{_DATED}*"):  # with any log that opening a backup has left beside it
        if old.name[: len(expired)] <= expired:
            old.unlink()
    if not (today := folder / _name(now)).exists():
        copying.copy_file(file, today, give_up)


def _name(day: datetime) -> str:
    return f"{day:%Y-%m-%d}.db"
