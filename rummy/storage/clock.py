"""The one clock that every stored time is on. It never goes back."""

from collections.abc import Callable

from rummy.storage import key_values
from rummy.storage.transaction import Transaction

Clock = Callable[[], float]

SHARE_SECONDS = 2.0
"""How often each worker stores its time."""
_KEY, _SKEW_KEY = "clock", "clock-skew"


def shared_time(tx: Transaction) -> float:
    """The latest time that any worker has stored."""
    return float(key_values.read(tx, _KEY) or 0)


class SteadyClock:
    """It follows the system's clock, but carries on from where it was if that is set back.

    Its time is then ahead of the system's by `skew` seconds. Dates and times that people read are
    converted back with that.
    """

    def __init__(self, wall: Clock) -> None:
        self.wall, self.skew = wall, 0.0
        self._last = 0.0

    def __call__(self) -> float:
        wall = self.wall()
        if wall + self.skew < self._last:
            self.skew = self._last - wall
        self._last = max(self._last, wall + self.skew)
        return self._last

    def catch_up(self, tx: Transaction) -> None:
        """Move ahead of any time that another worker, or an earlier run, can have stored."""
        if (stored := shared_time(tx)) > self() + SHARE_SECONDS:
            # If the system's clock is the one that the other used, its skew gives the exact time.
            # Always assuming the worst would make time run fast while workers keep restarting.
            since = self.wall() + float(key_values.read(tx, _SKEW_KEY) or 0) - stored
            self._last = stored + (since if 0 <= since < SHARE_SECONDS else SHARE_SECONDS)
        self._last = max(self._last, stored)

    def share(self, tx: Transaction) -> None:
        tx.advisory_lock(_KEY)
        self.catch_up(tx)
        key_values.write(tx, _KEY, repr(self()))
        if self.skew:
            key_values.write(tx, _SKEW_KEY, repr(self.skew))
