"""A group's daily league: starting it, joining it, and closing its days and weeks."""

from rummy.leagues.scoring import DayRow, WeekRow, champions, score_day, score_week
from rummy.storage import leagues
from rummy.storage.leagues import League
from rummy.storage.transaction import Transaction
from rummy.tables.days import closes_at, day_of, open_day, week_of
from rummy.tables.public import Room

MOST_MEMBERS = 50
IDLE_DAYS = 3
"""Boards stop after this many days in a row on which no member began the deal."""


def start(tx: Transaction, group: int, room: Room | None) -> League:
    """Open the group's league, or start its boards again. They go to `room` from now on."""
    tx.advisory_lock(f"league/{group}")
    today = day_of(tx.wall)
    league = leagues.of_group(tx, group, lock=True) or leagues.create(tx, group, today)
    if league.stopped:
        league.stopped, league.idle_days, league.day = None, 0, today
    league.room_kind, league.room_id = (room.kind, room.id) if room else (None, None)
    league.deadline = league.deadline or _next_close(tx)
    leagues.save(tx, league)
    return league


def room_of(league: League) -> Room | None:
    return Room(league.room_kind, league.room_id or 0) if league.room_kind else None


def join(tx: Transaction, league: League, person: int) -> bool:
    """Make the person a member for this week. Returns False if the league is full."""
    tx.advisory_lock(f"league/{league.group_id}")
    week = week_of(day_of(tx.wall))
    members = leagues.members_of(tx, league.id, week)
    if has_room := person in members or len(members) < MOST_MEMBERS:
        leagues.add_member(tx, league.id, week, person)
    return has_room


def day_table(tx: Transaction, league: League, day: str) -> list[DayRow]:
    return score_day(leagues.deals(tx, league.id, day))


def week_table(tx: Transaction, league: League, week: str) -> list[WeekRow]:
    """Only closed days count, so the table gives nothing away about an open one."""
    return score_week(leagues.points(tx, league.id, week))


def advance(tx: Transaction, league: League) -> None:
    """Score the days and the weeks that have closed, and move the board to the open day.

    A second call changes nothing. Points are stored, so that no one loses any when a member
    whom they beat is later forgotten or blocked.
    """
    today = open_day(tx.wall)
    for day in leagues.unscored_days(tx, league.id):
        if day < today:
            scored = {row.person: row.points for row in day_table(tx, league, day)}
            leagues.set_points(tx, league.id, day, scored)
    for week in leagues.open_weeks(tx, league.id):
        if week < week_of(today):
            best = champions(week_table(tx, league, week))
            leagues.end_week(tx, league.id, week, best)
            league.crowned = week if best else league.crowned
    if league.day < today and not league.stopped:
        league.idle_days = 0 if leagues.deals(tx, league.id, league.day) else league.idle_days + 1
        if league.idle_days < IDLE_DAYS:
            league.day = today
        else:
            league.stopped = "idle"
    # After the boards stop, the week that was begun is still scored to its end.
    goes_on = not league.stopped or leagues.open_weeks(tx, league.id)
    league.deadline = _next_close(tx) if goes_on else None
    leagues.save(tx, league)


def _next_close(tx: Transaction) -> float:
    return closes_at(open_day(tx.wall)) + tx.skew
