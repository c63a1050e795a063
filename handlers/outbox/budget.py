"""How soon a chat can take another message, and whether its ephemeral messages count toward that.

Telegram does not say whether ephemeral messages count toward a group's limit. So each group finds
out for itself, the first time that they take it past the limit.
"""

from dataclasses import dataclass, field
from enum import StrEnum

from handlers.support.failures import Incident, incidents
from handlers.support.rate_limits import TokenBucket
from handlers.telegram.addresses import Address, Ephemeral, Private
from rummy.storage.documents import declare
from rummy.storage.transaction import DAY

WINDOW = 61.0
"""Telegram's minute, and a second for the call to travel."""
GROUP_LIMIT = 20
SLOW_CALL = 3
"""Telegram sleeps through a short flood wait, so a call that takes this long may have met one."""

_GROUP_URGENT = 18  # two calls are kept for an ephemeral message that comes out in public
_GROUP_UPDATES = 15  # edits of the table leave room for results and alerts
_GROUP_BURST, _GROUP_SPACING = 8, 4.0
_PRIVATE_CHAT = TokenBucket(burst=19, interval=1)
_SURELY_FREE = GROUP_LIMIT + 5
_AFTER_SLOW_CALL = 3600
_QUIET = 7
"""Under this many calls a minute, a group can afford to edit waiting hands even if that counts.
It is the highest number that passes the simulation in tests/handlers/test_budget.py."""


class Ephemerals(StrEnum):
    UNKNOWN = "unknown"
    FREE = "free"
    COUNTED = "counted"
    """They count toward the limit, but the group met it only because waiting hands were edited."""
    UNUSABLE = "unusable"
    """They do not work, or they count toward the limit, which leaves too little to play with."""


@dataclass
class Budget:
    sent: list[float] = field(default_factory=list)
    """The times of a group's public sends and edits in the last minute."""
    sent_ephemeral: list[float] = field(default_factory=list)
    sent_optional: list[float] = field(default_factory=list)
    """Those of `sent_ephemeral` that only showed a waiting hand other people's turns."""
    refilled_at: float = 0
    """When a private chat's token bucket will be full again."""
    paused_until: float = 0
    """Set by a 429."""
    no_posts_until: float = 0
    """Set by a 429 that slow mode may have caused. It holds up only new public messages."""
    probing_until: float = 0
    """A call that tests the group's limit is under way, and other calls wait for its answer."""
    no_photos_until: float = 0
    verdict: Ephemerals = Ephemerals.UNKNOWN
    verdict_until: float = 0

    def ephemerals(self, now: float) -> Ephemerals:
        return self.verdict if now < self.verdict_until else Ephemerals.UNKNOWN

    def can_show_hands(self, now: float) -> bool:
        return self.ephemerals(now) != Ephemerals.UNUSABLE and self.paused_until < now + SLOW_CALL

    def can_follow(self, now: float) -> bool:
        """Whether waiting hands may show the table. One that does needs another edit next turn."""
        verdict = self.ephemerals(now)
        is_quiet = verdict == Ephemerals.UNKNOWN and self._calls(now) < _QUIET
        return verdict == Ephemerals.FREE or is_quiet

    def give_up_ephemerals(self, why: str, now: float, seconds: float = DAY) -> None:
        """The verdict expires, because servers change and a single 429 can mislead."""
        incidents.report(Incident.FALLBACK, f"a group's hands go to private chats, as {why}")
        self.verdict, self.verdict_until = Ephemerals.UNUSABLE, now + seconds

    def free_at(self, address: Address, now: float, *, urgent: bool) -> float:
        """When the next call to this address is allowed."""
        if isinstance(address, Private):
            return _PRIVATE_CHAT.available_at(self.refilled_at)
        waits = [min(self.probing_until, now + 0.1)]  # the probe is usually answered sooner
        if isinstance(address, Ephemeral):
            return waits[0]
        # The public table's edits make way for those of waiting hands, so turns lose no room.
        makes_way = not urgent and self._is_testing(now) and self._optional_calls(now) > 0
        may_count = makes_way or self.ephemerals(now) == Ephemerals.UNUSABLE
        sent = [at for at in self.sent + self.sent_ephemeral * may_count if at > now - WINDOW]
        sent.sort()
        most = _GROUP_URGENT if urgent else _GROUP_UPDATES
        if len(sent) >= most:
            waits.append(sent[-most] + WINDOW)
        if len(sent) >= _GROUP_BURST and not urgent:  # spread what is left over the minute
            waits.append(sent[-1] + _GROUP_SPACING)
        return max(waits)

    def spend(self, address: Address, now: float, *, optional: bool = False) -> None:
        if isinstance(address, Private):
            self.refilled_at = _PRIVATE_CHAT.take(self.refilled_at, now)
            return
        self._times(address).append(now)
        if optional:
            self.sent_optional.append(now)
        if self._is_testing(now) and self._calls(now) >= GROUP_LIMIT:
            self.probing_until = now + 1

    def refund(self, address: Address, spent_at: float, *, optional: bool = False) -> None:
        if optional and spent_at in self.sent_optional:
            self.sent_optional.remove(spent_at)
        if isinstance(address, Private):
            self.refilled_at = _PRIVATE_CHAT.put_back(self.refilled_at)
        elif spent_at in self._times(address):
            self._times(address).remove(spent_at)

    def end_probe(self, spent_at: float) -> None:
        if self.probing_until == spent_at + 1:
            self.probing_until = 0

    def note_success(self, address: Address, spent_at: float, now: float, took: float) -> None:
        if took >= SLOW_CALL:
            self._note_limit(now, _AFTER_SLOW_CALL)
            self.refund(address, spent_at)  # Telegram counts a slow call from when it ended
            self.spend(address, now)
        elif self._is_testing(now) and self._calls(now) >= _SURELY_FREE:
            self.verdict, self.verdict_until = Ephemerals.FREE, now + DAY

    def note_429(self, now: float, seconds: float, *, for_post: bool = False) -> None:
        if for_post and self._calls(now) < GROUP_LIMIT - 1:
            self.no_posts_until = now + seconds
        else:
            self.paused_until = max(self.paused_until, now + seconds)
            self._note_limit(now, DAY)

    def forget_old_calls(self, now: float) -> None:
        self.sent = [at for at in self.sent if at > now - WINDOW]
        self.sent_ephemeral = [at for at in self.sent_ephemeral if at > now - WINDOW]
        self.sent_optional = [at for at in self.sent_optional if at > now - WINDOW]

    def _note_limit(self, now: float, seconds: float) -> None:
        """A limit met just as ephemeral messages took the group to 20 shows that they count."""
        calls = self._calls(now)
        if not (self._is_testing(now) and GROUP_LIMIT - 1 <= calls < _SURELY_FREE):
            return
        if (optional := self._optional_calls(now)) and calls - optional < GROUP_LIMIT:
            incidents.report(Incident.FALLBACK, "a group's waiting hands stop showing the table")
            self.verdict, self.verdict_until = Ephemerals.COUNTED, now + seconds
        else:
            self.give_up_ephemerals("ephemeral messages count toward its limit", now, seconds)

    def _times(self, address: Address) -> list[float]:
        return self.sent_ephemeral if isinstance(address, Ephemeral) else self.sent

    def _is_testing(self, now: float) -> bool:
        undecided = self.ephemerals(now) in (Ephemerals.UNKNOWN, Ephemerals.COUNTED)
        return bool(self.sent_ephemeral) and undecided

    def _optional_calls(self, now: float) -> int:
        return sum(at > now - WINDOW for at in self.sent_optional)

    def _calls(self, now: float) -> int:
        return sum(at > now - WINDOW for at in self.sent + self.sent_ephemeral)


declare(
    Budget,
    "sent sent_ephemeral sent_optional refilled_at paused_until probing_until no_photos_until "
    "no_posts_until verdict verdict_until",
)
