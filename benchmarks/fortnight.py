"""What a fortnight of slow play does to a family's phones: `python -m benchmarks.fortnight`.

Two scripted players in Tehran and two in Toronto play four tables at 24 hours a turn, and the
group's daily league, against the real bot and the sandbox on a moved clock. Each looks at their
phone three times a day, and plays the turns that their alert lists. One takes a holiday.
"""

import asyncio
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from rummy.moves import TimeOut
from rummy.storage.transaction import DAY
from tests.e2e.playing import friends, logs, start_group, take_turn
from tests.e2e.world import World, running

TEHRAN, TORONTO = ZoneInfo("Asia/Tehran"), ZoneInfo("America/Toronto")
HOMES = {"Ana": TEHRAN, "Ben": TEHRAN, "Cyrus": TORONTO, "Dara": TORONTO}
TABLES = ("Ana Cyrus Ben Dara", "Dara Ana Ben", "Cyrus Ana", "Ben Dara")
LOOKS = (time(8, 30), time(13), time(21))
"""On each person's own clock. Each looks ten minutes later than the one before."""
BEDTIME, MORNING = 22, 8
TRAVELLER, HOLIDAY_DAYS = "Ben", 3


@dataclass
class Phone:
    sounds_a_day: float
    most_in_a_day: int
    sounds_at_night: int
    turns_played: int
    turns_lost: int


@dataclass
class Report:
    phones: dict[str, Phone]
    group_messages_a_day: float
    rounds: int
    matches_finished: int
    daily_deals: int


def local(person, moment: float) -> datetime:
    return datetime.fromtimestamp(moment, HOMES[person.name])


def looks(people, began: float, days: int) -> list:
    found = []
    for index, person in enumerate(people):
        first = local(person, began)
        for day in range(days + 1):
            for at in LOOKS:
                look = datetime.combine(first.date() + timedelta(day), at, first.tzinfo)
                found.append((look.timestamp() + 600 * index, person))
    return sorted(
        (each for each in found if began < each[0] < began + days * DAY), key=lambda each: each[0]
    )


async def set_up(world: World):
    group, *people = friends(world, len(HOMES))
    by_name = {person.name: person for person in people}

    def without_pictures(uow):
        for each in (group, *people):
            uow.profile(each.id).text_only = True

    await world.app.outbox.run(without_pictures)
    for person in people:
        await world.say(person, "/settings")
        await world.tap(person, "Quiet hours")
        await world.tap(person, local(person, world.now).strftime("%H:%M"))
    for names in TABLES:
        players = [by_name[name] for name in names.split()]
        await start_group(world, group, players, "24 h", open_hands=False)
    await world.say(people[0], "/daily", group)
    return group, people


async def play_waiting_turns(world: World, person) -> None:
    while alerts := [each for each in person.sees() if each.text.lstrip("\u200e").startswith("🔔")]:
        (alert,) = alerts
        await world.tap(person, alert.buttons[0].text, on=alert)
        assert await take_turn(world, person), person.sees()[-1]


async def play_daily_deal(world: World, person, group) -> None:
    await world.tap(person, "Play", group)
    while await take_turn(world, person, group, careless=True):
        pass


async def play(world: World, days: int) -> Report:
    began = world.now
    group, people = await set_up(world)
    leaves_at, returns_at = began + days // 3 * DAY, None
    for moment, person in looks(people, world.now, days):
        await world.wait_until(moment)
        travels = person.name == TRAVELLER and moment > leaves_at
        if travels and returns_at and moment < returns_at:
            continue
        await play_waiting_turns(world, person)
        if local(person, moment).hour == LOOKS[1].hour:
            await play_daily_deal(world, person, group)
        if travels and not returns_at:
            await world.say(person, "/settings")
            await world.tap(person, "Holiday")
            await world.tap(person, f"{HOLIDAY_DAYS} days")
            returns_at = world.now + HOLIDAY_DAYS * DAY
    await world.wait_until(began + days * DAY)
    return await measure(world, group, people, days)


async def measure(world: World, group, people, days: int) -> Report:
    played = await logs(world)
    slow = [(table, log) for table, log in played if table.is_slow]
    lost, turns = Counter(), Counter()
    for table, log in slow:
        lost.update(table.seats[each.seat].person for each in log if each.what == TimeOut.text)
        turns.update({seat.person: seat.own_turns for seat in table.seats})
    phones = {}
    for person in people:
        heard = [local(person, sound.at) for sound in person.sounds]
        phones[person.name] = Phone(
            len(heard) / days,
            max(Counter(each.date() for each in heard).values(), default=0),
            sum(not MORNING <= each.hour < BEDTIME for each in heard),
            turns[person.id],
            lost[person.id],
        )
    posted = [
        call
        for call in world.tg.calls
        if call.method.startswith("send")
        and (call.status, call.params["chat_id"]) == (200, group.id)
        and "ephemeral_message_parameters" not in call.params
    ]
    return Report(
        phones,
        len(posted) / days,
        sum(len(table.match.sheet) for table, _ in slow),
        sum(bool(table.closed) for table, _ in slow),
        sum(bool(table.day and table.closed) for table, _ in played),
    )


async def main(folder: str) -> None:
    no_log = SimpleNamespace(get_records=lambda when: [])
    async with running(f"sqlite:///{folder}/rummy.db", no_log) as world:
        report = await play(world, 14)
    print("person  sounds a day  most in a day  in quiet hours  turns played  turns lost")
    for name, phone in report.phones.items():
        print(
            f"{name:6} {phone.sounds_a_day:13.1f} {phone.most_in_a_day:14}"
            f" {phone.sounds_at_night:15} {phone.turns_played:13} {phone.turns_lost:11}"
        )
    print(f"New messages in the group: {report.group_messages_a_day:.1f} a day")
    print(
        f"Finished: {report.rounds} rounds, {report.matches_finished} of {len(TABLES)} matches,"
        f" {report.daily_deals} daily deals"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(folder))
