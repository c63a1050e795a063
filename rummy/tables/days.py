"""The daily deal's calendar, which is UTC everywhere."""

import re
from datetime import UTC, datetime

from rummy.storage.transaction import DAY


def day_of(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).date().isoformat()


def is_day(text: str) -> bool:
    return re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text) is not None


def until_tomorrow(now: float) -> float:
    return DAY - now % DAY
