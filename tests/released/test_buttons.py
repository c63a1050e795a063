"""The buttons and links that the first release sent are still in people's chats."""

from sandbox import Button
from tests.released.restoring import blank_message, read


async def test_every_old_button_is_answered_without_an_error(upgraded):
    """A button may have lost its meaning since, but the fixture fails on any logged error."""
    tg, too_old = upgraded.tg, set()
    for sample in read("presses"):
        if "data" in sample and sample["data"] != "daily":  # its computer is slow to load
            _, *form = sample["on"]
            message = blank_message(tg.chats[sample["chat"]], *form, Button("Old", sample["data"]))
            upgraded.now += 5
            answer = await tg.people[sample["who"]].press(message, data=sample["data"]).answer()
            if "too old" in answer.text:
                too_old.add(sample["data"].partition(":")[0])
    assert {"go", "quit"} <= too_old and not too_old & {"hand", "move", "join", "again"}


async def test_every_old_link_still_leads_somewhere(upgraded):
    links = [each for each in read("presses") if each.get("link", "daily") != "daily"]
    assert {each["link"].partition("_")[0] for each in links} >= {"hand", "join", "record", "rules"}
    for sample in (each for each in links if "refused" not in each["did"]):
        upgraded.now += 5
        reply = await upgraded.say(upgraded.tg.people[sample["who"]], f"/start {sample['link']}")
        assert reply.from_bot and "not valid" not in reply.text, sample
