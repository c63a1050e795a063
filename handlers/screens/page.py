"""A message before it is sent."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from urllib.parse import quote, urlencode

from markupsafe import Markup

from handlers.telegram.outgoing import Button, Keyboard


class PageKind(StrEnum):
    LOBBY = "lobby"
    DEAL = "deal"
    WAIT = "wait"
    """The computers are finishing the match by themselves."""
    RESULT = "result"
    FINAL = "final"
    STAGE = "stage"
    """One stage of a cup."""
    ALERT = "alert"
    """A person's one alert for their slow tables."""
    BOARD = "board"
    """One day of a league."""
    REPLY = "reply"
    """Any message that is not a screen."""

    @property
    def is_outcome(self) -> bool:
        """People scroll back to these pages, so they are never deleted from a chat."""
        return self in (PageKind.RESULT, PageKind.FINAL)

    @property
    def is_temporary(self) -> bool:
        """These pages are deleted once the next page has been sent."""
        return self in (PageKind.LOBBY, PageKind.WAIT, PageKind.STAGE, PageKind.BOARD)


@dataclass(frozen=True)
class PageId:
    """A screen gets a new message when this changes, and is edited in place otherwise."""

    kind: PageKind = PageKind.REPLY
    number: int = 0
    """The number of the deal, of the cup's stage, or of the league's day."""


LOBBY, FINAL = PageId(PageKind.LOBBY), PageId(PageKind.FINAL)


@dataclass(frozen=True)
class Page:
    text: str
    """HTML."""
    keyboard: Keyboard = field(default_factory=list)
    picture: Callable[[], bytes] | None = None
    """Drawn only if the reader wants pictures."""
    id: PageId = field(default_factory=PageId)


def button(text: str, action: str, *arguments: object, style: str | None = None) -> Button:
    """A button that runs the handler registered as `@press(action)`."""
    return Button(text, ":".join(map(str, (action, *arguments))), style=style)


def option(text: str, chosen: bool, action: str, *arguments: object) -> Button:
    """A radio button. It sets a value rather than toggling, so a double press does no harm."""
    if chosen:
        return button(f"✓ {text}", action, *arguments, style="primary")
    return button(text, action, *arguments)


def rows(buttons: list[Button], width: int) -> Keyboard:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def mention_link(person: int, name: str) -> Markup:
    """A name that notifies the person when it is in a new message."""
    return Markup('<a href="tg://user?id={}">{}</a>').format(person, name)


def deep_link(bot: str, *payload: object) -> str:
    """A link that runs the handler registered as `@link(payload[0])` in the private chat."""
    return f"https://t.me/{bot}?start={'_'.join(map(str, payload))}"


def share_link(url: str, text: str) -> str:
    """A link that lets the person send the URL and the text to a chat of their choice."""
    query = urlencode({"url": url, "text": text}, quote_via=quote)  # iOS would show plus signs
    return f"https://t.me/share/url?{query}"
