"""The four places where a message can be, and the parts of a group that it can be posted in."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

TOPIC, COMMENTS = "topic", "comments"
"""The kinds of `Room`: a forum's topic, and the comments under a channel's post."""


class Address(ABC):
    @property
    @abstractmethod
    def key(self) -> str:
        """The address as it is stored. `parse_address` reads it back."""

    @property
    def owner(self) -> int | None:
        """The one person who can read messages here, or None if a whole chat can."""
        return self.person if isinstance(self, Private | Ephemeral) else None


@dataclass(frozen=True)
class Private(Address):
    """A person's private chat with the bot."""

    person: int

    @property
    def chat(self) -> int:
        return self.person

    @property
    def key(self) -> str:
        return f"private/{self.person}"


@dataclass(frozen=True)
class Group(Address):
    """A group's messages that all of its members see."""

    chat: int

    @property
    def key(self) -> str:
        return f"group/{self.chat}"


@dataclass(frozen=True)
class Ephemeral(Address):
    """A group's messages that only one member sees. A new one must follow that member's press."""

    chat: int
    person: int

    @property
    def key(self) -> str:
        return f"ephemeral/{self.chat}/{self.person}"


@dataclass(frozen=True)
class Inline(Address):
    """One message in a chat that the bot is not in. It can be edited, but not sent or deleted."""

    message_id: str
    chat_instance: str = ""
    """Telegram's token for the chat. It is empty if an earlier release stored the address."""

    @property
    def key(self) -> str:
        return f"inline/{self.message_id} {self.chat_instance}".rstrip()


def parse_address(key: str) -> Address:
    kind, _, rest = key.partition("/")
    if kind == "inline":
        return Inline(*rest.split(" "))
    kinds: dict[str, type[Address]] = {"private": Private, "group": Group, "ephemeral": Ephemeral}
    return kinds[kind](*map(int, rest.split("/")))


def chat_of(address: Address) -> int:
    assert isinstance(address, Private | Group | Ephemeral), "an inline message has no known chat"
    return address.chat
