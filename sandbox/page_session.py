"""One open page: it sends what the person does, and gets a new view at every change."""

import asyncio
from contextlib import suppress
from typing import get_args

from aiohttp import web

from sandbox.backend import EphemeralMode
from sandbox.links import read_link
from sandbox.page_view import Conversation, conversations, view
from sandbox.people import Person
from sandbox.presses import FRESH_SECONDS, Press
from sandbox.protocol import Json
from sandbox.telegram import Telegram


class PageSession:
    def __init__(self, tg: Telegram, socket: web.WebSocketResponse) -> None:
        self._tg = tg
        self._socket = socket
        self._tasks: set[asyncio.Task[None]] = set()
        self._here: Conversation | None = None
        # The chat list covers the chat, whose messages then stay unread.
        self._listing = False
        self._shown: object = None

    async def run(self) -> None:
        self._tasks.add(asyncio.create_task(self._push_views()))
        try:
            async for frame in self._socket:
                action = None
                try:
                    action = frame.json()
                    self._act(action)
                except (LookupError, ValueError, TypeError):
                    # The ticket stops the spinner of a button whose message has just gone.
                    ticket = action.get("ticket") if isinstance(action, dict) else None
                    await self._send({"ticket": ticket, "notice": "That is no longer possible."})
                self._tg.wake()
        finally:
            for task in self._tasks:
                task.cancel()

    def _act(self, action: Json) -> None:
        if action["do"] == "open":
            self._open(action)
            return
        if self._here is None:
            raise ValueError("no chat is open")
        person, chat = self._here.person, self._here.chat
        match action:
            case {"do": "list"}:
                self._listing = True
            case {"do": "say", "text": str(text)}:
                person.say(text, chat, self._here.topic)
            case {"do": "press", "message": int(id), "data": str(data), "ticket": int(ticket)}:
                press = person.press(chat.messages[id], data=data)
                task = asyncio.create_task(self._relay_answer(press, ticket))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)
            case {"do": "follow", "url": str(url)}:
                self._follow(person, url)
            case {"do": "share", "text": str(text), "to": dict(to)}:
                if "person" in to:
                    to = {"chat": self._tg.direct(person, self._tg.people[to["person"]]).id}
                if (target := self._tg.find_chat(to["chat"])) is None:
                    raise LookupError("no such chat")
                person.say(text, target, to.get("topic"))
                self._open({**to, "person": person.id})
            case {"do": "delete", "message": int(id)}:
                chat.messages[id].delete()
            case {"do": "block", "on": True}:
                person.block()
            case {"do": "block"}:
                person.unblock()
            case {"do": "limit", "on": bool(on)}:
                self._tg.flood_limits = on
                self._tg.changed()
            case {"do": "ephemeral"} if action["mode"] in get_args(EphemeralMode):
                self._tg.ephemeral = action["mode"]
                self._tg.changed()
            case _:
                raise ValueError("unknown action")

    def _open(self, options: Json) -> None:
        """Go where asked. An address that leads nowhere opens the chat with the bot."""
        people = self._tg.people
        person = people.get(options.get("person", 0)) or people[min(people)]
        chat = self._tg.find_chat(options.get("chat", 0)) or person.chat
        wanted = Conversation(person, chat, options.get("topic"))
        exists = wanted in conversations(self._tg, person)
        self._here = wanted if exists else Conversation(person, person.chat)
        self._listing = bool(options.get("listing"))

    def _follow(self, person: Person, url: str) -> None:
        link = read_link(url, self._tg.username)
        groups = [one for one in self._tg.groups if person in one.members]
        group = groups[0] if link and link.to_group else None
        self._here = Conversation(person, person.open_link(url, group).chat)

    async def _relay_answer(self, press: Press, ticket: int) -> None:
        try:
            answer = await press.answer(FRESH_SECONDS)
        except TimeoutError:
            await self._send({"ticket": ticket, "notice": "The bot did not answer."})
            return
        if answer.url and self._here and self._here.person is press.person:
            self._open({"person": press.person.id})
            self._tg.wake()
        await self._send({"ticket": ticket, "notice": answer.text, "alert": answer.alert})

    def _view_key(self) -> object:
        return self._here, self._listing, self._tg.revision

    async def _push_views(self) -> None:
        while True:
            await self._tg.until(lambda: self._view_key() != self._shown, None)
            if self._here and not self._listing:
                self._here.mark_read()
            self._shown = self._view_key()
            if self._here:
                await self._send({"view": view(self._tg, self._here, listing=self._listing)})

    async def _send(self, frame: Json) -> None:
        # A closed page ends `run`, which cleans up.
        with suppress(ConnectionError):
            await self._socket.send_json(frame)
