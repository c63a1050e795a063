"""How soon a chat can take another message, and what is known of ephemeral ones."""

from enum import StrEnum

from handlers.outbox.destinations import DeliveryState, Destination
from handlers.rate_limits import TokenBucket
from rummy.storage import key_values
from rummy.storage.transaction import DAY, Transaction

WINDOW = 61.0
"""Telegram's minute, and a second for the call to travel."""

GROUP_LIMIT = 20
_GROUP_URGENT = 18  # the rest is slack, for an ephemeral message that comes out in public
_GROUP_UPDATES = 15  # the public picture leaves room for results and notices
_GROUP_BURST, _GROUP_SPACING = 8, 4.0
_PRIVATE_CHAT = TokenBucket(burst=19, interval=1)
_SURELY_FREE = GROUP_LIMIT + 5


class Ephemeral(StrEnum):
    """What the server has shown about its ephemeral messages."""

    UNKNOWN = "unknown"
    FREE = "free"
    COUNTED = "counted"
    """They count toward a group's limit, which leaves too little to play with."""
    IGNORED = "ignored"

    @property
    def usable(self) -> bool:
        return self in (Ephemeral.UNKNOWN, Ephemeral.FREE)


def ephemeral(tx: Transaction) -> Ephemeral:
    verdict, _, until = (key_values.read(tx, "ephemeral") or "unknown 0").partition(" ")
    return Ephemeral(verdict) if tx.now < float(until) else Ephemeral.UNKNOWN


def learn(tx: Transaction, verdict: Ephemeral) -> None:
    """Remembered for a day, since servers change and one 429 can mislead."""
    key_values.write(tx, "ephemeral", f"{verdict} {tx.now + DAY}")


def forget_old(chat: DeliveryState, now: float) -> None:
    chat.sent = [at for at in chat.sent if at > now - WINDOW]
    chat.sent_ephemeral = [at for at in chat.sent_ephemeral if at > now - WINDOW]


def free_at(
    destination: Destination, chat: DeliveryState, known: Ephemeral, *, urgent: bool
) -> float:
    """When the chat's budget allows the destination's next call."""
    if destination.receiver:
        return chat.probing_until
    if not destination.is_group:
        return _PRIVATE_CHAT.available_at(chat.cleared_at)
    sent = sorted(chat.sent + chat.sent_ephemeral) if known == Ephemeral.COUNTED else chat.sent
    most = _GROUP_URGENT if urgent else _GROUP_UPDATES
    waits = [chat.probing_until]
    if len(sent) >= most:
        waits.append(sent[-most] + WINDOW)
    if len(sent) >= _GROUP_BURST and not urgent:  # spread what is left over the minute
        waits.append(sent[-1] + _GROUP_SPACING)
    return max(waits)


def spend(destination: Destination, chat: DeliveryState, known: Ephemeral, now: float) -> None:
    if not destination.is_group:
        chat.cleared_at = _PRIVATE_CHAT.take(chat.cleared_at, now)
        return
    (chat.sent_ephemeral if destination.receiver else chat.sent).append(now)
    if known == Ephemeral.UNKNOWN and chat.sent_ephemeral and _calls(chat) >= GROUP_LIMIT:
        # This call will show whether ephemeral messages count. Others give it a second, so that the
        # answer costs one 429 and not several.
        chat.probing_until = now + 1


def refund(destination: Destination, chat: DeliveryState, spent_at: float) -> None:
    stamps = chat.sent_ephemeral if destination.receiver else chat.sent
    if not destination.is_group:
        chat.cleared_at = _PRIVATE_CHAT.put_back(chat.cleared_at)
    elif spent_at in stamps:
        stamps.remove(spent_at)


def passed(tx: Transaction, chat: DeliveryState, known: Ephemeral) -> None:
    if known == Ephemeral.UNKNOWN and _calls(chat) >= _SURELY_FREE:
        learn(tx, Ephemeral.FREE)


def throttled(tx: Transaction, chat: DeliveryState, seconds: float) -> None:
    """A 429. If it came just as ephemeral messages took the chat to the limit, then they count."""
    chat.paused_until = max(chat.paused_until, tx.now + seconds)
    telling = chat.sent_ephemeral and GROUP_LIMIT - 1 <= _calls(chat) < _SURELY_FREE
    if telling and ephemeral(tx) == Ephemeral.UNKNOWN:
        learn(tx, Ephemeral.COUNTED)


def _calls(chat: DeliveryState) -> int:
    return len(chat.sent) + len(chat.sent_ephemeral)
