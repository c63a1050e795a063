"""The whole stand-in: one bot, its people and their chats."""

from __future__ import annotations

import time
from collections.abc import Callable, Coroutine, Iterable
from random import Random
from typing import TYPE_CHECKING, Literal

from sandbox.chats import Chat, DirectChat
from sandbox.faults import Chaos, Fault, Faults, Gate, Status
from sandbox.files import Files
from sandbox.groups import Group
from sandbox.people import Person
from sandbox.presses import Presses
from sandbox.profile import Profile
from sandbox.updates import Updates
from sandbox.watching import Watched
from sandbox.webhook import Webhook
from sandbox.wire import Json

if TYPE_CHECKING:
    from sandbox.calls import Call

Ephemeral = Literal["works", "ignored", "refused", "counted", "lost"]

# Past 32 bits, as real ids are, so that a narrow database column fails here first.
FIRST_PERSON_ID = 5_000_000_001
FIRST_GROUP_ID = -4_000_000_001
FIRST_DIRECT_ID = 9_000_000_001


class Telegram(Watched):
    token = "7000000001:sandbox-token-that-opens-nothing-real"
    username = "rummy_sandbox_bot"
    name = "Rummy"

    def __init__(
        self,
        clock: Callable[[], float] = time.time,
        ephemeral: Ephemeral = "works",
        flood_limits: bool = True,
        latency: float = 0.0,
        keep_history: bool = True,
    ) -> None:
        super().__init__()
        self.clock = clock
        self.ephemeral = ephemeral
        self.flood_limits = flood_limits
        self.latency = latency
        self.keep_history = keep_history
        self.calls: list[Call] = []
        self.people: dict[int, Person] = {}
        self.groups: list[Group] = []
        self.directs: list[DirectChat] = []
        # An upgraded group is here under its old id too.
        self.chats: dict[int, Chat] = {}
        self.files = Files()
        self.profile = Profile()
        self.presses = Presses()
        self.updates = Updates(self)
        self.webhook = Webhook(self)
        self.faults = Faults()
        # Counts the changes that a person could see.
        self.revision = 0
        # What `serve` keeps running beside the server.
        self.jobs: list[Callable[[], Coroutine[None, None, None]]] = [self.webhook.run]

    @property
    def bot_user(self) -> Json:
        bot_id = int(self.token.partition(":")[0])
        return {"id": bot_id, "is_bot": True, "first_name": self.name, "username": self.username}

    @property
    def pending(self) -> int:
        """How many updates the bot has yet to confirm."""
        return len(self.updates.waiting())

    @property
    def last_update_id(self) -> int:
        return self.updates.last_id

    def changed(self) -> int:
        self.revision += 1
        self.wake()
        return self.revision

    def person(self, name: str, language: str | None = "en", id: int | None = None) -> Person:
        if id is None:
            id = FIRST_PERSON_ID + len(self.people)
            while id in self.people:
                id += 1
        if id in self.people:
            raise ValueError(f"the id {id} is taken")
        self.people[id] = Person(self, id, name, language)
        self.changed()
        return self.people[id]

    def group(
        self,
        title: str,
        members: Iterable[Person] = (),
        admins: Iterable[Person] = (),
        forum: bool = False,
    ) -> Group:
        group = Group(self, FIRST_GROUP_ID - len(self.groups), title, members, admins, forum)
        self.groups.append(group)
        self.changed()
        return group

    def direct(self, one: Person, other: Person) -> DirectChat:
        """The chat between two people, opened when first asked for."""
        for chat in self.directs:
            if set(chat.members) == {one, other}:
                return chat
        self.directs.append(DirectChat(FIRST_DIRECT_ID + len(self.directs), one, other))
        return self.directs[-1]

    def fail(
        self,
        status: Status = 502,
        method: str | None = None,
        chat: Chat | int | None = None,
        times: int | None = 1,
        retry_after: int = 3,
        after_effect: bool = False,
    ) -> Fault:
        """Fail the next matching calls; with `times=None`, all until the fault is cleared."""
        fault = Fault(method, chat, status, times, retry_after, after_effect)
        self.faults.planned.append(fault)
        return fault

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
        """Fail calls and jumble updates at these rates. `chaos(None)` restores calm."""
        self.faults.chaos = Chaos(rng, errors, doubled, reordered) if rng else None
