"""Telling from a webhook's backlog whether presses can arrive."""

import math

MAX_BACKOFF = 120
"""The most seconds that Telegram waits to retry an update. It drops a press after about as long."""
_FIRST_BACKOFF = 2


class Backlog:
    """Infers webhook failures from samples of `getWebhookInfo`.

    Telegram says how many updates are waiting, but not which, nor when it will retry them.
    """

    def __init__(self) -> None:
        self._arrived = self._sampled = False
        self._last_error: float | None = None
        self._failing_since: float | None = None
        self._retried_by = -math.inf
        self._left_over = 0
        """How many updates were still waiting after a later one arrived. They may never come."""

    def note_arrival(self) -> None:
        self._arrived = True

    def is_clear(self, waiting: int, last_error: float | None, now: float) -> bool:
        """Record a sample. Returns False after a failure, until Telegram has had time to retry."""
        if not self._sampled and last_error:  # Telegram may be backing off from an old error
            self._retried_by = last_error + MAX_BACKOFF
        if self._failing_since is None:
            self._failing_since = now if self._has_failed(waiting, last_error, now) else None
        elif self._arrived:
            # Telegram doubles its wait, so its next retry is about one failure's length away.
            backoff = min(now - self._failing_since + _FIRST_BACKOFF, MAX_BACKOFF)
            self._retried_by = max(self._retried_by, now + backoff)
            self._failing_since, self._left_over = None, waiting
        elif waiting <= self._left_over and now - self._failing_since < MAX_BACKOFF:
            self._failing_since = None  # the queue shrank, so another worker received them
        if not waiting:
            self._retried_by = min(self._retried_by, now)
        self._left_over = min(self._left_over, waiting)
        self._arrived, self._sampled, self._last_error = False, True, last_error
        return self._failing_since is None and now >= self._retried_by

    def _has_failed(self, waiting: int, last_error: float | None, now: float) -> bool:
        """Whether updates are stuck. A hung connection records no error, so silence counts too."""
        # Ignore errors soon after a retry, or one bad update would keep the clocks stopped.
        new_error = last_error != self._last_error and now >= self._retried_by + MAX_BACKOFF
        return waiting > self._left_over and (new_error or not self._arrived)
