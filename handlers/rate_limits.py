"""How fast anyone may ask for things (docs/running.md). Refusing costs no database work."""

from dataclasses import dataclass, field

from rummy.storage.database import Clock

_SWEEP_AT = 10_000


@dataclass
class RateLimit:
    """A burst at once, and then one every `interval` seconds, for each key."""

    clock: Clock
    burst: int
    interval: float
    _paid_at: dict[int, float] = field(default_factory=dict)
    _sweep_at: int = _SWEEP_AT

    def allows(self, key: int, cost: int = 1) -> bool:
        now = self.clock()
        paid_at = max(self._paid_at.get(key, now), now) + cost * self.interval
        if paid_at - now > (self.burst + 0.01) * self.interval:
            return False
        self._paid_at[key] = paid_at
        if len(self._paid_at) > self._sweep_at:
            self._paid_at = {key: at for key, at in self._paid_at.items() if at > now}
            self._sweep_at = _SWEEP_AT + 2 * len(self._paid_at)
        return True


class Limits:
    def __init__(self, clock: Clock) -> None:
        self.person = RateLimit(clock, burst=20, interval=0.2)
        self._group = RateLimit(clock, burst=12, interval=6)
        self._member = RateLimit(clock, burst=8, interval=12)
        self.analysis = RateLimit(clock, burst=10, interval=4)
        """Hints, reviews and the like, which take real computing."""
        self.unprompted = RateLimit(clock, burst=20, interval=0.05)
        """Turn notices to all chats together. Telegram allows about 30 a second."""

    def may_post(self, chat: int, person: int) -> bool:
        """Whether a command may post in a group. No one member can use up the group's share."""
        return self._member.allows(hash((chat, person))) and self._group.allows(chat)
