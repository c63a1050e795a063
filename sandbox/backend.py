"""What all chats share: the bot's identity, the settings, the clock and the update queue."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import ClassVar, Literal

from sandbox.observable import Observable
from sandbox.protocol import Json
from sandbox.updates import UpdateQueue

EphemeralMode = Literal["works", "ignored", "refused", "counted", "lost"]


@dataclass(eq=False)
class Backend(Observable):
    """The part of `Telegram` that knows of no chat or person, so that they can depend on it."""

    token: ClassVar[str] = "7000000001:sandbox-token-that-opens-nothing-real"
    username: ClassVar[str] = "rummy_sandbox_bot"
    name: ClassVar[str] = "Rummy"

    clock: Callable[[], float] = time.time
    ephemeral: EphemeralMode = "works"
    flood_limits: bool = True
    latency: float = 0.0
    keep_history: bool = True
    # Flood waits pass through this, so that a test can move its clock instead.
    sleep: Callable[[float], Awaitable[object]] = asyncio.sleep
    # A new bot has it off, until its owner sends BotFather /setinline.
    inline_mode: bool = False

    def __post_init__(self) -> None:
        super().__init__()
        # A test may replace the clock later, so the queue must not hold on to this one.
        self.updates = UpdateQueue(lambda: self.clock(), on_change=self.wake)
        # This counts the changes that a person could see.
        self.revision = 0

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

    async def network_delay(self) -> None:
        """Wait for half of the latency, which is the time of a round trip."""
        if self.latency:
            await asyncio.sleep(self.latency / 2)
