"""Where one player's hand is shown, and what moves it. These are pure functions."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import assert_never


class HandLocation(Enum):
    NOWHERE = auto()
    """The hand is not open. My hand opens it."""
    GROUP = auto()
    """It is in an ephemeral message."""
    PRIVATE = auto()
    BOTH = auto()
    """An ephemeral hand has been opened beside the private one. The private one stays until the
    other is used, because the player's app may never show an ephemeral message."""
    AWAITING_START = auto()
    """The group cannot show it, and its owner has not started a private chat with the bot."""

    @property
    def in_group(self) -> bool:
        return self in (HandLocation.GROUP, HandLocation.BOTH)

    @property
    def in_private(self) -> bool:
        return self in (HandLocation.PRIVATE, HandLocation.BOTH)

    @property
    def alerted_in_group(self) -> bool:
        return self.in_group or self == HandLocation.NOWHERE


class HandEvent(Enum):
    SAT_DOWN = auto()
    LEFT = auto()
    OPENED_IN_GROUP = auto()
    PLAYED_IN_GROUP = auto()
    USED_IN_PRIVATE = auto()
    STARTED_BOT = auto()
    EPHEMERAL_FAILED = auto()
    PRIVATE_CLOSED = auto()
    GROUP_CLOSED = auto()
    GROUP_REOPENED = auto()
    GROUP_UPGRADED = auto()
    """The group became a supergroup or the table left its topic, so its old messages are lost."""


@dataclass(frozen=True)
class Player:
    reachable: bool
    """The bot may write in their private chat."""
    prefers_private: bool
    """They chose private hands, or the table has no group."""


def next_location(now: HandLocation, event: HandEvent, player: Player) -> HandLocation:
    at = HandLocation
    match event:
        case HandEvent.SAT_DOWN:
            return at.PRIVATE if player.reachable and player.prefers_private else now
        case HandEvent.LEFT:
            return at.NOWHERE
        case HandEvent.OPENED_IN_GROUP:
            return at.BOTH if now.in_private else at.GROUP
        case HandEvent.PLAYED_IN_GROUP:
            return at.GROUP
        case HandEvent.USED_IN_PRIVATE:
            return at.PRIVATE
        case HandEvent.STARTED_BOT:
            return at.PRIVATE if now == at.AWAITING_START else now
        case HandEvent.EPHEMERAL_FAILED:
            return at.PRIVATE if player.reachable else at.NOWHERE
        case HandEvent.PRIVATE_CLOSED:
            return at.GROUP if now.in_group else at.NOWHERE
        case HandEvent.GROUP_CLOSED:
            return at.PRIVATE if player.reachable else at.AWAITING_START
        case HandEvent.GROUP_REOPENED:
            return at.NOWHERE if now == at.AWAITING_START else now
        case HandEvent.GROUP_UPGRADED:
            return at.PRIVATE if now.in_private else at.NOWHERE
        case _:
            assert_never(event)
