import pytest

from handlers.outbox.budget import Budget
from handlers.telegram.addresses import Group, Private
from sandbox.flood import FloodControl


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
