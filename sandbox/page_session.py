"""One open page: it sends what the person does, and gets a new view at every change."""

import asyncio
from contextlib import suppress
from typing import get_args

from aiohttp import web

from sandbox.backend import EphemeralMode
from sandbox.groups import Group
from sandbox.links import read_link
from sandbox.page_inline import InlineDraft
from sandbox.page_view import Conversation, conversations, view
from sandbox.people import Person
from sandbox.presses import FRESH_SECONDS, Press
from sandbox.protocol import Json
from sandbox.telegram import Telegram

BURST_LINES = 15
TALK_SECONDS = 3
NEED_NETWORK = ("say", "start", "command", "press", "follow", "share", "post")


class PageSession:
    def __init__(self, tg: Telegram, socket: web.WebSocketResponse) -> None:
        self._tg = tg
        self._socket = socket
        self._tasks: set[asyncio.Task[None]] = set()
        self._here: Conversation | None = None
        # The chat list covers the chat, whose messages then stay unread.
        self._listing = False
        self._shown: object = None
        self._inline = InlineDraft()
        # People talk in these chats and topics for as long as this page is open.
        self._talk: set[tuple[Group, int | None]] = set()

    async def run(self) -> None:
        self._tasks.add(asyncio.create_task(self._push_views()))
        self._tasks.add(asyncio.create_task(self._keep_talking()))
        try:
            async for frame in self._socket:
                action = None
                try:
                    action = frame.json()
                    self._act(action)
                except (LookupError, ValueError, TypeError, ConnectionError) as error:
                    offline = isinstance(error, ConnectionError)
                    notice = "This phone is offline." if offline else "That is no longer possible."
                    # The ticket stops the spinner of a button whose message has just gone.
                    ticket = action.get("ticket") if isinstance(action, dict) else None
                    await self._send({"ticket": ticket, "notice": notice})
                if self._here:
                    self._inline.ask(self._here)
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
        if not person.online and action["do"] in NEED_NETWORK:
            raise ConnectionError
        match action:
            case {"do": "list"}:
                self._listing = True
            case {"do": "say", "text": str(text)}:
                person.say(text, chat, self._here.topic)
            case {"do": "start"}:
                person.tap_start()
            case {"do": "command", "message": int(id), "text": str(text)}:
                person.tap_command(chat.messages[id], text)
            case {"do": "seen", "message": int(id)}:
                if id in self._here.unread_mentions() and id in chat.messages:
                    chat.messages[id].seen_by.append(person.id)
                    chat.changed()
            case {"do": "press", "message": int(id), "data": str(data), "ticket": int(ticket)}:
                press = person.press(chat.messages[id], data=data)
                task = asyncio.create_task(self._relay_answer(press, ticket))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)
            case {"do": "follow", "url": str(url)}:
                self._follow(person, url)
            case {"do": "share", "text": str(text), "to": dict(to)}:
                there = self._visit(person, to)
                person.say(text, there.chat, there.topic)
            case {"do": "visit", "to": dict(to)}:
                self._visit(person, to)
            case {"do": "type", "text": str() | None as typed}:
                self._inline.text = typed
            case {"do": "post", "result": str(result)}:
                self._inline.post(self._here, result)
            case _:
                self._make_trouble(action, self._here)

    def _visit(self, person: Person, to: Json) -> Conversation:
        """Open a chat that was picked from a list, which may name a person instead."""
        if "person" in to:
            to = {"chat": self._tg.direct(person, self._tg.people[to["person"]]).id}
        if (chat := self._tg.find_chat(to["chat"])) is None:
            raise LookupError("no such chat")
        self._open({**to, "person": person.id})
        return Conversation(person, chat, to.get("topic"))

    def _make_trouble(self, action: Json, here: Conversation) -> None:
        """Do what the settings drawer offers."""
        person, chat = here.person, here.chat
        match action:
            case {"do": "offline", "on": True}:
                person.go_offline()
            case {"do": "offline"}:
                person.go_online()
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
            case _ if isinstance(chat, Group):
                self._change_group(action, chat, here)
            case _:
                raise ValueError("unknown action")

    def _change_group(self, action: Json, group: Group, here: Conversation) -> None:
        match action:
            case {"do": "leave", "on": True}:
                group.leave(here.person)
            case {"do": "leave"}:
                group.join(here.person)
            case {"do": "kick", "on": True} if group.has_bot:
                group.kick_bot()
            case {"do": "kick", "on": False} if not group.has_bot:
                group.add_bot()
            case {"do": "close", "on": True} if group.forum:
                group.close_topic(here.topic)
            case {"do": "close", "on": False} if group.forum:
                group.reopen_topic(here.topic)
            case {"do": "burst"}:
                group.chatter(BURST_LINES, here.topic, silent=here.person)
            case {"do": "talk", "on": bool(on)}:
                (self._talk.add if on else self._talk.discard)((group, here.topic))
                group.changed()
            case {"do": "other bot"}:
                group.other_bot_speaks(here.topic)
            case {"do": "everyone taps"}:
                self._everyone_taps(here)
            case _:
                raise ValueError("unknown action")

    def _everyone_taps(self, here: Conversation) -> None:
        """The members press the first button of the newest public message that has one."""
        presses = [
            (message, button.data)
            for message in here.messages()
            for button in reversed(message.buttons)
            if button.data and not message.receiver
        ]
        message, data = presses[-1]
        for member in here.chat.members:
            if member.online and message.pressed.get(member.id) != data:
                self._tg.people[member.id].press(message, data=data)

    async def _keep_talking(self) -> None:
        while True:
            await self._tg.until(lambda: self._talk, None)
            for group, topic in self._talk:
                if topic not in group.closed_topics:
                    group.chatter(1, topic, silent=self._here.person if self._here else None)
            await asyncio.sleep(TALK_SECONDS)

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
        person.open_link(url, group)
        self._here = Conversation(person, group or person.chat)

    async def _relay_answer(self, press: Press, ticket: int) -> None:
        try:
            answer = await press.answer(FRESH_SECONDS)
        except TimeoutError:
            await self._send({"ticket": ticket, "notice": "The bot did not answer."})
            return
        if answer.opens and self._here and self._here.person is press.person:
            self._open({"person": press.person.id})
            self._tg.wake()
        await self._send({"ticket": ticket, "notice": answer.text, "alert": answer.alert})

    def _view_key(self) -> object:
        return self._here, self._listing, self._tg.revision, self._inline.to_json()

    async def _push_views(self) -> None:
        while True:
            await self._tg.until(lambda: self._view_key() != self._shown, None)
            if self._here and not self._listing:
                self._here.mark_read()
            self._shown = self._view_key()
            if self._here:
                talking = (self._here.chat, self._here.topic) in self._talk
                shown = view(self._tg, self._here, listing=self._listing, talking=talking)
                await self._send({"view": shown | {"inline": self._inline.to_json()}})

    async def _send(self, frame: Json) -> None:
        # A closed page ends `run`, which cleans up.
        with suppress(ConnectionError):
            await self._socket.send_json(frame)
