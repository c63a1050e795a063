"""The picture bytes that a group match costs each player: `python -m benchmarks.match_bytes`.

Four people play a seeded match of Rummy in a group, against the real bot and the sandbox, pressing
every four seconds with their hands open in the group. A phone is taken to fetch every picture that
is sent or edited where its owner can see it. Run by its path from the root of another checkout,
with that root as PYTHONPATH, it measures that checkout's bot.
"""

import asyncio
from collections import defaultdict
from statistics import median
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from tests.e2e.playing import friends, play_group, start_group
from tests.e2e.world import running

PLAYERS = 4
PAUSE = 3
"""Seconds after each press, which itself takes one."""


def pictures_seen(calls, group, person) -> dict[str, list[int]]:
    sizes = defaultdict(list)
    for call in calls:
        params = call.params
        picture = params.get("photo") or params.get("media", {}).get("media")
        if not picture or call.status != 200:
            continue
        first = params.get("ephemeral_message_parameters", {}).get("receiver_user_id")
        reader = first or params.get("receiver_user_id") or params["chat_id"]
        if reader == person.id:
            sizes["card backs" if first else "own screen"].append(len(picture))
        elif reader == group.id:
            sizes["group's screen"].append(len(picture))
    return sizes


async def play(folder: str) -> None:
    no_log = SimpleNamespace(get_records=lambda when: [])
    async with running(f"sqlite:///{folder}/rummy.db", no_log) as world:
        answer = world.answer

        async def answer_and_pause(press, **options):
            answered = await answer(press, **options)
            await world.wait(PAUSE)
            return answered

        world.answer = answer_and_pause
        group, *people = friends(world, PLAYERS)
        await start_group(world, group, people)
        await play_group(world, group, people)
        match = (await world.table()).match
    assert match.over
    print(f"{len(match.sheet)} rounds, {match.step} steps, totals {match.totals}")
    for person in people:
        seen = pictures_seen(world.tg.calls, group, person)
        kinds = [f"{kind} {len(each)} × {median(each):,.0f}" for kind, each in sorted(seen.items())]
        print(f"{sum(map(sum, seen.values())):12,} bytes; by median size: {', '.join(kinds)}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(play(folder))
