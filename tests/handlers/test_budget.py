import pytest

from handlers.delivery import budget
from handlers.delivery.budget import Ephemeral
from rummy.store.lanes import Lane, Traffic
from sandbox.flood import Budget


@pytest.mark.parametrize(("chat", "at_least"), [(1, 600), (-1, 170)], ids=["private", "group"])
def test_ten_minutes_at_full_speed_stay_within_telegrams_limits(chat, at_least):
    lane, traffic, telegram = Lane(chat), Traffic(), Budget(group=chat < 0)
    now, sent = 1000.0, 0
    while now < 1600:
        budget.forget_old(traffic, now)
        now = max(now, budget.free_at(lane, traffic, Ephemeral.FREE, urgent=True))
        budget.spend(lane, traffic, Ephemeral.FREE, now)
        telegram.spend(now)  # raises a 429
        sent += 1
    assert sent >= at_least
