"""A message before it is sent."""

from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlencode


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
class Page:
    text: str
    """HTML."""
    keyboard: Keyboard = field(default_factory=list)
    picture: Callable[[], bytes] | None = None
    """Drawn only if the reader wants pictures."""
    key: str = ""
    """A screen gets a fresh message when this changes, and is edited in place otherwise."""


@dataclass(frozen=True)
class Article:
    """What an inline query offers: a line in a list, and the message that choosing it posts."""

    title: str
    description: str
    page: Page


def button(text: str, action: str, *arguments: object, style: str | None = None) -> Button:
    """A button that calls the handler registered as `@press(action)`.

    Buttons stay in chats for years, so an action's name and arguments may never change.
    """
    return Button(text, ":".join(map(str, (action, *arguments))), style=style)


def option(text: str, chosen: bool, action: str, *arguments: object) -> Button:
    """One of several. It sets a value rather than toggling, so a doubled press does no harm."""
    if chosen:
        return button(f"✓ {text}", action, *arguments, style="primary")
    return button(text, action, *arguments)


def rows(buttons: list[Button], width: int) -> Keyboard:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def deep_link(bot: str, *payload: object) -> str:
    """A link that calls the handler registered as `@link(payload[0])` in the private chat."""
    return f"https://t.me/{bot}?start={'_'.join(map(str, payload))}"


def share_link(url: str, text: str) -> str:
    """A link that lets the person send these to a chat of their choice."""
    return f"https://t.me/share/url?{urlencode({'url': url, 'text': text})}"
