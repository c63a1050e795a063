"""Why a table refuses a request."""

from enum import StrEnum


class Refusal(StrEnum):
    ALREADY_DEALT = "already-dealt"
    ALREADY_NUDGED = "already-nudged"
    ALREADY_ON_HOLIDAY = "already-on-holiday"
    ALREADY_SEATED = "already-seated"
    ALREADY_STARTED = "already-started"
    ALREADY_WAITING = "already-waiting"
    ANONYMOUS_END = "anonymous-end"
    BLOCKED = "blocked"
    CUP_CLOSED = "cup-closed"
    CUP_FULL = "cup-full"
    CUP_MOVED_ON = "cup-moved-on"
    CUP_STARTED = "cup-started"
    CUP_TABLE = "cup-table"
    CUP_TOO_SMALL = "cup-too-small"
    FRIEND_EXPECTED = "friend-expected"
    HOLIDAY_TOO_LONG = "holiday-too-long"
    HOST_ONLY = "host-only"
    MALFORMED = "malformed"
    NO_SUCH_TABLE = "no-such-table"
    NO_VOTE = "no-vote"
    NOBODY_SEATED = "nobody-seated"
    NOBODY_TO_NUDGE = "nobody-to-nudge"
    NOT_IN_CUP = "not-in-cup"
    NOT_SEATED = "not-seated"
    NOT_STARTED = "not-started"
    ON_HOLIDAY = "on-holiday"
    REMATCH_IN_GROUP = "rematch-in-group"
    REMATCH_STARTED = "rematch-started"
    RESIGNED = "resigned"
    SEAT_HELD = "seat-held"
    STALE = "stale"
    TABLE_CLOSED = "table-closed"
    TABLE_DAMAGED = "table-damaged"
    TABLE_FULL = "table-full"
    TABLE_PRUNED = "table-pruned"
    TOO_MANY_ALONE = "too-many-alone"
    TOO_MANY_IN_GROUP = "too-many-in-group"
    TOO_MANY_SEATS = "too-many-seats"
    TOO_MANY_TABLES = "too-many-tables"


class Refused(Exception):
    """The request cannot be granted, and nothing has changed."""

    def __init__(self, reason: StrEnum, **details: int | str) -> None:
        super().__init__(reason)
        self.reason, self.details = reason, details


class TooLate(Refused):
    """Someone came to join, but the lobby is full, has started or has closed."""
