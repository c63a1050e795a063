"""How soon a chat can take another message, and what is known of ephemeral ones."""

from handlers.outbox.destinations import DeliveryState, Destination, Ephemerals
from handlers.rate_limits import TokenBucket
from rummy.storage.transaction import DAY

WINDOW = 61.0
"""Telegram's minute, and a second for the call to travel."""

GROUP_LIMIT = 20
_GROUP_URGENT = 18  # the rest is slack, for an ephemeral message that comes out in public
_GROUP_UPDATES = 15  # the public picture leaves room for results and notices
_GROUP_BURST, _GROUP_SPACING = 8, 4.0
_PRIVATE_CHAT = TokenBucket(burst=19, interval=1)
_SURELY_FREE = GROUP_LIMIT + 5
_AFTER_SLOW_CALL = 3600
SLOW_CALL = 3
"""Telegram sleeps through a short flood wait, so a call that takes this long may have met one."""


def learn(chat: DeliveryState, verdict: Ephemerals, now: float, seconds: float = DAY) -> None:
    """Each group learns for itself, and not for ever: servers change, and one 429 can mislead."""
    chat.verdict, chat.verdict_until = verdict, now + seconds


def can_update_ephemerals(chat: DeliveryState, now: float) -> bool:
    return chat.ephemerals(now) != Ephemerals.UNUSABLE and chat.paused_until < now + SLOW_CALL


def forget_old(chat: DeliveryState, now: float) -> None:
    chat.sent = [at for at in chat.sent if at > now - WINDOW]
    chat.sent_ephemeral = [at for at in chat.sent_ephemeral if at > now - WINDOW]


def free_at(destination: Destination, chat: DeliveryState, now: float, *, urgent: bool) -> float:
    """When the chat's budget allows the destination's next call."""
    if destination.receiver:
        return chat.probing_until
    if not destination.is_group:
        return _PRIVATE_CHAT.available_at(chat.cleared_at)
    may_count = chat.ephemerals(now) == Ephemerals.UNUSABLE
    sent = sorted(chat.sent + chat.sent_ephemeral) if may_count else chat.sent
    most = _GROUP_URGENT if urgent else _GROUP_UPDATES
    waits = [chat.probing_until]
    if len(sent) >= most:
        waits.append(sent[-most] + WINDOW)
    if len(sent) >= _GROUP_BURST and not urgent:  # spread what is left over the minute
        waits.append(sent[-1] + _GROUP_SPACING)
    return max(waits)


def spend(destination: Destination, chat: DeliveryState, now: float) -> None:
    if not destination.is_group:
        chat.cleared_at = _PRIVATE_CHAT.take(chat.cleared_at, now)
        return
    (chat.sent_ephemeral if destination.receiver else chat.sent).append(now)
    if _is_testing(chat, now) and _calls(chat) >= GROUP_LIMIT:
        # This call will show whether ephemeral messages count. Others give it a second, so that the
        # answer costs one 429 and not several.
        chat.probing_until = now + 1


def refund(destination: Destination, chat: DeliveryState, spent_at: float) -> None:
    stamps = chat.sent_ephemeral if destination.receiver else chat.sent
    if not destination.is_group:
        chat.cleared_at = _PRIVATE_CHAT.put_back(chat.cleared_at)
    elif spent_at in stamps:
        stamps.remove(spent_at)


def passed(
    destination: Destination, chat: DeliveryState, began: float, now: float, *, took: float
) -> None:
    if took >= SLOW_CALL:
        _met_limit(chat, now, _AFTER_SLOW_CALL)
        refund(destination, chat, began)  # it took effect at its end
        spend(destination, chat, now)
    elif _is_testing(chat, now) and _calls(chat) >= _SURELY_FREE:
        learn(chat, Ephemerals.FREE, now)


def throttled(chat: DeliveryState, now: float, seconds: float) -> None:
    """Telegram answered 429."""
    chat.paused_until = max(chat.paused_until, now + seconds)
    _met_limit(chat, now, DAY)


def _met_limit(chat: DeliveryState, now: float, seconds: float) -> None:
    """If that was just as ephemeral messages took the chat to its limit, then they count."""
    if _is_testing(chat, now) and GROUP_LIMIT - 1 <= _calls(chat) < _SURELY_FREE:
        learn(chat, Ephemerals.UNUSABLE, now, seconds)


def _is_testing(chat: DeliveryState, now: float) -> bool:
    return bool(chat.sent_ephemeral) and chat.ephemerals(now) == Ephemerals.UNKNOWN


def _calls(chat: DeliveryState) -> int:
    return len(chat.sent) + len(chat.sent_ephemeral)
