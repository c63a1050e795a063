"""The hours of each day in which a person wants no sound."""

from dataclasses import dataclass

from rummy.storage.transaction import DAY

HOUR = 3600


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
