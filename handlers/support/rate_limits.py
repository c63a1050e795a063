"""How fast anyone may ask for things (docs/running.md). Refusing costs no database work."""

from dataclasses import dataclass

from rummy.storage.clock import Clock

_SWEEP_AT = 10_000


@dataclass(frozen=True)
class TokenBucket:
    """It holds `burst` tokens and gains one every `interval` seconds.

    Its whole state is the time when it will be full again, which the caller keeps.
    """

    burst: int
    interval: float

    def available_at(self, full_at: float, tokens: int = 1) -> float:
        return full_at - (self.burst - tokens) * self.interval

    def take(self, full_at: float, now: float, tokens: int = 1) -> float:
        return max(full_at, now) + tokens * self.interval

    def put_back(self, full_at: float) -> float:
        return full_at - self.interval


class RateLimit:
    """A token bucket for each key, in memory."""

    def __init__(self, clock: Clock, burst: int, interval: float) -> None:
        self._clock, self._bucket = clock, TokenBucket(burst, interval)
        self._full_at: dict[int, float] = {}
        self._sweep_at = _SWEEP_AT

    def allows(self, key: int, cost: int = 1) -> bool:
        now, bucket = self._clock(), self._bucket
        full_at = max(self._full_at.get(key, now), now)
        if bucket.available_at(full_at, cost) > now + bucket.interval / 100:  # allow for rounding
            return False
        self._full_at[key] = bucket.take(full_at, now, cost)
        if len(self._full_at) > self._sweep_at:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._sweep_at = _SWEEP_AT + 2 * len(self._full_at)
        return True

    def refund(self, key: int) -> None:
        if key in self._full_at:
            self._full_at[key] = self._bucket.put_back(self._full_at[key])


class Limits:
    def __init__(self, clock: Clock) -> None:
        self.person = RateLimit(clock, burst=20, interval=0.2)
        self.typing = RateLimit(clock, burst=30, interval=0.2)
        """Inline queries, which arrive at every keystroke."""
        self.remarks = RateLimit(clock, burst=2, interval=20)
        self._group = RateLimit(clock, burst=12, interval=6)
        self._member = RateLimit(clock, burst=8, interval=12)
        self.analysis = RateLimit(clock, burst=10, interval=4)
        """Hints, reviews and the like, which take real computing."""
        self.pages = RateLimit(clock, burst=12, interval=1)
        """Pages of replays and lessons. They must leave the chat's budget some room for hands."""
        self.unprompted = RateLimit(clock, burst=20, interval=0.05)
        """Turn alerts to all chats together. Telegram allows about 30 a second."""

    def may_post(self, chat: int, person: int) -> bool:
        """Whether a command may post in a group. No one member can use up the group's share."""
        return self._member.allows(hash((chat, person))) and self._group.allows(chat)

    def refund_post(self, chat: int, person: int) -> None:
        self._member.refund(hash((chat, person)))
        self._group.refund(chat)
