"""People who each play alone at a live table, and time every press."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from sandbox import Button, Message, Person, Telegram
from tests.e2e.playing import next_button

_PATIENCE = 20


@dataclass
class Crowd:
    tg: Telegram
    pause: float
    """The mean seconds between a screen and the press on it."""
    waits: list[float] = field(default_factory=list)
    """From each press until the screen could be played again."""
    seated: int = 0

    async def play(self, number: int, arrival: float) -> None:
        person, rng = self.tg.person(f"Player {number}"), Random(number)
        await asyncio.sleep(arrival)
        person.say("/play")
        await person.chat.until(lambda: _choice(person, 0), None)
        self.seated += 1
        while True:
            await asyncio.sleep(rng.uniform(0.4, 1.6) * self.pause)
            message, button = await person.chat.until(lambda: _choice(person, 0), None)
            seen, began = self.tg.revision, time.perf_counter()
            person.press(message, button)
            with suppress(TimeoutError):  # counted as a wait of that length
                await person.chat.until(lambda seen=seen: _choice(person, seen), _PATIENCE)
            self.waits.append(time.perf_counter() - began)


def _choice(person: Person, after: int) -> tuple[Message, Button] | None:
    """The button to press, on the lowest message, if that has changed since `after`."""
    message = next(reversed(person.chat.messages.values()), None)
    if message is None or message.revision <= after:
        return None
    for button in message.buttons:
        if any(word in button.text for word in ("Start", "Next round", "Rematch")):
            return message, button
    button = next_button(message)
    return (message, button) if button else None
