from datetime import datetime

import pytest

from rummy.tables.quiet_hours import QuietHours, local_day


@pytest.mark.parametrize(
    ("utc", "minutes_ahead", "day"),
    [
        ("22:00", None, "15"),
        ("22:00", 210, "16"),
        ("02:00", 19 * 60, "14"),
        ("06:00", 19 * 60, "15"),
    ],
)
def test_a_date_follows_the_persons_clock_on_either_side_of_utc(utc, minutes_ahead, day):
    moment = datetime.fromisoformat(f"2027-01-15T{utc}Z").timestamp()
    quiet = minutes_ahead and QuietHours(minutes_ahead, 22, 8)
    assert local_day(moment, quiet) == f"2027-01-{day}"
