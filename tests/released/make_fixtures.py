"""Writes this folder's data files by playing the released bot in its sandbox.

It runs only against a checkout of commit 3267a20, whose private names it uses, and with
observing.py as it was when these files were first committed:

    PYTHONPATH=that/checkout python tests/released/make_fixtures.py

The files stand for what operators have on disk, so a failing test is never mended by running this.
"""

import asyncio
import base64
import itertools
import json
import re
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest import mock

import observing
from handlers.routes import LINKS, PRESSES
from rummy.store import profiles, schema

import rummy
from rummy import JOKER, chance, players
from rummy.games import choices
from rummy.tables.table import Refused
from sandbox import serve
from tests.e2e.playing import QUIET_DEAL, WINNING_DEAL, deal
from tests.e2e.world import NOON, World, _finished, _seed

HERE = Path(__file__).parent
DAY, HOUR = 86_400, 3600
PEOPLE = "Ana Ben Cyrus Dara Eve Farid Gita Hana Ivan Jo Kim Lee Max"

GIN_KNOCKS, GIN_LOSES = "AS 2S 3S 7H 7D 9C TC JC 4D 2H", "4S KH KD QH QD 8S 9D 6C 5H 3C"
GIN_MELDED = "AS 2S 3S 7H 7D 9C TC JC QC"
CLASSIC = "4S 5S 6S 7S 8S 7H 7D 7C KD 2C  AH 3H 9H JH 2D 5D 9D QC 4C KS  TD QH"
CLASSIC_OUT = "4S 5S 6S 7S 8S 7H 7D 7C 9S TS  AH 3H 9H JH 2D 5D 9D QC 4C KS  TD QH"
IRANIAN_30 = (
    "TS JS QS 2H 4H 6H 8H 3D 5D 7D 9D 2C 6C KC  AH 3H 9H JH 2D 5D 9D QC 4C KS 7S 2S 5S 8C  AC QH"
)
IRANIAN_JOKER = (
    "TS JS joker KS AH AD AC 2H 4H 6H 8H 3D 5D 7D  QS 9H TH JH QH KH 9C TC JC QC 2S 5S 8D AS"
    " 2C  3C 4C 6C 7C"
)
ONE_RUN = "AS 2S 3S 7H 7D 7C 9C JH KD 4D 2H QS 8S  4S KH KD QH QD 8S 9D 6C 5H 3C AH AD 2C  TC 6D"
BOTH_OPEN = (
    f"draw, lay TS JS {JOKER.code} KS, lay AH AD AC, discard 3C,"
    " draw, lay 9H TH JH QH KH, lay 9C TC JC QC, discard 4C, draw, discard 6C, draw"
)


class Stage(World):
    """People act by buttons' data, so that their language does not matter."""

    def __init__(self, file):
        super().__init__(f"sqlite:///{file}")
        self.file, self.ids, self.samples = file, {}, []
        self.tg.updates.last_id = 900_000  # a test's sandbox counts from 1

    def rows(self, query):
        with closing(sqlite3.connect(self.file)) as connection:
            return connection.execute(query).fetchall()

    @property
    def newest(self):
        return (self.rows("SELECT seq FROM sqlite_sequence WHERE name = 'tables'") or [[0]])[0][0]

    def named(self, name):
        self.ids[name] = self.newest
        return self.newest

    async def send(self, person, data, chat=None, settle=True):
        """Press on the bot's last public message in the chat, whatever its buttons."""
        self.now += 0.25
        on = [each for each in person.sees(chat) if each.from_bot and not each.receiver][-1]
        return await self.answer(person.press(on, data=data), settle=settle)

    async def solo(self, name, person, setup, cards=None):
        await self.say(person, "/play")
        await self.send(person, f"go:{setup}", settle=not cards)
        return await self.dealt(name, cards)

    async def invite(self, name, people, game="rummy:", cards=None, start=True):
        host, *guests = people
        await self.say(host, "/play")
        await self.send(host, f"invite:{game}:2:medium:{DAY}")
        id = self.named(name)
        for guest in guests:
            await self.say(guest, f"/start join_{id}_{(await self.table(id)).invitation}")
        if start:
            await self.send(host, f"start:{id}")
        return await self.dealt(name, cards)

    async def gather(self, name, group, people, *setup, topic=None, cards=None, start=True):
        host, *guests = people
        self.now += 15
        host.say("/play", group, topic=topic)
        await self.catch_up()
        id = self.named(name)
        for guest in guests:
            await self.send(guest, f"join:{id}", group)
        for each in ("game:#:rummy:", f"pace:#:{DAY}", *setup, *["start:#"] * start):
            await self.send(host, each.replace("#", str(id)), group)
        await self.catch_up()
        return await self.dealt(name, cards)

    async def dealt(self, name, cards):
        id = self.named(name)
        if cards:
            await deal(self, cards, id)
        return id

    async def moves(self, id, text, settle=True):
        for move in text.split(", "):
            table = await self.table(id)
            person = self.tg.people[table.seats[table.turn].person]
            data = f"sure:{id}:{table.match.step}:{move}"
            answer = await self.send(person, data, self.tg.chats.get(table.chat), settle=False)
            assert not answer.text, (id, move, answer)
        if settle:
            await self.settle()

    async def play(self, id, until, trying=()):
        """The seats in `trying` play as medium does, and other people as the clock would."""
        while not until(table := await self.table(id)):
            if table.computer_to_move:
                await self.app.computers.pump.once()
                await _finished(self.app.computers.pump.tasks)
            elif table.turn is None:
                await self.settle()
                for person in table.people:
                    data, chat = f"next:{id}:{table.match.deals}", self.tg.chats.get(table.chat)
                    await self.send(self.tg.people[person], data, chat)
            else:
                view = table.match.view(table.turn)
                tries = table.turn in trying
                move = players.choose("medium", view, 1) if tries else table.game.on_timeout(view)
                await self.moves(id, str(move), settle=False)
        await self.catch_up()

    async def profile(self, id):
        return observing.of_profile(await self.db.run(partial(profiles.find, id=id)))

    async def facts(self, id, cards=True):
        try:
            return observing.of_table(await self.table(id), cards)
        except Refused:
            return {}

    def button(self, person, pattern, chat):
        for message in reversed(person.sees(chat)):
            for button in message.buttons:
                if re.fullmatch(pattern, button.data or ""):
                    return message, button.data
        raise LookupError(f"{person.name} has no button {pattern}")

    async def sample(self, person, pattern, table=None, chat=None, offers=None, data=None):
        """Press a button that the bot really sent, or follow a link, and note what it did.

        In `pattern` and `offers`, # is the table's id. `offers` begins the data of a button that
        the person must then be shown. `data` is sent in place of the found button's own.
        """
        id = self.ids.get(table)
        pattern, offers = (each and each.replace("#", str(id)) for each in (pattern, offers))
        sample = {"who": person.id, "chat": (chat or person.chat).id, "table": id}
        before = await self.facts(id) if id else {}
        settings = {each: await self.profile(each) for each in (person.id, sample["chat"])}
        newest, revision, refusals, did = self.newest, self.tg.revision, observing.refusals(), {}
        self.now += 5
        if pattern.startswith("/start "):
            sample["link"], message = pattern.removeprefix("/start "), None
            person.say(pattern)
            await self.tg.until(lambda: not self.tg.pending)
        else:
            message, found = self.button(person, pattern, chat)
            old = message.id <= self.last_messages[message.chat.id]
            sample |= {"data": data or found, "on": _message(message), "old": old}
            answer = await person.press(message, data=sample["data"]).answer()
            did |= {"alert": answer.alert, "url": answer.url}
        after = await self.facts(id, before["started"]) if id else {}
        did["refused"] = observing.refusals() > refusals
        did["table"] = observing.changes(before, after)
        did["new_table"] = self.newest > newest and await self.facts(self.newest, cards=False)
        for each, was in settings.items():
            changed = observing.changes(was, await self.profile(each))
            did["profile" if each > 0 else "group"] = changed
        await self.catch_up()
        seen = [*person.sees(), *(person.sees(chat) if chat else ())]
        fresh = [each for each in seen if each.from_bot and each.revision > revision]
        did["removed"] = bool(message) and message not in seen and "started" not in did["table"]
        did["document"] = any(each.document for each in fresh)
        if offers:
            showing = [
                m for m in fresh if any((b.data or "").startswith(offers) for b in m.buttons)
            ]
            assert showing, (pattern, offers, fresh)
            did |= {"offers": offers, "in_place": message in showing and sample["old"]}
        if not any(did.values()):
            assert fresh, pattern
            did["message"] = True
        if did["refused"]:
            sample["toast"] = answer.text
        self.samples.append(sample | {"did": {key: value for key, value in did.items() if value}})

    async def sample_play(self, person, name, kind):
        table = await self.table(self.ids[name])
        key = next(c.key for c in choices.choices(table.match.view(table.turn)) if c.kind == kind)
        data = f"play:{table.id}:{table.match.step}:{key}"
        await self.sample(person, "play:#:.*", name, data=data)


def _message(message):
    """Id, topic, receiver, whether it has a photo."""
    return [
        message.id,
        message.topic,
        message.receiver and message.receiver.id,
        bool(message.photo),
    ]


def closed(table):
    return table.closed


def round_over(table):
    return table.match.result


async def cast(w):
    for name in PEOPLE.split():
        shown = {"Ben": "بهنام", "Cyrus": "Cyrus <b>&\"'🃏"}.get(name, name)
        setattr(w, name.lower(), w.tg.person(shown, "fa" if name == "Ben" else "en"))
    everyone = list(w.tg.people.values())
    w.friends = w.tg.group("Friends", everyone, [w.ana])
    w.club = w.tg.group("باشگاه", everyone, [w.ana], forum=True)
    w.topic = w.club.topic("Cards")
    w.night = w.tg.group("Night", everyone, [w.ana])
    w.grown = w.tg.group("Grown", everyone, [w.ana])
    for person in everyone:
        if person not in (w.eve, w.jo):
            await w.say(person, "/start")
        if person not in (w.eve, w.jo, w.ana, w.lee):
            await w.send(person, "switch:text_only:1")
    for data in (
        *("language:fa", "switch:grouped:1", "switch:four_colour:1", "switch:muted:1"),
        "set:iranian:opening=30:3:hard:600",
    ):
        await w.send(w.ben, data)
    await w.say(w.ana, "/settings", w.club, topic=w.topic)
    await w.send(w.ana, "language:fa", w.club)


async def yesterday(w):
    """Tables that have closed, in every way."""
    ana, cyrus, dara, gita, friends = w.ana, w.cyrus, w.dara, w.gita, w.friends
    await w.play(await w.gather("rummy finished", friends, [cyrus, dara]), closed, trying=[0])
    for game in ("gin", "classic", "indian", "iranian"):
        await w.play(await w.solo(f"{game} finished", gita, f"{game}::2:medium:0"), closed)
    await w.say(dara, "/daily")
    await w.play(w.named("daily finished"), closed, trying=[0])
    for name, game in (("void", "gin:"), ("exhausted", "classic:")):
        await w.play(id := await w.invite(name, [gita, dara], game), round_over)
        await w.send(dara, f"resign:{id}:{dara.id}")
    id = await w.invite("resigned", [cyrus, dara], "gin:", f"{GIN_KNOCKS} {GIN_LOSES} 7C")
    await w.moves(id, "take, discard 4D")
    await w.send(dara, f"resign:{id}:{dara.id}")
    id = await w.gather("agreed", friends, [cyrus, dara], "game:#:gin:")
    for person in (cyrus, dara):
        await w.send(person, f"vote:{id}:1", friends)
    id = await w.gather("ended by an admin", friends, [cyrus, dara])
    await w.say(ana, "/end", friends)
    await w.catch_up()
    await w.send(ana, f"end:{id}", friends)
    id = await w.gather("empty", friends, [cyrus], start=False)
    await w.send(cyrus, f"leave:{id}", friends)
    await w.gather("idle", friends, [cyrus], "pace:#:40", start=False)
    w.now += 60  # an outage
    await w.app.timekeeper.tick()


async def this_morning(w):
    """Running tables whose clocks are slow."""
    ana, ben, cyrus, dara, gita, friends = w.ana, w.ben, w.cyrus, w.dara, w.gita, w.friends
    id = await w.gather("barred", friends, [ana, cyrus])
    await w.play(id, lambda table: table.match.round.turns >= 4 and table.turn == 0, [0, 1])
    await w.moves(id, "take")
    for person in (cyrus, ana):
        await w.send(person, f"hand:{id}", friends)
    for grouped in (1, 0) * 13:  # enough calls to learn that ephemeral ones are free
        await w.send(cyrus, f"sort:{id}:{grouped}", friends)
    id = await w.gather("crowd", friends, [cyrus, dara, gita, w.farid], cards=QUIET_DEAL[:39])
    await w.say(gita, f"/start hand_{id}")
    await w.send(cyrus, f"hand:{id}", friends)
    await w.send(dara, f"away:{id}", friends)
    await w.send(gita, f"vote:{id}:1")
    await w.send(gita, f"panel:{id}:more")
    id = await w.gather("topic", w.club, [ben, cyrus], "add:#:2", "level:#:2:easy", topic=w.topic)
    await w.play(id, lambda table: table.match.deals == 2 and table.turn == 0, [0, 1])
    await w.gather("supergroup", w.grown, [cyrus, w.hana], "game:#:iranian:opening=51")
    w.grown.upgrade()
    w.hana.block()
    await w.catch_up()
    await w.invite("declaring", [cyrus, dara], cards=WINNING_DEAL)
    await w.invite("three friends", [dara, cyrus, gita], cards=QUIET_DEAL[:39])
    await w.invite("gin offer", [dara, cyrus], "gin:", f"{GIN_LOSES} {GIN_KNOCKS} 7C")
    await w.moves(await w.invite("indian drop", [cyrus, dara, gita], "indian:"), "drop")
    id = await w.invite("classic draft", [cyrus, dara], "classic:", CLASSIC)
    await w.moves(id, "draw, lay 4S 5S 6S")
    await w.send(cyrus, f"plays:{id}:all:0")
    await w.moves(await w.invite("going out", [dara, gita], "classic:", CLASSIC_OUT), "draw")
    await w.invite("iranian 30", [dara, gita], "iranian:opening=30", IRANIAN_30)
    await w.moves(await w.invite("iranian 51", [gita, dara], "iranian:", IRANIAN_JOKER), BOTH_OPEN)
    id = await w.invite("iranian draft", [gita, ana], "iranian:", IRANIAN_JOKER)
    await w.moves(id, f"{BOTH_OPEN}, swap QS 1, add {JOKER.code} 3 low")
    for name, cards, moves in (
        ("knock", f"{GIN_KNOCKS} {GIN_LOSES} 7C", "take, knock 4D"),
        ("next round", f"{GIN_KNOCKS} {GIN_LOSES} 7C", "take, knock 2H"),
        ("undercut", f"{GIN_KNOCKS} 4H 5H 6H KH KD KS 8D 9D TD AC 7C", "take, knock 2H"),
        ("gin", f"{GIN_MELDED} 2H {GIN_LOSES} 7C", "take, knock 2H"),
        ("big gin", f"{GIN_MELDED} KC {GIN_LOSES} 7C", "take, declare"),
    ):
        await w.moves(await w.solo(name, w.max, "gin::2:easy:0", cards), moves)
    id = await w.solo("doubled", w.max, "classic::2:easy:0", CLASSIC_OUT)
    await w.moves(id, "draw, lay 4S 5S 6S 7S 8S 9S TS, lay 7H 7D 7C, discard QH")
    await w.moves(await w.solo("dropped", w.max, "indian::2:easy:0", ONE_RUN), "drop")
    await w.solo("solo", w.ivan, "gin::2:hard:0", f"{GIN_KNOCKS} {GIN_LOSES} 7C")
    await w.say(w.max, "/daily")
    w.named("daily")
    await w.say(w.max, "/learn")
    await w.moves(w.named("tutorial"), "take, discard KH")
    await w.invite("invited lobby", [cyrus], "iranian:opening=30", start=False)
    await w.gather("group lobby", friends, [cyrus, dara], "add:#:2", start=False)
    await w.gather("topic lobby", w.club, [ben], "game:#:indian:", topic=w.topic, start=False)
    await w.send(cyrus, f"again:{w.ids['resigned']}")
    w.named("rematch lobby")


async def last_minutes(w):
    """Tables with fast clocks, and then trouble, so that notes are left unsent."""
    ana, cyrus, dara, kim, lee, night, tg = w.ana, w.cyrus, w.dara, w.kim, w.lee, w.night, w.tg
    night.forbid_photos()
    id = await w.gather("reminder", night, [cyrus, dara], "pace:#:600", cards=QUIET_DEAL)
    await w.send(cyrus, f"hand:{id}", night)
    reminder = (await w.table(id)).timer.ends - 150
    turn = await w.gather("turn", night, [w.ivan, w.max], cards=QUIET_DEAL)
    await w.moves(turn, "draw, discard 4C, draw, discard 7C")
    evicted = await w.gather("evicted", night, [dara, w.eve], cards=QUIET_DEAL)
    await w.send(w.eve, f"hand:{evicted}", night)
    ending = await w.invite("unsent result", [kim, dara], cards=WINNING_DEAL)
    between = await w.invite("between rounds", [cyrus, dara], cards=WINNING_DEAL)
    await w.wait(reminder - 35 - w.now)
    id = await w.gather("missed", night, [ana, cyrus], "pace:#:40", cards=QUIET_DEAL)
    await w.send(ana, f"hand:{id}", night)
    id = await w.solo("lee's", lee, "gin::2:easy:0", f"{GIN_KNOCKS} {GIN_LOSES} 7C")
    await w.send(lee, f"resign:{id}:{lee.id}")
    await w.say(lee, "/settings")

    tg.fail(502, "sendMessage", night, times=None)
    await w.wait(42)
    await w.moves(turn, "draw, discard 3C")
    tg.ephemeral = "refused"
    await w.send(w.eve, f"sort:{evicted}:1", night)
    tg.ephemeral = "works"
    tg.fail(429, chat=kim.chat, times=None, retry_after=20)
    await w.moves(ending, "take, declare")
    await w.send(kim, f"resign:{ending}:{kim.id}")
    tg.fail(502, chat=lee.chat, times=None)
    await w.send(lee, "switch:four_colour:1")
    await w.send(lee, f"record:{id}")
    for text in ("/help", "/solve 4s 5s 6s"):
        await w.say(lee, text)
    for method in ("deleteMessage", "editMessageText", "editMessageReplyMarkup"):
        tg.fail(502, method, w.max.chat, times=None)
    await w.send(w.max, f"next:{w.ids['next round']}:1")
    tg.fail(502, "deleteMessage", w.ivan.chat, times=None)
    await w.say(w.ivan, f"/start hand_{w.ids['solo']}")
    tg.fail(502, "deleteEphemeralMessage", w.friends, times=None)
    await w.send(cyrus, f"hand:{w.ids['crowd']}", w.friends)
    tg.fail(502, "sendMessage", w.club, times=None)
    await w.say(ana, "/top", w.club, topic=w.topic)
    await w.moves(between, "take, declare")
    await w.send(dara, f"next:{between}:1")
    for person in (w.gita, w.ben):
        await w.say(person, "/find")
    w.named("strangers")
    await w.say(w.lee, "/find")
    w.named("find lobby")
    thinking = await w.solo("computer to move", ana, "classic::2:easy:40", CLASSIC)
    await w.solo("erased", w.farid, "gin::2:easy:0")
    await w.send(w.farid, "forget")
    await w.moves(thinking, "draw, discard QH", settle=False)
    gate = tg.hold(chat=cyrus.chat)  # a delivery is under way, so its lane is leased
    cyrus.say("/privacy")
    await tg.until(lambda: not tg.pending)
    await w.app.courier.pump.once()
    await asyncio.sleep(2)
    return gate


async def press_everything(w):
    ana, cyrus, dara, gita, jo, friends = w.ana, w.cyrus, w.dara, w.gita, w.jo, w.friends
    s = w.sample

    barred = (await w.facts(w.ids["barred"]))["barred"]
    await s(ana, rf"move:#:\d+:discard {barred}", "barred", friends)
    await s(ana, "why:#:tap-a-card", "barred", friends)
    await s(cyrus, "why:#:not-your-turn", "barred", friends)
    await s(ana, "panel:#:more", "barred", friends, offers="panel:#:resign")
    await s(ana, "panel:#:resign", "barred", friends, offers="resign:#:")
    await s(ana, "panel:#:hand", "barred", friends, offers="move:#:")
    await s(ana, "sort:#:1", "barred", friends)
    await s(ana, "sort:#:0", "barred", friends)
    await s(dara, "pile:#", "barred", friends)
    await s(cyrus, "hand:#", "barred", friends, offers="panel:#:more")
    await s(cyrus, "/start hand_#", "barred", offers="panel:#:more")
    await s(gita, "/start hand_#", "crowd", offers="panel:#:resign")  # the open panel is kept
    await s(gita, "vote:#:0", "crowd")
    await s(w.ben, "hand:#", "topic", w.club, offers="move:#:")
    await s(w.max, "mute:#", "turn", w.night)

    await s(cyrus, "why:#:empty-slot", "declaring")
    await s(cyrus, r"move:#:\d+:take", "declaring", offers="move:#:1:declare")
    await s(cyrus, r"move:#:\d+:declare", "declaring", offers="next:#:")
    await s(cyrus, "next:#:1", "between rounds")
    await s(dara, r"move:#:\d+:draw", "three friends")
    await s(dara, r"move:#:\d+:discard 3S", "three friends", offers="sure:#:1:discard 3S")
    await s(dara, r"sure:#:\d+:discard 3S", "three friends")
    for data in ("vote:#:1", "away:#"):
        await s(gita, "panel:#:more", "three friends", offers=data)
        await s(gita, data, "three friends")
    await s(gita, "back:#", "three friends")
    await s(dara, "panel:#:more", "three friends", offers="panel:#:resign")
    await s(dara, "panel:#:resign", "three friends", offers="resign:#:")
    await s(dara, r"resign:#:\d+", "three friends")

    await s(dara, "why:#:too-much-to-knock", "gin offer")
    await s(dara, r"move:#:\d+:pass", "gin offer")
    await s(cyrus, r"move:#:\d+:take", "gin offer")
    await s(cyrus, "panel:#:knock", "gin offer", offers="move:#:2:knock 2H")
    await s(cyrus, r"move:#:\d+:knock 2H", "gin offer")
    table = await w.table(w.ids["indian drop"])
    dropping, waiting = (w.tg.people[table.people[(table.turn + i) % 3]] for i in (0, 1))
    await s(waiting, "why:#:drop-when", "indian drop")
    await s(dropping, "panel:#:drop", "indian drop", offers="sure:#:1:drop")
    await s(dropping, r"sure:#:\d+:drop", "indian drop")
    await s(cyrus, "panel:#:hand", "classic draft", offers="plays:#:all:0")
    await s(cyrus, r"move:#:\d+:undo", "classic draft")
    await s(cyrus, "plays:#:all:0", "classic draft", offers="plays:#:7S:0")
    await s(cyrus, "plays:#:all:1", "classic draft", offers="plays:#:all:2")
    await s(cyrus, "plays:#:7S:0", "classic draft", offers="plays:#:all:0")
    await w.sample_play(cyrus, "classic draft", "lay")
    await s(cyrus, r"move:#:\d+:discard KD", "classic draft")
    await w.sample_play(dara, "going out", "go_out")
    await s(dara, "why:#:no-plays", "iranian 30")
    await s(dara, r"move:#:\d+:draw", "iranian 30")
    await w.sample_play(dara, "iranian 30", "open")
    await w.sample_play(dara, "iranian 51", "win_joker")
    await w.sample_play(dara, "iranian 51", "add")
    await s(ana, r"move:#:\d+:undo", "iranian draft")
    await s(w.ivan, r"hint:#:\d+", "solo")

    for person, data in (
        *((gita, "join:#"), (dara, "leave:#"), (cyrus, "level:#:1:hard")),
        *((cyrus, "level:#:1:easy"), (cyrus, "level:#:1:medium"), (cyrus, "unseat:#:1:3")),
        *((cyrus, "add:#:2"), (cyrus, "unseat:#:2:3"), (cyrus, "pace:#:40")),
        *((cyrus, "pace:#:600"), (cyrus, f"pace:#:{DAY}"), (cyrus, "game:#:iranian:")),
        *((cyrus, "game:#:iranian:opening=30"), (cyrus, "speak:#:fa"), (cyrus, "start:#")),
    ):
        await s(person, data, "group lobby", friends)
    invitation = (await w.table(w.ids["invited lobby"])).invitation
    await s(jo, f"/start join_#_{invitation}", "invited lobby", offers="leave:#")
    await s(w.lee, "alone:#", "find lobby")
    await s(dara, f"again:{w.ids['resigned']}", "rematch lobby")
    await s(cyrus, "again:#", "agreed", friends)
    await s(cyrus, "record:#", "resigned")
    await s(cyrus, "review:#", "resigned")
    await s(dara, "record:#", "rummy finished", friends)
    await s(dara, "/start record_#", "resigned")
    await s(dara, "/start review_#", "resigned")
    await s(dara, "ranking:.*", offers="new")

    await w.say(gita, "/help")
    await s(gita, "new", offers="go:")
    await s(gita, "set:classic::2:medium:0", offers="go:classic:")
    await s(gita, "set:iranian::2:medium:0", offers="go:iranian:")
    await s(gita, "set:iranian:opening=30:2:medium:0", offers="go:iranian:opening=30:2:")
    await s(gita, "set:iranian:opening=30:2:easy:0", offers="go:iranian:opening=30:2:easy:0")
    await s(gita, "rules:iranian", offers="read:iranian:words")
    await s(gita, "read:iranian:words", offers="read:gin:rules")
    await s(gita, "read:iranian:habits", offers="read:gin:rules")
    await s(gita, "read:gin:rules", offers="read:gin:words")
    await s(gita, "close")
    await s(gita, "go:.*")
    await w.say(gita, "/play")
    await s(gita, "invite:.*", offers="start:")
    await s(dara, "rules:rummy", chat=friends, offers="read:rummy:words")
    await s(jo, "/start rules_indian", offers="read:indian:words")
    await s(jo, "/start learn", offers="move:")
    await s(jo, "/start daily")
    await w.say(dara, "/start")
    await s(dara, "hello:fa:0")
    await s(dara, "learn", offers="move:")
    await w.say(w.max, "/start")
    await s(w.max, "daily", offers=f"panel:{w.ids['daily']}:more")
    await w.say(w.kim, "/settings")
    for switch in ("grouped", "four_colour", "muted"):
        await s(w.kim, f"switch:{switch}:1")
    for switch in ("grouped", "four_colour", "muted", "text_only"):
        await s(w.kim, f"switch:{switch}:0")
    for data in ("switch:text_only:1", "language:fa", "language:en"):
        await s(w.kim, data)
    await s(ana, "language:en", chat=w.club)

    await w.say(w.hana, "/resign")
    await s(w.hana, r"stay:\d+", "supergroup")
    await w.say(w.hana, "/resign", w.grown)
    await s(w.hana, r"quit:#:\d+", "supergroup", w.grown)
    await w.say(ana, "/end", w.club, topic=w.topic)
    await w.catch_up()
    await s(cyrus, "end:#", "topic", w.club)  # not an admin
    await s(ana, "end:#", "topic", w.club)
    await w.say(w.kim, "/forgetme")
    await s(w.kim, "forget", "unsent result")


def write_lines(name, values):
    lines = (json.dumps(each, ensure_ascii=False, separators=(",", ":")) for each in values)
    (HERE / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def database(w):
    """Each SQL table is a heading, and then its rows. Files are in Base64."""
    used = dict(w.rows("SELECT name, seq FROM sqlite_sequence"))
    for table in schema.metadata.sorted_tables:
        columns = table.columns.keys()
        yield {"table": table.name, "columns": columns, "last_id": used.get(table.name)}
        names = ", ".join(f'"{name}"' for name in columns)
        for row in w.rows(f"SELECT {names} FROM {table.name} ORDER BY 1, 2"):
            yield [base64.b64encode(v).decode() if isinstance(v, bytes) else v for v in row]


def chats(w):
    for chat in [*(person.chat for person in w.tg.people.values()), *w.tg.groups]:
        if chat.id > 0:
            about = {"name": chat.person.name, "language": chat.person.language}
            about["started"] = chat.started
        else:
            about = {"name": chat.title, "admins": [each.id for each in chat.admins]}
            about["topics"] = list(chat.topics.values())
        sent = [m for m in chat.messages.values() if m.from_bot and m.address["id"] == chat.id]
        messages = [_message(each) for each in sent]
        yield {"id": chat.id, **about, "last": chat.last_message_id, "messages": messages}


async def write_state(w):
    write_lines("database.jsonl", database(w))
    write_lines("chats.jsonl", chats(w))
    seen = []
    for name, id in sorted(w.ids.items(), key=lambda item: item[1]):
        if facts := await w.facts(id):
            chat = (await w.table(id)).chat
            seen.append({"id": id, "name": name, "chat": chat, "facts": facts})
    write_lines("tables.jsonl", seen)
    ids = [*w.tg.people, *(group.id for group in w.tg.groups)]
    write_lines("profiles.jsonl", [{"id": id, "facts": await w.profile(id)} for id in ids])
    w.last_messages = {id: chat.last_message_id for id, chat in w.tg.chats.items()}


async def main(folder):
    w = Stage(Path(folder) / "rummy.db")
    w.now = NOON - DAY - 3 * HOUR
    async with serve(w.tg) as w.url:
        await w.start()
        try:
            await cast(w)
            await yesterday(w)
            await w.wait(NOON - 3 * HOUR - w.now)
            await this_morning(w)
            await w.wait(NOON - 800 - w.now)
            gate = await last_minutes(w)
            assert w.now < NOON - 30, "the tests start at noon, once every lease has ended"
            await write_state(w)
            gate.release()
            w.tg.faults.planned.clear()
            await w.stop()
            w.now = NOON
            await w.start()
            await w.catch_up()
            await press_everything(w)
        finally:
            await w.stop()
    write_lines("presses.jsonl", w.samples)
    assert {each["data"].split(":")[0] for each in w.samples if "data" in each} == set(PRESSES)
    assert {each["link"].split("_")[0] for each in w.samples if "link" in each} == set(LINKS)


if __name__ == "__main__":
    checkout = Path(rummy.__file__).parent
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=checkout, text=True)
    assert commit.startswith("3267a20"), "PYTHONPATH must be a checkout of the released commit"
    numbers = itertools.count(1000)
    seeds = mock.patch.object(chance.secrets, "token_hex", lambda n: _seed(next(numbers), n))
    with seeds, tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(folder))
