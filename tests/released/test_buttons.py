"""Buttons and links stay in chats for years, so each must go on doing what it did."""

from functools import partial

from handlers import profiles
from rummy.tables.errors import Refused
from sandbox import Button
from tests.released import observing
from tests.released.restoring import blank_message, last_ids, read

ACTIONS = """
    add again alone away back close daily end forget game go hand hello hint invite join language
    learn leave level move mute new next pace panel pile play plays quit ranking read record resign
    review rules set sort speak start stay sure switch unseat vote why
"""
LINKS = "daily hand join learn record review rules"
# An action, the place of one of its arguments, and each word that the release put first there.
ARGUMENTS = (
    ("panel", 2, "hand more resign knock drop"),
    ("why", 2, "tap-a-card not-your-turn empty-slot too-much-to-knock drop-when no-plays"),
    ("switch", 1, "grouped four_colour text_only muted"),
    ("move", 3, "draw take discard declare pass knock undo"),
    ("sure", 3, "discard drop"),
    ("read", 2, "rules words habits"),
    ("level", 3, "easy medium hard"),
    ("pace", 2, "40 600 86400"),
)


def test_the_samples_cover_what_the_release_sent():
    pressed = [each["data"].split(":") for each in read("presses") if "data" in each]
    followed = [each["link"].split("_") for each in read("presses") if "link" in each]
    assert {parts[0] for parts in pressed} == set(ACTIONS.split())
    assert {parts[0] for parts in followed} == set(LINKS.split())
    for action, place, words in ARGUMENTS:
        found = {parts[place].split()[0] for parts in pressed if parts[0] == action}
        assert found == set(words.split()), action


async def test_every_button_and_link_does_what_it_did(upgraded):
    """The samples build on each other, so they are one test."""
    await upgraded.catch_up()
    ana = next(iter(upgraded.tg.people.values()))
    unknown = await upgraded.answer(ana.press(blank_message(ana.chat), data="no-such-action"))
    hana = next(each for each in upgraded.tg.people.values() if each.name == "Hana")
    await upgraded.say(hana, "/help")  # she had blocked the bot, and her buttons came after
    next_id, reasons = last_ids()["tables"] + 1, set()
    for sample in sorted(read("presses"), key=starts_daily_deal):
        did, toast = await replay(upgraded, sample, next_id)
        assert did == corrected(sample), (sample, toast)
        assert toast != unknown.text, sample
        if "refused" in did:  # each sample is refused for a reason of its own
            assert toast and toast not in reasons, sample
            reasons.add(toast)
        next_id += "new_table" in did


def corrected(sample):
    """What the release did, but for a result that was wrong and a button that is gone."""
    did = sample["did"]
    if sample.get("data", "").startswith("invite:") and sample["data"].endswith(":0"):
        # No clock gave friends the fastest pace, and said nothing.
        return did | {"alert": True, "new_table": did["new_table"] | {"pace": 86_400}}
    if did.get("offers", "").endswith(":all:2"):  # it shows the later plays, but no further page
        return did | {"offers": "play:"}
    return did


def starts_daily_deal(sample):
    """It comes last and is not played on, because its computer takes long to compile."""
    return sample.get("link") == "daily"


async def replay(world, sample, next_id):
    """What the sample does now, in the terms of presses.jsonl, and its toast."""
    tg, id, expected = world.tg, sample["table"], corrected(sample)
    person, chat = tg.people[sample["who"]], tg.chats[sample["chat"]]
    message = None if "link" in sample else pressed_message(chat, sample)
    before = await table_facts(world, id)
    settings = {each: await profile_facts(world, each) for each in {person.id, chat.id}}
    revision, refusals, did, toast = tg.revision, observing.refusals(), {}, ""

    world.now += 5
    if message:
        answer = await person.press(message, data=sample["data"]).answer()
        did, toast = {"alert": answer.alert, "url": answer.url}, answer.text
    else:
        person.say(f"/start {sample['link']}")
        await tg.until(lambda: not tg.pending)

    # No computer has moved yet, so these changes are the sample's alone.
    explained = sample.get("data", "").startswith("why:") and toast  # its toast is all that it does
    did["refused"] = observing.refusals() > refusals or bool(explained)
    did["table"] = observing.changes(before, await table_facts(world, id, before.get("started")))
    did["new_table"] = await table_facts(world, next_id, cards=False)
    for each, was in settings.items():
        changed = observing.changes(was, await profile_facts(world, each))
        did["profile" if each > 0 else "group"] = changed

    # Drawing every move would be slow. Settings send replies, which must not pile up.
    if expected.keys() & {"offers", "removed", "document", "message", "profile"}:
        await world.catch_up()
    seen = [*person.sees(), *person.sees(chat)]
    fresh = [each for each in seen if each.from_bot and each.revision > revision]
    # A lobby also goes when its match starts, which is a matter of layout.
    did["removed"] = message and message not in seen and "started" not in did["table"]
    did["document"] = any(each.document for each in fresh)
    did["message"] = "message" in expected and bool(fresh)
    if wanted := expected.get("offers"):
        showing = [m for m in fresh if any((b.data or "").startswith(wanted) for b in m.buttons)]
        did["offers"] = showing and wanted
        did["in_place"] = message in showing and sample["old"]
    return {key: value for key, value in did.items() if value}, toast


def pressed_message(chat, sample):
    """A message that came after the dump has another id now, so a blank one stands in for it."""
    id, *form = sample["on"]
    old = sample["old"] and chat.messages.get(id)
    return old or blank_message(chat, *form, Button("Old", sample["data"]))


async def table_facts(world, id, cards=True):
    try:
        return observing.of_table(await world.table(id), cards) if id else {}
    except Refused:
        return {}


async def profile_facts(world, id):
    return observing.of_profile(await world.db.run(partial(profiles.find, id=id)))
