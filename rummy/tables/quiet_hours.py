"""The hours of each day in which a person wants no sound."""

from dataclasses import dataclass

from rummy.storage.transaction import DAY
from rummy.tables.days import day_of

HOUR = 3600
_FURTHEST_AHEAD = 13 * HOUR
"""A clock that seems further ahead of UTC than New Zealand's is behind it."""


@dataclass(frozen=True)
class QuietHours:
    utc_offset: int
    """The minutes by which the person's clock is ahead of UTC, modulo a day."""
    start: int
    end: int
    """Hours on that clock. Someone who wants no quiet hours has `start` equal to `end`."""

    def begun_for(self, moment: float) -> float | None:
        """The seconds since the quiet hours began, or None if `moment` is outside them."""
        since = (moment + 60 * self.utc_offset - self.start * HOUR) % DAY
        return since if since < (self.end - self.start) % 24 * HOUR else None


def local_day(moment: float, quiet: QuietHours | None) -> str:
    """The date on the person's clock, or in UTC if they have not told the bot their time."""
    ahead = 60 * quiet.utc_offset if quiet else 0
    return day_of(moment + ahead - DAY * (ahead > _FURTHEST_AHEAD))
