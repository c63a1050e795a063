"""The first days of the benchmark of slow play."""

from statistics import mean

from benchmarks.fortnight import play


async def test_days_of_slow_play_wake_nobody_and_lose_no_turn(lite):
    report = await play(lite, days=2)
    phones = report.phones.values()
    assert all(phone.turns_played and phone.sounds_a_day for phone in phones)
    assert not any(phone.sounds_at_night or phone.turns_lost for phone in phones)
    assert mean(phone.sounds_a_day for phone in phones) <= 4
    # Four lobbies and their tables, and then no more than three messages a day.
    assert report.group_messages_a_day * 2 <= 8 + 3 * 2 and report.daily_deals
