"""Telegram's errors, sorted by what the bot should do about them."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from telegram import error
from telegram.warnings import PTBDeprecationWarning

# `retry_after` is a number now and will be a timedelta. Both are read below.
warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)


class Trouble(Exception):
    pass


class Passing(Trouble):
    """A 429, a 5xx or the network. The call may have taken effect."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Rival(Passing):
    """Another program is taking this bot's updates."""


class BadToken(Passing):
    """Passing, so that nothing is dropped while the operator mends it."""


class MessageGone(Trouble):
    pass


class NoPhotos(Trouble):
    pass


class Shut(Trouble):
    """The bot is blocked or kicked, or the chat or topic is gone or closed."""


class Moved(Trouble):
    def __init__(self, chat: int) -> None:
        super().__init__("the group became a supergroup")
        self.chat = chat


class Rejected(Trouble):
    """Any other refusal. Trying again would not help."""


class _Unchanged(Trouble):
    pass


_BAD_REQUESTS: dict[str, type[Trouble]] = {
    "message is not modified": _Unchanged,
    "message to edit not found": MessageGone,
    "message to delete not found": MessageGone,
    "message can't be edited": MessageGone,
    "message_id_invalid": MessageGone,
    "rights to send photos": NoPhotos,
    "chat_send_photos_forbidden": NoPhotos,
    "not enough rights": Shut,
    "have no rights": Shut,
    "chat_restricted": Shut,
    "thread not found": Shut,
    "topic_closed": Shut,
    "topic_deleted": Shut,
    "chat not found": Shut,
}


@contextmanager
def sorted_errors() -> Iterator[None]:
    """Raise a `Trouble` for each of the library's errors. "Not modified" is success."""
    with suppress(_Unchanged):
        try:
            yield
        except error.TelegramError as problem:
            raise _sort(problem) from None


def _sort(problem: error.TelegramError) -> Trouble:
    match problem:
        case error.RetryAfter(retry_after=wait):
            return Passing("429", wait.total_seconds() if isinstance(wait, timedelta) else wait)
        case error.ChatMigrated():
            return Moved(problem.new_chat_id)
        case error.Forbidden():
            return Shut(problem.message)
        case error.InvalidToken():
            return BadToken("the token was refused")  # its own text holds the token
        case error.Conflict():
            return Rival(problem.message)
        case error.EndPointNotFound():
            return Rejected(problem.message)
        case error.BadRequest():  # a subclass of NetworkError
            text = problem.message.lower()
            kind = next((kind for key, kind in _BAD_REQUESTS.items() if key in text), Rejected)
            return kind(problem.message)
    return Passing(problem.message[:120])
