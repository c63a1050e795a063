"""Simulated people. They know only what their phones show, and they note every press."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from handlers.i18n.translator import translator_for
from rummy.games import GAMES
from rummy.tables.config import LIVE, NO_CLOCK, RELAXED
from tests.e2e.playing import cards_on, next_button

MOVING = ("move", "sure", "play")
_ON_A_TABLE = (*MOVING, "next", "again", "join", "leave", "pile", "panel")
_PASSING = [translator_for("en").plain(f"refused-{each}") for each in ("try-again", "too-fast")]
_PATIENCE = 6
"""Seconds before a press that got no answer is made again."""


@dataclass
class Diary:
    presses: list = field(default_factory=list)
    deliveries: Counter = field(default_factory=Counter)
    """How often Telegram has handed each press to the bot."""
    ignored: set = field(default_factory=set)
    """The (table, step) of each turn that its player chose to let run out."""
    left_at: dict = field(default_factory=dict)
    """The step that each table was at when the people stopped playing."""
    damaged: set = field(default_factory=set)
    confusions: set = field(default_factory=set)


def buttons(message):
    """The first button of each action."""
    return {b.data.partition(":")[0]: b for b in reversed(message.buttons) if b.data}


def table_of(message):
    found = (b for action, b in buttons(message).items() if action in _ON_A_TABLE)
    return next((int(b.data.split(":")[1]) for b in found), None)


def lowest(messages, table):
    """The message that a person would take for this table's screen."""
    return next((each for each in reversed(messages) if table_of(each) == table), None)


class Party:
    """The people of one chat, who play one match after another."""

    def __init__(self, diary, rng, people, group=None):
        self.diary, self.people, self.group = diary, people, group
        self.chat = group or people[0].chat
        self.table, self._rng = 0, rng
        self.choose()

    def choose(self):
        self.game = self._rng.choice(
            ["rummy", *(name for name in GAMES if max(GAMES[name].seats) >= len(self.people))]
        )
        seats = [n for n in GAMES[self.game].seats if n >= len(self.people)]
        self.seats = self._rng.choice([*seats, *seats[-1:] * 4])
        self.pace = self._rng.choice([LIVE, LIVE, RELAXED if self.group else NO_CLOCK])

    async def play(self):
        async with asyncio.TaskGroup() as seats:
            for person in self.people:
                seats.create_task(Sitter(self, person, Random(self._rng.random())).play())

    def screen(self):
        """The table's ordinary message, after moving on to any newer table."""
        seen = [each for each in self.chat.messages.values() if not each.receiver]
        self.table = max(self.table, *(table_of(each) or 0 for each in seen[-3:]), 0)
        return lowest(seen, self.table)


class Sitter:
    def __init__(self, party, person, rng):
        self._party, self._person, self._rng = party, person, rng
        self._diary, self._clock = party.diary, person.tg.clock
        self._last = {}
        """For each message: what it showed when last pressed, and that press."""
        self._asked = (None, 0, None)

    async def play(self):
        chat = self._party.chat
        while True:
            await asyncio.sleep(self._rng.uniform(0.2, 0.6))
            try:
                acted = self._act()
            except Exception as error:  # the audit reports it, and a long run is not thrown away
                self._diary.confusions.add(f"{self._person.name} could not play on: {error!r}")
                acted = False
            if not acted:
                await self._glance_away(chat)

    async def _glance_away(self, chat):
        """Until the chat changes, or for two seconds."""
        looks = iter((False, True))
        with suppress(TimeoutError):
            await chat.until(lambda: next(looks), 2)

    def _act(self):
        party, person = self._party, self._person
        if person.pending_start is not None:  # the bot has led them to the private chat
            person.tap_start()
        screen = party.screen()
        offered = buttons(screen) if screen else {}
        if "again" in offered or not party.table or party.table in self._diary.damaged:
            return person is party.people[0] and self._open_table()
        if "join" in offered:
            return self._in_lobby(screen)
        if party.group:
            own = [each for each in person.sees(party.group) if each.receiver]
            hands = filter(None, (lowest(seen, party.table) for seen in (own, person.sees())))
            hand = max(hands, key=lambda each: each.revision, default=None)
            if hand is None and "hand" in offered:
                return self._press(screen, offered["hand"].data, again=True)
            return (hand and self._on(hand)) or ("next" in offered and self._on(screen))
        return screen and self._on(screen)

    def _open_table(self):
        """One request, and one set-up message: a second table would be left to time out."""
        party, (table, said, setup) = self._party, self._asked
        if table != party.table:
            party.choose()
            command = self._person.say(f"/play@{self._person.tg.username}", party.chat)
            self._asked = party.table, command.id, None
            return True
        offers = (each for each in self._person.sees() if each.id > said and "go" in buttons(each))
        if (setup := setup or next(offers, None)) is None:
            return False
        self._asked = table, said, setup
        level = self._rng.choice(["easy", "medium"])
        config = f"{party.game}::{party.seats}:{level}:{party.pace}"
        return self._press(setup, f"go:{config}:{setup.id}:0")

    def _in_lobby(self, lobby):
        party = self._party
        if self._person.name not in lobby.text:
            return self._press(lobby, f"join:{party.table}")
        if self._person is not party.people[0]:
            return False
        if not all(each.name in lobby.text for each in party.people):
            return False
        if buttons(lobby)["rules"].data != f"rules:{party.game}":
            return self._press(lobby, f"game:{party.table}:{party.game}:")
        if translator_for("en")(f"pace-{party.pace}") not in lobby.text:
            return self._press(lobby, f"pace:{party.table}:{party.pace}")
        add = buttons(lobby).get("add")
        wanted = add and int(add.data.rpartition(":")[2]) < party.seats
        return self._press(lobby, add.data if wanted else f"start:{party.table}")

    def _on(self, message):
        offered, rng = buttons(message), self._rng
        if "hand" in offered and "pile" in offered and message.chat is self._person.chat:
            return self._press(message, offered["hand"].data)
        if button := offered.get("next") or offered.get("back"):
            return self._press(message, button.data)
        if not cards_on(message) or not (button := self._move(message)):
            return False
        _, table, step, _ = button.data.split(":", 3)
        if "sure" in offered and rng.random() < 0.2:
            return self._press(message, f"panel:{table}:hand")
        if button.data.endswith(":draw") and self._party.pace == LIVE and rng.random() < 0.002:
            self._diary.ignored.add((int(table), int(step)))
        if (int(table), int(step)) in self._diary.ignored:
            return False
        return self._press(message, button.data, twice=rng.random() < 0.01)

    def _move(self, message):
        if any(re.search("^onward:|:not-your-turn$", b.data or "") for b in message.buttons):
            return None
        _, press = self._last.get(message, (None, None))
        moves = [b for b in message.buttons if (b.data or "").partition(":")[0] in MOVING]
        illegal = press and press.reply and press.reply.text not in ("", *_PASSING)
        if illegal and any(b.data == press.data for b in moves):
            return self._rng.choice(moves)
        with suppress(ValueError, KeyError):  # a hand that the helper has no plan for
            if (button := next_button(message, self._party.game)) in moves:
                return button
        return self._rng.choice(moves)

    def _press(self, message, data, twice=False, again=False):
        """A press that was accepted is never repeated, so a screen that sticks stays stuck."""
        shown, press = self._last.get(message, (None, None))
        if shown == (message.text, message.keyboard):
            refused = press.reply and press.reply.text and not again
            doubtful = again or not press.reply
            waited = self._clock() - press.at
            if not ((refused and waited > 1) or (doubtful and waited > _PATIENCE)):
                return False
        for _ in range(1 + twice):
            self._diary.presses.append(press := self._person.press(message, data=data))
        self._last[message] = (message.text, message.keyboard), press
        return True


def gather(tg, diary, rng, size):
    """`size` parties, one in six of them a group."""

    def person():
        return tg.person(f"Player{len(tg.people):04}")

    parties = []
    for number in range(size):
        people = [person() for _ in range(rng.choice([2, 2, 3]) if number % 6 == 5 else 1)]
        group = tg.group(f"Group{number}", people) if len(people) > 1 else None
        parties.append(Party(diary, Random(rng.random()), people, group))
    return parties
