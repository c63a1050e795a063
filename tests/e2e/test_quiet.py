"""What makes a sound, and for whom."""

from tests.e2e.playing import friends, on_turn, start_group


async def test_a_live_table_is_silent_until_a_turn_alert_which_the_whole_group_hears(world):
    group, ana, ben, cyrus = friends(world, 3)
    await start_group(world, group, [ana, ben])
    await world.say(ana, "/help")
    assert ana.sounds == cyrus.sounds == []
    await world.wait((await world.table()).timer.next_alert - world.now)
    (sound,) = cyrus.sounds
    assert (await on_turn(world)).name in sound.text and ana.sounds == ben.sounds == [sound]
