"""When a turn's alerts fall due. Each turn here begins at 1000."""

import pytest

from rummy import Match, Setup
from rummy.games import GAMES
from rummy.tables import timers
from rummy.tables.public import Seat, TableKind
from rummy.tables.quiet_hours import HOUR, QuietHours
from rummy.tables.table import Table


def turn(pace=40, needs_alert=False, kind=TableKind.GROUP):
    seats = [Seat(1, needs_alert=needs_alert), Seat(2)]
    table = Table(1, kind, GAMES["rummy"], pace, seats, match=Match.start(Setup(seed="a")))
    timers.restart(table, 1000, touched=False)
    return table


@pytest.mark.parametrize(
    ("given", "seconds"),
    [
        ({}, [12]),
        ({"needs_alert": True}, [0]),
        ({"pace": 90}, [12]),
        ({"pace": 90, "needs_alert": True}, [0, 67.5]),
        ({"pace": 600}, [12, 450]),
        ({"kind": TableKind.SOLO}, []),
        ({"kind": TableKind.SOLO, "pace": 600}, [450]),
    ],
)
def test_a_silent_player_is_alerted_this_far_into_the_turn(given, seconds):
    table, found = turn(**given), []
    while due := table.timer.next_alert:
        timers.expire(table, due, 0)
        found.append(table.timer.alerted_at - 1000)
    assert found == seconds and table.seats[0].needs_alert != table.alone


@pytest.mark.parametrize(
    ("requests", "still_needs"),
    [([(5, True)], False), ([(13, True)], True), ([(3, False), (5, True)], True)],
)
def test_only_a_prompt_move_with_no_request_before_it_stops_the_early_alerts(requests, still_needs):
    timers.expire(table := turn(needs_alert=True), 1001, 0)
    for second, moved in requests:
        timers.hear_from(table, 1, 1000 + second, moved=moved)
    assert table.seats[0].needs_alert == still_needs


def test_after_an_outage_a_player_in_mid_turn_is_alerted_only_near_the_new_deadline():
    timers.hear_from(table := turn(), 1, 1002, moved=True)
    timers.expire(table, 1103, lost=100)
    assert table.timer.alerted_at is None and table.timer.ends - table.timer.next_alert == 15


@pytest.mark.parametrize(
    ("quiet", "hour"),
    [
        (None, 18 + 1000 / HOUR),
        (QuietHours(0, 22, 8), 18 + 1000 / HOUR),
        (QuietHours(240, 0, 0), 18 + 1000 / HOUR),
        (QuietHours(240, 22, 8), 17.5),
        (QuietHours(330, 22, 8), 16),
        (QuietHours(780, 22, 8), 8.5),
    ],
)
def test_a_slow_turn_has_one_reminder_which_comes_before_the_quiet_hours(quiet, hour):
    table, found = turn(pace=24 * HOUR), []
    while due := table.timer.next_alert:
        timers.expire(table, due, 0)
        timers.remind_before(quiet, table, due, skew=0)
        found.append(due)
    assert found == pytest.approx([1012, hour * HOUR])
