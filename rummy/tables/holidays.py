"""Who may take a holiday, and which seats it covers. `timers` stops their clocks."""

from collections.abc import Iterable

from rummy.storage import holidays
from rummy.storage.holidays import Holiday
from rummy.storage.transaction import DAY, Transaction
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import SeatStatus
from rummy.tables.table import Table

LENGTHS = (3, 7, 14)
ALLOWANCE, PERIOD = 14, 60
"""A person has this many days of holiday in any period of so many."""
_SLACK = 10 * 60
"""Seconds on top of the allowance, so that a wrong tap that is taken back costs nothing."""


def longest(taken: Iterable[Holiday], now: float) -> int:
    """The most days that a holiday could last if it began now."""
    past = list(taken)

    def fits(days: int) -> bool:
        since = now + (days - PERIOD) * DAY  # the fullest period ends with the new holiday
        used = sum(max(0, each.ends - max(each.began, since)) for each in past)
        return used + days * DAY <= ALLOWANCE * DAY + _SLACK

    return max(filter(fits, range(1, ALLOWANCE + 1)), default=0)


def begin(tx: Transaction, person: int, days: int) -> None:
    if days not in LENGTHS:
        raise Refused(Refusal.MALFORMED)
    tx.advisory_lock(f"holiday/{person}")
    if holidays.running(tx, [person]):
        raise Refused(Refusal.ALREADY_ON_HOLIDAY)
    if days > longest(holidays.of_person(tx, person), tx.now):
        raise Refused(Refusal.HOLIDAY_TOO_LONG, allowance=ALLOWANCE, period=PERIOD)
    holidays.erase(tx, person, ended_before=tx.now - PERIOD * DAY)
    holidays.add(tx, person, tx.now + days * DAY)


def apply_at(table: Table) -> bool:
    return table.is_slow and not (table.cup or table.closed)


def mark_seats(tx: Transaction, table: Table) -> None:
    ends = holidays.running(tx, table.people) if apply_at(table) else {}
    for seat in table.seats:
        playing = seat.person if seat.status != SeatStatus.RESIGNED else None
        seat.holiday_until = ends.get(playing) if playing else None
