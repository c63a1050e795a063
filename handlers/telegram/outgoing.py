"""What the bot can send: messages with their buttons, answers to presses, and inline results."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    share: str | None = None
    """An inline query, to be typed in a chat that the person picks."""
    compose: str | None = None
    """An inline query, to be typed in this chat."""


Keyboard = list[list[Button]]


@dataclass(frozen=True)
class OutgoingMessage:
    text: str
    """HTML."""
    keyboard: Keyboard = field(default_factory=list)
    file: bytes | None = None
    filename: str | None = None
    """Set if the file is a document, and not a photo."""


@dataclass(frozen=True)
class Answer:
    """The answer to a press: a toast, an alert, a deep link, or just the spinner's end."""

    text: str | None = None
    alert: bool = False
    url: str | None = None

    def __post_init__(self) -> None:
        assert not (self.text and self.url), "apps would show the text and never open the link"


@dataclass(frozen=True)
class Article:
    """What an inline query offers: a line in a list, and the message that choosing it posts."""

    title: str
    description: str
    message: OutgoingMessage


@dataclass(frozen=True)
class Trigger:
    """The press or the ephemeral command that an ephemeral message answers, within 15 seconds."""

    press: str | None
    command: int | None
