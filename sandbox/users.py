"""An account, as chats and messages refer to it. `Person` adds what its owner can do."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sandbox.protocol import Json


class Sound(NamedTuple):
    """A message from the bot that made a phone ring. It may have been edited or deleted since."""

    at: float
    chat_id: int
    text: str


@dataclass(eq=False)
class User:
    id: int
    name: str
    language: str | None = None
    # Only bots have one here.
    username: str | None = None
    online: bool = True
    sounds: list[Sound] = field(default_factory=list, repr=False)

    def to_json(self) -> Json:
        fields = {"id": self.id, "is_bot": bool(self.username), "first_name": self.name}
        optional = {"language_code": self.language, "username": self.username}
        return fields | {name: value for name, value in optional.items() if value}


# Telegram puts these in `from` when a message is sent on behalf of a chat.
ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot")
CHANNEL_SENDER = User(136817688, "Channel", username="Channel_Bot")
POST_FORWARDER = User(777000, "Telegram")

OTHER_BOT = User(7000000002, "Weather", username="weather_sandbox_bot")
