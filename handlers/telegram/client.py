"""The calls that the bot makes. Ephemeral messages, which the library predates, are all here."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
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

from handlers.telegram.addresses import TOPIC, Address, Ephemeral, Group, Inline, Private, chat_of
from handlers.telegram.errors import (
    ApiError,
    BadToken,
    NotFound,
    PostedInPublic,
    SendDelayed,
    TopicUnavailable,
    TransientError,
    api_errors,
)
from handlers.telegram.incoming import UPDATE_TYPES
from handlers.telegram.outgoing import Answer, Article, Button, Keyboard, OutgoingMessage, Trigger
from handlers.telegram.transport import PROBE_TIMEOUT, Transport
from rummy.tables.public import Room

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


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

    async def send(
        self, to: Address, room: Room | None, post: OutgoingMessage, *, loud: bool = False
    ) -> int:
        """Only a `loud` message makes a sound. In a group, every member hears it."""
        assert not isinstance(to, Ephemeral), "everyone in the group would see it"
        try:
            return (await self._send(chat_of(to), room, post, {}, loud)).message_id
        except TopicUnavailable:
            if room and isinstance(to, Private):  # the person has deleted their topic
                return await self.send(to, None, post, loud=loud)
            raise
        except TransientError as error:
            if error.retry_after and isinstance(to, Group):
                raise SendDelayed(str(error), error.retry_after) from None
            raise

    async def send_ephemeral(
        self, to: Ephemeral, room: Room | None, post: OutgoingMessage, trigger: Trigger
    ) -> int:
        """An old server posts this in public, so it must hold no secret."""
        private: dict[str, object] = {"receiver_user_id": to.person}
        extra: dict[str, Any] = {"ephemeral_message_parameters": private}
        if trigger.press:
            private["callback_query_id"] = trigger.press
        else:
            extra["reply_parameters"] = {"ephemeral_message_id": trigger.command}
        message = await self._send(to.chat, room, post, extra, loud=False)
        if (id := message.api_kwargs.get("ephemeral_message_id")) is None:
            with suppress(ApiError):
                await self.delete(Group(to.chat), message.message_id)
            raise PostedInPublic("the server posted an ephemeral message in public")
        return int(id)

    async def _send(
        self, chat: int, room: Room | None, post: OutgoingMessage, extra: dict[str, Any], loud: bool
    ) -> Message:
        common: dict[str, Any] = {
            "chat_id": chat,
            "parse_mode": "HTML",
            "disable_notification": not loud,
            "api_kwargs": extra | _markup(post.keyboard),
        }
        if room and room.kind == TOPIC:
            common["message_thread_id"] = room.id
        elif room and "reply_parameters" not in extra:
            # A message shows among a post's comments only if it is a reply to that post.
            common["reply_parameters"] = ReplyParameters(room.id, allow_sending_without_reply=True)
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
        self, address: Address, message: int, post: OutgoingMessage, *, has_photo: bool
    ) -> None:
        """A post with no file leaves the message's photo as it is."""
        text, bot = str(post.text), self.bot
        edit = partial(self._edit, address, message, post.keyboard)
        if post.file:
            media = InputMediaPhoto(post.file, text, "HTML", filename="table.jpg")
            await edit(bot.edit_message_media, "editEphemeralMessageMedia", media=media)
        elif has_photo:
            caption = {"caption": text, "parse_mode": "HTML"}
            await edit(bot.edit_message_caption, "editEphemeralMessageCaption", **caption)
        else:
            body = {"text": text, "parse_mode": "HTML", "link_preview_options": _NO_PREVIEW}
            await edit(bot.edit_message_text, "editEphemeralMessageText", **body)

    async def answer_inline(self, query: str, articles: list[Article], why_none: str) -> None:
        results = [
            InlineQueryResultArticle(
                str(index),
                each.title,
                InputTextMessageContent(str(each.message.text), "HTML"),
                description=each.description,
                api_kwargs=_markup(each.message.keyboard),
            )
            for index, each in enumerate(articles)
        ]
        note = None if results else InlineQueryResultsButton(why_none, start_parameter="games")
        with api_errors():
            await self.bot.answer_inline_query(query, results, 0, is_personal=True, button=note)

    async def set_keyboard(self, address: Address, message: int, keyboard: Keyboard) -> None:
        method = self.bot.edit_message_reply_markup
        await self._edit(address, message, keyboard, method, "editEphemeralMessageReplyMarkup")

    async def _edit(
        self,
        address: Address,
        message: int,
        keyboard: Keyboard,
        method: Callable[..., Awaitable[object]],
        ephemeral_method: str,
        **new: Any,
    ) -> None:
        markup = _markup(keyboard)
        with api_errors():
            if isinstance(address, Ephemeral):
                new |= markup or {"reply_markup": {"inline_keyboard": []}}
                which = _ephemeral(address, message)
                await self.bot.do_api_request(ephemeral_method, new | which)
            elif isinstance(address, Inline):
                await method(inline_message_id=address.message_id, api_kwargs=markup, **new)
            else:
                await method(chat_id=chat_of(address), message_id=message, api_kwargs=markup, **new)

    async def delete(self, address: Address, message: int) -> None:
        with api_errors():
            if isinstance(address, Ephemeral):
                await self.bot.do_api_request(
                    "deleteEphemeralMessage", _ephemeral(address, message)
                )
            else:
                await self.bot.delete_message(chat_of(address), message)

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
                if isinstance(error, BadToken | NotFound) or not tries_left:
                    raise
                await asyncio.sleep(0.3)
        yield Client(bot, polls)


def _ephemeral(address: Ephemeral, message: int) -> dict[str, int]:
    return {
        "chat_id": address.chat,
        "receiver_user_id": address.person,
        "ephemeral_message_id": message,
    }


def _markup(keyboard: Keyboard) -> dict[str, Any]:
    """As `api_kwargs`, because building the library's own objects costs a tenth of a press."""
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
