"""People who play at live tables, alone or in groups, and time every press."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random

from sandbox import Button, Group, Message, Person, Telegram
from tests.e2e.playing import next_button

_PATIENCE = 20
GROUP_SIZE = 3

Choice = tuple[Message, Button]


@dataclass
class Crowd:
    tg: Telegram
    pause: float
    """The mean seconds between a screen and the press on it."""
    waits: list[float] = field(default_factory=list)
    """From each press until the presser's screen showed its outcome."""
    seated: int = 0
    """Tables."""

    async def play_alone(self, number: int, arrival: float) -> None:
        """A wait ends when the screen can be played again, so it takes in the computer's turn."""
        person, rng = self.tg.person(f"Player {number}"), Random(number)
        await asyncio.sleep(arrival)
        person.say("/play")
        await person.chat.until(lambda: _choice(person, 0), None)
        self.seated += 1
        while True:
            await asyncio.sleep(rng.uniform(0.4, 1.6) * self.pause)
            choice = await person.chat.until(lambda: _choice(person, 0), None)
            await self._press(person, choice, partial(_choice, person, self.tg.revision))

    async def play_in_group(self, number: int, arrival: float) -> None:
        """One of them is on turn at a time, so a group presses about as often as someone alone."""
        people = [self.tg.person(f"Player {number}.{seat}") for seat in range(GROUP_SIZE)]
        group, host = self.tg.group(f"Group {number}", people), people[0]
        await asyncio.sleep(arrival)
        host.say(f"/play@{self.tg.username}", group)
        lobby = await group.until(lambda: _public(group, "Join"), None)
        for person in people[1:]:
            await person.press(*lobby).answer(None)
        host.press(lobby[0], "Start")
        self.seated += 1
        rng = Random(number)
        while True:
            await group.until(lambda: _public(group, "My hand"), None)
            for person in people:
                person.press(*_public(group, "My hand"))
            while not (again := _public(group, "Rematch")):
                await self._take_turn(group, people, rng)
            await asyncio.sleep(self.pause)
            for person in people:
                await person.press(*again).answer(None)

    async def _take_turn(self, group: Group, people: list[Person], rng: Random) -> None:
        def on_turn() -> tuple[Person, Choice] | None:
            for hand in reversed(group.messages.values()):
                if hand.receiver in people and (button := _on_hand(hand)):
                    return hand.receiver, (hand, button)
            return None

        await group.until(lambda: on_turn() or _public(group, "Rematch"), None)
        await asyncio.sleep(rng.uniform(0.4, 1.6) * self.pause)
        if not (found := on_turn()):
            return
        person, (hand, button) = found
        if "Next round" in button.text:
            for each in people:
                await each.press(hand if each is person else _hand(group, each), button).answer(
                    None
                )
            await asyncio.sleep(1)
        else:
            seen = self.tg.revision
            await self._press(person, (hand, button), lambda: hand.revision > seen)

    async def _press(self, person: Person, choice: Choice, done: Callable[[], object]) -> None:
        began = time.perf_counter()
        person.press(*choice)
        with suppress(TimeoutError):  # counted as a wait of that length
            await choice[0].chat.until(done, _PATIENCE)
        self.waits.append(time.perf_counter() - began)


def _choice(person: Person, after: int) -> Choice | None:
    """The button to press, on the lowest message, if that has changed since `after`."""
    message = next(reversed(person.chat.messages.values()), None)
    if message is None or message.revision <= after:
        return None
    button = _labelled(message, "Start", "Rematch") or _on_hand(message)
    return (message, button) if button else None


def _on_hand(message: Message) -> Button | None:
    waiting = _labelled(message, "Wait for", "Next table")
    return None if waiting else _labelled(message, "Next round") or next_button(message)


def _hand(group: Group, person: Person) -> Message:
    return next(m for m in reversed(group.messages.values()) if m.receiver in (person, None))


def _public(group: Group, label: str) -> Choice | None:
    """This button, if it is on the group's lowest message that has any."""
    shared = (m for m in reversed(group.messages.values()) if m.buttons and not m.receiver)
    message = next(shared, None)
    return (message, button) if message and (button := _labelled(message, label)) else None


def _labelled(message: Message, *words: str) -> Button | None:
    return next((b for b in message.buttons if any(word in b.text for word in words)), None)
