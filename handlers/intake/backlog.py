"""Telling from a webhook's backlog whether presses can arrive."""

import math

MAX_BACKOFF = 120
"""The most seconds that Telegram waits to retry an update. It drops a press after about as long."""
_FIRST_BACKOFF = 2


class Backlog:
    """Telegram says how many updates wait, but neither which, nor when it will retry them."""

    def __init__(self) -> None:
        self._arrived = self._sampled = False
        self._last_error: float | None = None
        self._failing_since: float | None = None
        self._retried_by = -math.inf
        self._left_over = 0
        """Updates that still waited when another got through. They may never arrive."""

    def note_arrival(self) -> None:
        self._arrived = True

    def is_clear(self, waiting: int, last_error: float | None, now: float) -> bool:
        """Take a sample. False from a failure until what it held up has had its retry."""
        if not self._sampled and last_error:  # it may have been backing off since before the start
            self._retried_by = last_error + MAX_BACKOFF
        if self._failing_since is None:
            self._failing_since = now if self._has_failed(waiting, last_error, now) else None
        elif self._arrived:
            # The back-off doubles, so no wait is much longer than the failure has lasted.
            backoff = min(now - self._failing_since + _FIRST_BACKOFF, MAX_BACKOFF)
            self._retried_by = max(self._retried_by, now + backoff)
            self._failing_since, self._left_over = None, waiting
        elif waiting <= self._left_over and now - self._failing_since < MAX_BACKOFF:
            self._failing_since = None  # too soon to have been dropped: another worker took them
        if not waiting:
            self._retried_by = min(self._retried_by, now)
        self._left_over = min(self._left_over, waiting)
        self._arrived, self._sampled, self._last_error = False, True, last_error
        return self._failing_since is None and now >= self._retried_by

    def _has_failed(self, waiting: int, last_error: float | None, now: float) -> bool:
        """A connection that hangs or is closed leaves no error, so silence is a failure too."""
        # While other updates arrive, errors that never end count only now and then.
        new_error = last_error != self._last_error and now >= self._retried_by + MAX_BACKOFF
        return waiting > self._left_over and (new_error or not self._arrived)
