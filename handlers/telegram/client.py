"""The calls that the bot makes. Ephemeral messages, which the library predates, are all here."""

import asyncio
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from telegram import Bot, InputFile, InputMediaPhoto, LinkPreviewOptions, Message
from telegram.warnings import PTBUserWarning

from handlers.outbox.destinations import Destination
from handlers.screens.page import Keyboard
from handlers.telegram.errors import ApiError, BadToken, TransientError, api_errors
from handlers.telegram.transport import Transport

# Edits go through `do_api_request` on purpose. The library's own methods would parse each reply,
# keyboard and all, into objects that nothing reads.
warnings.filterwarnings("ignore", "Please use 'Bot", PTBUserWarning)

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


class PostedInPublic(ApiError):
    """The server ignored the ephemeral parameters."""


class Client:
    """Every method raises `ApiError`, and nothing else."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    async def send(self, chat: int, topic: int | None, post: OutgoingMessage) -> int:
        return (await self._send(chat, topic, post)).message_id

    async def send_ephemeral(
        self, destination: Destination, topic: int | None, post: OutgoingMessage, query: str
    ) -> int:
        """Send an ephemeral message. It may come out in public, so it must hold no secret."""
        private = {"receiver_user_id": destination.receiver, "callback_query_id": query}
        message = await self._send(
            destination.chat, topic, post, ephemeral_message_parameters=private
        )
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
            "message_thread_id": topic,
            "parse_mode": "HTML",
            "api_kwargs": {
                "reply_markup": _markup(post.keyboard) if post.keyboard else None,
                **extra,
            },
        }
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
        text, markup = str(post.text), _markup(post.keyboard)
        if post.file:
            media = InputMediaPhoto(post.file, text, "HTML", filename="table.jpg")
            await self._change("Media", destination, message, markup, media=media)
        elif has_photo:
            await self._change(
                "Caption", destination, message, markup, caption=text, parse_mode="HTML"
            )
        else:
            options = {"parse_mode": "HTML", "link_preview_options": _NO_PREVIEW}
            await self._change("Text", destination, message, markup, text=text, **options)

    async def set_keyboard(
        self, destination: Destination, message: int, keyboard: Keyboard
    ) -> None:
        await self._change("ReplyMarkup", destination, message, _markup(keyboard))

    async def _change(
        self, part: str, destination: Destination, message: int, markup: Any, **new: Any
    ) -> None:
        if destination.receiver:
            method, which = f"editEphemeralMessage{part}", _ephemeral(destination, message)
        else:
            method, which = (
                f"editMessage{part}",
                {"chat_id": destination.chat, "message_id": message},
            )
        with api_errors():
            await self.bot.do_api_request(method, {**which, "reply_markup": markup, **new})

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

    async def ping(self) -> None:
        with api_errors():
            await self.bot.get_me()


@asynccontextmanager
async def connect(token: str, url: str, proxy: str | None = None) -> AsyncIterator[Client]:
    """Check the token, and keep the connections open."""
    calls, polls = Transport(proxy), Transport(proxy)
    try:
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
        yield Client(bot)
    finally:
        await calls.shutdown()
        await polls.shutdown()


def _ephemeral(destination: Destination, message: int) -> dict[str, int]:
    return {
        "chat_id": destination.chat,
        "receiver_user_id": destination.receiver,
        "ephemeral_message_id": message,
    }


def _markup(keyboard: Keyboard) -> dict[str, Any]:
    """Plain dictionaries: the library's button objects would cost more than the whole move."""

    def fields(text: str, data: str | None, url: str | None, style: str | None) -> dict[str, str]:
        given = {"text": text, "callback_data": data, "url": url, "style": style}
        return {name: value for name, value in given.items() if value}

    rows = [[fields(b.text, b.data, b.url, b.style) for b in row] for row in keyboard if row]
    return {"inline_keyboard": rows}
