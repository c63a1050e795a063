"""Telegram's errors, sorted by what the bot should do about them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from telegram import error

os.environ["PTB_TIMEDELTA"] = "1"  # the library's opt-in to `retry_after` as a timedelta


class ApiError(Exception):
    pass


class TransientError(ApiError):
    """A 429, a 5xx or the network. The call may have taken effect."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class SendDelayed(TransientError):
    """A 429 for a new public message in a group. If slow mode is the cause, edits still work."""


class PollingConflict(TransientError):
    """Another program is taking this bot's updates."""


class BadToken(TransientError):
    """It counts as transient, so that nothing is dropped while the operator replaces it."""


class NotFound(TransientError):
    """A 404. The library blames the token, which is the likely cause only at start-up."""


class Unauthorized(error.TelegramError):
    """The transport's 401. `Bot.do_api_request` would take the library's own for a 404."""


class MessageGone(ApiError):
    pass


class PhotosForbidden(ApiError):
    pass


class ChatUnavailable(ApiError):
    """The bot is blocked or kicked, or the chat is gone or closed."""


class TopicUnavailable(ChatUnavailable):
    """One topic of a forum is closed or deleted. Its other topics may be open."""


class ChatMigrated(ApiError):
    def __init__(self, chat: int) -> None:
        super().__init__("the group became a supergroup")
        self.chat = chat


class PermanentError(ApiError):
    """A refusal that the bot does not know. The same call is unlikely to work."""


class PostedInPublic(ApiError):
    """The server ignored the ephemeral parameters."""


class _Unchanged(ApiError):
    pass


_BAD_REQUESTS: dict[str, type[ApiError]] = {
    "message is not modified": _Unchanged,
    "message to edit not found": MessageGone,
    "message to delete not found": MessageGone,
    "message can't be edited": MessageGone,
    "message_id_invalid": MessageGone,
    "message_not_found": MessageGone,
    "rights to send photos": PhotosForbidden,
    "chat_send_photos_forbidden": PhotosForbidden,
    "not enough rights": ChatUnavailable,
    "have no rights": ChatUnavailable,
    "have no write access": ChatUnavailable,
    "chat_write_forbidden": ChatUnavailable,
    "chat_send_plain_forbidden": ChatUnavailable,
    "chat_send_media_forbidden": PhotosForbidden,
    "channel_private": ChatUnavailable,
    "chat_restricted": ChatUnavailable,
    "thread not found": TopicUnavailable,
    "topic_closed": TopicUnavailable,
    "topic_deleted": TopicUnavailable,
    "chat not found": ChatUnavailable,
}


_ALSO_ORDINARY = (
    "blocked by the user",
    "user is deactivated",
    "can't initiate conversation",
    "bot was kicked",
    "bot is not a member",
    "chat was deleted",
    "chat was deactivated",
    "upgraded to a supergroup",
    "message can't be deleted",
    "message to be replied not found",
    "query is too old",
    "user_not_participant",
    "user_is_blocked",
    "bot_not_admin",
    "ephemeral messages are not available",
)


def is_ordinary(description: str) -> bool:
    """Whether people cause this refusal, as by blocking the bot or deleting a message."""
    return any(words in description.lower() for words in (*_BAD_REQUESTS, *_ALSO_ORDINARY))


@contextmanager
def api_errors() -> Iterator[None]:
    """Raise an `ApiError` for each of the library's errors. "Not modified" is success."""
    with suppress(_Unchanged):
        try:
            yield
        except error.TelegramError as problem:
            raise _classify(problem) from None


def _classify(problem: error.TelegramError) -> ApiError:
    match problem:
        case error.RetryAfter(retry_after=timedelta() as wait):
            return TransientError("429", wait.total_seconds())
        case error.ChatMigrated():
            return ChatMigrated(problem.new_chat_id)
        case error.Forbidden():
            return ChatUnavailable(problem.message)
        case Unauthorized():
            return BadToken("the token was refused")
        case error.InvalidToken():
            return NotFound("404 Not Found")  # the library's message quotes the token
        case error.Conflict():
            return PollingConflict(problem.message)
        case error.EndPointNotFound():
            return PermanentError(problem.message)
        case error.BadRequest():  # a subclass of NetworkError
            text = problem.message.lower()
            kind = next(
                (kind for key, kind in _BAD_REQUESTS.items() if key in text), PermanentError
            )
            return kind(problem.message)
    return TransientError(problem.message[:120])
