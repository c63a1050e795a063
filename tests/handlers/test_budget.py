import pytest

from handlers.outbox.budget import Budget
from handlers.telegram.addresses import Ephemeral, Group, Private
from sandbox.flood import FloodControl
from sandbox.protocol import ErrorResponse


@pytest.mark.parametrize(("at", "at_least"), [(Private(1), 600), (Group(-1), 170)], ids=str)
def test_ten_minutes_at_full_speed_stay_within_telegrams_limits(at, at_least):
    budget, telegram = Budget(), FloodControl(group=isinstance(at, Group))
    now, sent = 1000.0, 0
    while now < 1600:
        now = max(now, budget.free_at(at, now, urgent=True))
        budget.spend(at, now)
        telegram.spend(now)  # raises a 429
        sent += 1
    assert sent >= at_least


def meets_the_limit(seats, seconds, following):
    """Play for ten minutes in a group whose ephemeral messages count. Is a hand's edit refused?"""
    budget, telegram = Budget(), FloodControl(group=True)
    hand, showing = Ephemeral(-1, 1), [following] * seats

    def call(at, now, optional=False):
        budget.spend(at, now, optional=optional)
        telegram.spend(now)

    for turn in range(600 // seconds):
        now = 1000 + turn * seconds
        try:
            call(hand, now - seconds / 3)  # the draw
            for seat in range(seats):
                shows = following and budget.can_follow(now)
                involved = (seat - turn) % seats < 2
                if involved or shows or showing[seat]:
                    call(hand, now, optional=not involved)
                showing[seat] = shows
            if budget.free_at(Group(-1), now, urgent=False) <= now:
                call(Group(-1), now)
        except ErrorResponse:
            return True
    return False


@pytest.mark.parametrize("seats", [3, 4])
def test_following_meets_a_groups_limit_at_no_pace_at_which_play_alone_would_not(seats):
    alone, following = (
        [seconds for seconds in range(5, 90) if meets_the_limit(seats, seconds, each)]
        for each in (False, True)
    )
    assert alone and set(following) <= set(alone)


def test_a_limit_met_because_of_waiting_hands_stops_their_edits_and_keeps_the_hands():
    budget = Budget()
    for call in range(21):
        budget.spend(Ephemeral(-1, 1), 1000 + call, optional=call < 4)
    budget.note_429(1021, 39)
    assert budget.can_show_hands(1100) and not budget.can_follow(1100)
    for call in range(21):
        budget.spend(Ephemeral(-1, 1), 1200 + call)
    budget.note_429(1221, 39)
    assert not budget.can_show_hands(1300)
