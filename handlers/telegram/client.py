"""The calls that the bot makes. Ephemeral messages, which the library predates, are all here."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from urllib.parse import urlencode

from telegram import (
    Bot,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputFile,
    InputMediaPhoto,
    InputTextMessageContent,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
    WebhookInfo,
)

from handlers.outbox.destinations import Destination
from handlers.screens.page import Article, Button, Keyboard
from handlers.telegram.errors import ApiError, BadToken, TransientError, api_errors
from handlers.telegram.incoming import UPDATE_TYPES
from handlers.telegram.transport import PROBE_TIMEOUT, Transport

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


@dataclass(frozen=True)
class OutgoingMessage:
    """A page with its picture drawn."""

    text: str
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


class PostedInPublic(ApiError):
    """The server ignored the ephemeral parameters."""


class Client:
    """Every method raises `ApiError`, and nothing else."""

    def __init__(self, bot: Bot, polls: Transport) -> None:
        """Polls have connections of their own, so that they never queue behind uploads."""
        self.bot, self._polls = bot, polls

    async def get_updates(self, offset: int, wait: int) -> Any:
        """Return JSON: `Bot.get_updates` fails a whole batch, for ever, over one odd update."""
        query = {"offset": offset, "timeout": wait, "allowed_updates": json.dumps(UPDATE_TYPES)}
        url = f"{self.bot.base_url}/getUpdates?{urlencode(query)}"
        with api_errors():
            return await self._polls.post(url, read_timeout=wait + PROBE_TIMEOUT)

    async def send(self, chat: int, topic: int | None, post: OutgoingMessage) -> int:
        return (await self._send(chat, topic, post)).message_id

    async def send_ephemeral(
        self, destination: Destination, topic: int | None, post: OutgoingMessage, trigger: str
    ) -> int:
        """Send an ephemeral message. It may come out in public, so it must hold no secret."""
        kind, _, cause = trigger.partition(" ")
        private: dict[str, object] = {"receiver_user_id": destination.receiver}
        extra = {"ephemeral_message_parameters": private}
        if kind == "press":
            private["callback_query_id"] = cause
        else:
            extra["reply_parameters"] = {"ephemeral_message_id": int(cause)}
        message = await self._send(destination.chat, topic, post, **extra)
        if (id := message.api_kwargs.get("ephemeral_message_id")) is None:
            with suppress(ApiError):
                await self.delete(Destination(destination.chat), message.message_id)
            raise PostedInPublic
        return int(id)

    async def _send(
        self, chat: int, topic: int | None, post: OutgoingMessage, **extra: Any
    ) -> Message:
        common: dict[str, Any] = {
            "chat_id": chat,
            "parse_mode": "HTML",
            "api_kwargs": extra | _markup(post.keyboard),
        }
        if topic and topic > 0:
            common["message_thread_id"] = topic
        elif topic and "reply_parameters" not in extra:  # only a reply shows among the comments
            common["reply_parameters"] = ReplyParameters(-topic, allow_sending_without_reply=True)
        text = str(post.text)
        with api_errors():
            if post.file is None:
                return await self.bot.send_message(
                    text=text, link_preview_options=_NO_PREVIEW, **common
                )
            file = InputFile(post.file, post.filename or "table.jpg")
            if post.filename:
                return await self.bot.send_document(document=file, caption=text, **common)
            return await self.bot.send_photo(photo=file, caption=text, **common)

    async def edit(
        self, destination: Destination, message: int, post: OutgoingMessage, *, has_photo: bool
    ) -> None:
        """A post with no file leaves the message's photo as it is."""
        text, bot = str(post.text), self.bot
        edit = partial(self._edit, destination, message, post.keyboard)
        if post.file:
            media = InputMediaPhoto(post.file, text, "HTML", filename="table.jpg")
            await edit(bot.edit_message_media, "editEphemeralMessageMedia", media=media)
        elif has_photo:
            caption = {"caption": text, "parse_mode": "HTML"}
            await edit(bot.edit_message_caption, "editEphemeralMessageCaption", **caption)
        else:
            body = {"text": text, "parse_mode": "HTML", "link_preview_options": _NO_PREVIEW}
            await edit(bot.edit_message_text, "editEphemeralMessageText", **body)

    async def edit_inline(self, message: str, post: OutgoingMessage) -> None:
        with api_errors():
            await self.bot.edit_message_text(
                str(post.text),
                inline_message_id=message,
                parse_mode="HTML",
                link_preview_options=_NO_PREVIEW,
                api_kwargs=_markup(post.keyboard),
            )

    async def answer_inline(self, query: str, articles: list[Article], why_none: str) -> None:
        results = [
            InlineQueryResultArticle(
                str(index),
                each.title,
                InputTextMessageContent(str(each.page.text), "HTML"),
                description=each.description,
                api_kwargs=_markup(each.page.keyboard),
            )
            for index, each in enumerate(articles)
        ]
        note = None if results else InlineQueryResultsButton(why_none, start_parameter="games")
        with api_errors():
            await self.bot.answer_inline_query(query, results, 0, is_personal=True, button=note)

    async def set_keyboard(
        self, destination: Destination, message: int, keyboard: Keyboard
    ) -> None:
        method = self.bot.edit_message_reply_markup
        await self._edit(destination, message, keyboard, method, "editEphemeralMessageReplyMarkup")

    async def _edit(
        self,
        destination: Destination,
        message: int,
        keyboard: Keyboard,
        method: Callable[..., Awaitable[object]],
        ephemeral_method: str,
        **new: Any,
    ) -> None:
        markup = _markup(keyboard)
        with api_errors():
            if destination.receiver:
                new |= markup or {"reply_markup": {"inline_keyboard": []}}
                which = _ephemeral(destination, message)
                await self.bot.do_api_request(ephemeral_method, new | which)
            else:
                await method(chat_id=destination.chat, message_id=message, api_kwargs=markup, **new)

    async def delete(self, destination: Destination, message: int) -> None:
        with api_errors():
            if destination.receiver:
                await self.bot.do_api_request(
                    "deleteEphemeralMessage", _ephemeral(destination, message)
                )
            else:
                await self.bot.delete_message(destination.chat, message)

    async def answer(self, query: str, answer: Answer) -> None:
        with api_errors():
            await self.bot.answer_callback_query(
                query, answer.text, answer.alert or None, answer.url
            )

    async def admins(self, chat: int) -> frozenset[int]:
        with api_errors():
            return frozenset(each.user.id for each in await self.bot.get_chat_administrators(chat))

    async def ping(self) -> WebhookInfo:
        """Unlike `getMe`, this tells whether updates are held up, even for a bot that polls."""
        with api_errors():
            return await self.bot.get_webhook_info(read_timeout=PROBE_TIMEOUT)


@asynccontextmanager
async def connect(token: str, url: str, proxy: str | None = None) -> AsyncIterator[Client]:
    """Check the token, and keep the connections open."""
    async with Transport(proxy) as calls, Transport(proxy) as polls:
        bot = Bot(token, f"{url.rstrip('/')}/bot", request=calls, get_updates_request=polls)
        for tries_left in (2, 1, 0):
            try:
                with api_errors():
                    await bot.initialize()
                break
            except TransientError as error:
                if isinstance(error, BadToken) or not tries_left:
                    raise
                await asyncio.sleep(0.3)
        yield Client(bot, polls)


def _ephemeral(destination: Destination, message: int) -> dict[str, int]:
    return {
        "chat_id": destination.chat,
        "receiver_user_id": destination.receiver,
        "ephemeral_message_id": message,
    }


def _markup(keyboard: Keyboard) -> dict[str, Any]:
    """As `api_kwargs`, since the library's objects are dear to build and to take apart again."""
    rows = [list(map(_button, row)) for row in keyboard if row]
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def _button(button: Button) -> dict[str, object]:
    chats = {"allow_user_chats": True, "allow_group_chats": True}
    fields = {
        "text": button.text,
        "callback_data": button.data,
        "url": button.url,
        "style": button.style,
        "switch_inline_query_current_chat": button.compose,
        "switch_inline_query_chosen_chat": {"query": button.share, **chats}
        if button.share
        else None,
    }
    return {name: value for name, value in fields.items() if value is not None}
