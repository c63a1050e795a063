"""The daily deal's calendar, which is UTC everywhere."""

from datetime import UTC, date, datetime

from rummy.storage.transaction import DAY


def day_of(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).date().isoformat()


def is_day(text: str) -> bool:
    """Whether `day_of` could have given this text."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return False
    return day.isoformat() == text and date(1970, 1, 1) <= day < date(3000, 1, 1)


def until_tomorrow(now: float) -> float:
    return DAY - now % DAY
