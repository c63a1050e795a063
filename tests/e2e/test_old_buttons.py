"""A button that the bot no longer understands gets a toast and the current screen."""

import pytest

from handlers.telegram.addresses import Group
from tests.e2e.playing import friends, hand_of, labels, public, start_group, start_solo


async def press_old(world, person, message, data="page:1:2"):
    """Returns the methods that the bot then called, apart from polls and the toast."""
    before = len(world.tg.calls)
    assert "too old" in (await world.answer(person.press(message, data=data))).text
    await world.catch_up()
    return {call.method for call in world.tg.calls[before:]} - {"answerCallbackQuery", "getUpdates"}


@pytest.mark.parametrize("data", ["page:1:2", "move:1", "move:1:0:draw:extra"])
async def test_an_old_button_on_a_private_hand_redraws_that_hand(lite, data):
    hand = await start_solo(lite, ana := lite.tg.person("Ana"))
    assert await press_old(lite, ana, hand, data) == {"editMessageMedia"}
    assert hand_of(ana) is hand


async def test_an_old_button_in_a_group_posts_nothing(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    stray = await lite.say(ana, "/rules", group)
    assert await press_old(lite, ana, hand_of(ana, group)) == {"editEphemeralMessageMedia"}
    assert await press_old(lite, ana, public(ana, group)[0]) == set()
    assert await press_old(lite, ana, stray) == set()


async def test_an_old_button_on_a_groups_table_that_is_behind_brings_it_up_to_date(lite):
    group, ana, ben = friends(lite)
    lobby = await lite.say(ana, "/play", group)
    # As after an upgrade, the bot has no record of what the message shows.
    await lite.app.outbox.run(lambda uow: uow.discard(Group(group.id)))
    assert await press_old(lite, ben, lobby) == {"editMessageText"}
    assert public(ana, group) == [lobby]


async def test_an_old_button_on_a_stray_private_message_offers_the_open_table(lite):
    ana = lite.tg.person("Ana")
    stray = await lite.say(ana, "/start")
    await start_solo(lite, ana)
    assert await press_old(lite, ana, stray) == {"sendMessage"}
    await lite.tap(ana, labels(ana.sees()[-1])[0])
    assert hand_of(ana) is ana.sees()[-1]
