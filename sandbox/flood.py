"""One chat's flood limits."""

import math
from collections import deque

from sandbox.protocol import too_many_requests

BURST = 20
GROUP_MESSAGES = 20
GROUP_SECONDS = 60


class FloodControl:
    """One message a second after a burst; in a group, also twenty in any minute."""

    def __init__(self, *, group: bool) -> None:
        self._recent: deque[float] = deque(maxlen=GROUP_MESSAGES if group else 0)
        # Each message is a second of debt, and this is when all of it will be paid.
        self._clear_at = -math.inf

    def spend(self, now: float) -> None:
        wait = self._clear_at - now - (BURST - 1)
        if len(self._recent) == GROUP_MESSAGES:
            wait = max(wait, self._recent[0] + GROUP_SECONDS - now)
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        self._clear_at = max(self._clear_at, now) + 1
        self._recent.append(now)
