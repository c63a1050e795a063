"""The daily deal's calendar, which is UTC everywhere. A day is its ISO date."""

from collections.abc import Container
from datetime import UTC, date, datetime, timedelta

from rummy.storage.transaction import DAY

_GRACE = 3600
"""A deal that was begun in time may be finished for this long after midnight."""
_SATURDAY = 5


def day_of(now: float) -> str:
    """The day whose deal is dealt now."""
    return datetime.fromtimestamp(now, UTC).date().isoformat()


def open_day(now: float) -> str:
    """The earliest day that has not closed. Until 01:00 that is yesterday."""
    return day_of(now - _GRACE)


def closes_at(day: str) -> float:
    return datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp() + DAY + _GRACE


def is_closed(day: str, now: float) -> bool:
    return now >= closes_at(day)


def shifted(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def week_of(day: str) -> str:
    """The Saturday on which this day's week begins."""
    return shifted(day, -((date.fromisoformat(day).weekday() - _SATURDAY) % 7))


def days_of(week: str) -> list[str]:
    return [shifted(week, n) for n in range(7)]


def streak(played: Container[str], today: str) -> int:
    """How many days in a row have been played. Today does not break it until it is over."""
    last, length = today if today in played else shifted(today, -1), 0
    while shifted(last, -length) in played:
        length += 1
    return length


def is_day(text: str) -> bool:
    """Whether `day_of` could have given this text."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return False
    return day.isoformat() == text and date(1970, 1, 1) <= day < date(3000, 1, 1)


def until_tomorrow(now: float) -> float:
    return DAY - now % DAY
