"""The whole stand-in: one bot, its people and their chats."""

from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from sandbox.backend import Backend
from sandbox.bot_settings import BotSettings
from sandbox.chats import Chat
from sandbox.faults import CallStatus, Chaos, Fault, FaultInjector, Gate
from sandbox.files import FileStore
from sandbox.groups import Group
from sandbox.inline_queries import RecentQueries
from sandbox.people import Person
from sandbox.presses import RecentPresses
from sandbox.private_chats import DirectChat
from sandbox.protocol import Json, unauthorized
from sandbox.webhook import WebhookSender

# These need more than 32 bits, as real ids do, so a narrow database column fails here first.
FIRST_PERSON_ID = 5_000_000_001
FIRST_GROUP_ID = -4_000_000_001
FIRST_DIRECT_ID = 9_000_000_001


@dataclass
class Call:
    method: str
    params: Json
    status: CallStatus = 200
    description: str = ""
    at: float = 0
    # The server slept through this many seconds of flood waits before it answered.
    waited: float = 0
    # This is what the method returned, even if a fault then kept it from the bot.
    result: Any = None


class Telegram(Backend):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.calls: list[Call] = []
        self.token_revoked = False
        self.people: dict[int, Person] = {}
        self.groups: list[Group] = []
        self.directs: list[DirectChat] = []
        # A chat stays under its first id here. `find_chat` also knows an upgraded group's new one.
        self.chats: dict[int, Chat] = {}
        self.files = FileStore()
        self.bot_settings = BotSettings()
        self.presses = RecentPresses()
        self.queries = RecentQueries()
        self.faults = FaultInjector()
        self.webhook = WebhookSender(self, self.faults)
        # `serve` keeps these running beside the server.
        self.jobs: list[Callable[[], Coroutine[None, None, None]]] = [self.webhook.run]

    def find_chat(self, id: int) -> Chat | None:
        return self.chats.get(id) or next((one for one in self.groups if one.id == id), None)

    def person(self, name: str, language: str | None = "en", id: int | None = None) -> Person:
        if id is None:
            id = FIRST_PERSON_ID + len(self.people)
            while id in self.people:
                id += 1
        if id in self.people:
            raise ValueError(f"the id {id} is taken")
        person = self.people[id] = Person(
            self, self.presses, self.queries, self.bot_settings.menu, self.chats, id, name, language
        )
        self.chats[id] = person.chat
        self.changed()
        return person

    def group(
        self,
        title: str,
        members: Iterable[Person] = (),
        admins: Iterable[Person] = (),
        forum: bool = False,
    ) -> Group:
        group = Group(self, FIRST_GROUP_ID - len(self.groups), title, members, admins, forum)
        self.groups.append(group)
        self.chats[group.id] = group
        self.changed()
        return group

    def direct(self, one: Person, other: Person) -> DirectChat:
        """The chat between two people, opened when first asked for."""
        for chat in self.directs:
            if set(chat.members) == {one, other}:
                return chat
        chat = DirectChat(self, FIRST_DIRECT_ID + len(self.directs), [one, other])
        self.directs.append(chat)
        self.chats[chat.id] = chat
        return chat

    def fail(
        self,
        status: CallStatus = 502,
        method: str | None = None,
        chat: Chat | int | None = None,
        times: int | None = 1,
        retry_after: int = 3,
        after_effect: bool = False,
        description: str = "",
    ) -> Fault:
        """Fail the next matching calls; with `times=None`, all until the fault is cleared.

        A 429 from here always reaches the bot, unlike a flood wait from `slow`.
        """
        fault = Fault(method, chat, status, times, retry_after, after_effect, description)
        self.faults.planned.append(fault)
        return fault

    def slow(
        self,
        seconds: int,
        method: str | None = None,
        chat: Chat | int | None = None,
        times: int | None = 1,
    ) -> Fault:
        """Give matching calls a flood wait. As with any other, only a long one becomes a 429."""
        wait = Fault(method, chat, 429, times, retry_after=seconds)
        self.faults.flood_waits.append(wait)
        return wait

    def revoke_token(self) -> None:
        self.token_revoked = True
        self.updates.fail_poll(unauthorized())

    def restore_token(self) -> None:
        self.token_revoked = False

    def hold(self, method: str | None = None, chat: Chat | int | None = None) -> Gate:
        """Make matching calls wait, before they take effect, until the gate is released."""
        gate = Gate(method, chat)
        self.faults.gates.append(gate)
        return gate

    def chaos(
        self,
        rng: Random | None,
        errors: float = 0.02,
        doubled: float = 0.02,
        reordered: float = 0.02,
    ) -> None:
        """Fail calls and double or reorder updates at these rates, until `chaos(None)`."""
        self.faults.chaos = Chaos(rng, errors, doubled, reordered) if rng else None
