import pytest

from handlers.outbox import budget
from handlers.outbox.destinations import DeliveryState, Destination, Ephemerals
from sandbox.flood import FloodControl


@pytest.mark.parametrize(("chat", "at_least"), [(1, 600), (-1, 170)], ids=["private", "group"])
def test_ten_minutes_at_full_speed_stay_within_telegrams_limits(chat, at_least):
    destination, traffic, telegram = (
        Destination(chat),
        DeliveryState(),
        FloodControl(group=chat < 0),
    )
    now, sent = 1000.0, 0
    while now < 1600:
        budget.forget_old(traffic, now)
        now = max(now, budget.free_at(destination, traffic, now, urgent=True))
        budget.spend(destination, traffic, now)
        telegram.spend(now)  # raises a 429
        sent += 1
    assert sent >= at_least


def test_a_clock_set_back_does_not_lengthen_what_a_group_goes_without():
    chat = DeliveryState(saved_at=5000, no_photos_until=5600)
    budget.learn(chat, Ephemerals.UNUSABLE, 5000, 600)
    rewound = chat.as_of(1400)
    assert rewound.no_photos_until == 2000
    assert [rewound.ephemerals(at) for at in (1999, 2000)] == ["unusable", "unknown"]
