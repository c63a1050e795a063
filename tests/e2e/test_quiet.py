"""What makes a sound, and for whom. The clock starts at noon UTC, which is 15:30 in Tehran."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from handlers.outbox.displays import WaitingFor
from tests.e2e.playing import (
    QUIET_DEAL,
    WINNING_DEAL,
    deal,
    friends,
    labels,
    on_turn,
    public,
    start_group,
    take_turn,
)
from tests.e2e.test_talking_group import invited

HOUR, TEHRAN = 3600, ZoneInfo("Asia/Tehran")


def alerts(person):
    return [message for message in person.sees() if "🔔" in message.text]


async def slow_tables(world, count=1, pace="24 h"):
    """Ana and Ben have private chats, and it is Ana's turn at every table."""
    group, ana, ben, cyrus = friends(world, 3)
    for person in (ana, ben):
        await world.say(person, "/settings")
        await world.tap(person, "Text only")
    for id in range(1, count + 1):
        await start_group(world, group, [ana, ben], pace, open_hands=False)
        await deal(world, QUIET_DEAL, id)
        await world.wait(12)
    return group, ana, ben, cyrus


async def play_from_alert(world, person):
    (alert,) = alerts(person)
    await world.tap(person, labels(alert)[0], on=alert)
    assert await take_turn(world, person)


async def set_clock(world, person, zone):
    await world.tap(person, "Quiet hours")
    await world.tap(person, datetime.fromtimestamp(world.now, zone).strftime("%H:%M"))


async def test_a_live_table_is_silent_until_a_turn_alert_which_the_whole_group_hears(world):
    group, ana, ben, cyrus = friends(world, 3)
    await start_group(world, group, [ana, ben])
    await world.say(ana, "/help")
    assert ana.sounds == cyrus.sounds == []
    await world.wait((await world.table()).timer.next_alert - world.now)
    (sound,) = cyrus.sounds
    assert (await on_turn(world)).name in sound.text and ana.sounds == ben.sounds == [sound]


async def test_an_alert_in_the_group_does_not_wake_a_member_who_plays_at_another_table(lite):
    group, ana, ben, cyrus = await slow_tables(lite)
    await set_clock(lite, ana, TEHRAN)
    await lite.wait(8 * HOUR)
    await start_group(lite, group, [cyrus, ben], "40 s")
    await lite.wait_until(lite.now + 30)
    assert "your turn" in public(cyrus, group)[-1].text and cyrus.sounds == []


async def test_one_alert_lists_every_waiting_table_and_goes_when_none_is_left(world):
    group, ana, ben, cyrus = await slow_tables(world, 2)
    (alert,) = alerts(ana)
    assert "2 tables" in alert.text and len(ana.sounds) == 1
    await play_from_alert(world, ana)
    assert alerts(ana) == [alert] and "2 tables" not in alert.text
    await world.wait(12)
    await play_from_alert(world, ana)
    await world.wait(12)
    assert alerts(ana) == [] and "2 tables" in alerts(ben)[0].text and len(alerts(ben)) == 1
    assert (len(ana.sounds), len(ben.sounds), cyrus.sounds) == (1, 1, [])
    assert len(public(cyrus, group)) == 2


async def test_two_taps_on_the_alert_set_quiet_hours_and_a_night_alert_is_silent(lite):
    _, ana, ben, _ = await slow_tables(lite)
    await set_clock(lite, ana, TEHRAN)
    assert "22:00–08:00" in ana.sees()[-1].text
    assert not any("Quiet" in label for label in labels(*alerts(ana)))
    await play_from_alert(lite, ana)
    await lite.wait(6.5 * HOUR)  # just past 22:00 in Tehran, where a whole hour would say 21:30
    await play_from_alert(lite, ben)
    await lite.wait(12)
    assert alerts(ana) and len(ana.sounds) == 1


async def test_a_reminder_that_would_fall_at_night_comes_once_before_it(world):
    _, ana, _, _ = await slow_tables(world)
    await set_clock(world, ana, UTC)  # the reminder was due at about 06:00
    await world.wait_until(world.now + 23 * HOUR)
    _, reminder = ana.sounds
    assert datetime.fromtimestamp(reminder.at, UTC).strftime("%H:%M") == "21:30"
    assert "⏰" in reminder.text and len(alerts(ana)) == 1


async def test_a_slow_group_keeps_one_table_message_and_gets_each_result_in_silence(lite):
    group, ana, _, cyrus = await slow_tables(lite)
    await deal(lite, WINNING_DEAL)
    (table,) = public(cyrus, group)
    await play_from_alert(lite, ana)
    await lite.wait_until(lite.now + 120)
    first, result = public(cyrus, group)
    assert first is table and "Ben" in table.text and (await lite.table()).match.deals == 2
    assert "Round 1" in result.text and labels(result) == ["🃏 My hand"] and cyrus.sounds == []


async def test_a_player_who_has_blocked_the_bot_is_alerted_in_the_group(world):
    group, ana, ben, _ = await slow_tables(world)
    await play_from_alert(world, ana)
    ben.chat.blocked = True  # the bot finds out only when it writes
    await world.wait(12)
    await world.catch_up()
    assert "your turn" in ben.mentions(group)[-1].text


async def test_an_alert_too_old_to_delete_stops_saying_that_a_table_waits(lite):
    _, ana, _, _ = await slow_tables(lite, pace="3 days")
    (old,) = alerts(ana)
    await lite.wait(55 * HOUR)
    (reminder,) = alerts(ana)
    assert "⏰" in reminder.text and "out of date" in old.text and not old.buttons


async def test_a_lobbys_host_hears_that_a_guest_has_joined(lite):
    ana, ben, *_ = await invited(lite)
    assert len(ana.sounds) == 1 and "Ben" in ana.sounds[0].text and ben.sounds == []


async def test_turning_alerts_off_deletes_the_alert(lite):
    _, ana, _, _ = await slow_tables(lite)
    await lite.tap(ana, "Alerts off")
    assert alerts(ana) == []


async def test_a_forgotten_person_leaves_no_alert_stored(lite):
    _, ana, _, _ = await slow_tables(lite)
    await lite.say(ana, "/forgetme")
    await lite.tap(ana, labels(ana.sees()[-1])[-1])
    display = await lite.app.outbox.run(lambda uow: uow.peek(WaitingFor(ana.id)))
    assert display.screens == []
