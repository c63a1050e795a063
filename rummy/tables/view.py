"""What one person may know of a table. `view_table` is the only place that makes it."""

from dataclasses import dataclass, fields

from rummy import chance
from rummy.cards import Card
from rummy.games.game import Bonus
from rummy.match import Match
from rummy.state import Result, View
from rummy.tables.days import is_closed
from rummy.tables.public import PublicTable, Seat, Standing
from rummy.tables.standings import cup_order
from rummy.tables.table import Table

_PUBLIC = [each.name for each in fields(PublicTable)]


@dataclass(frozen=True, kw_only=True)
class MatchView:
    round: View
    clock_draws: dict[int, Card]
    """What the clock drew for the reader, by the draw's place in the round's history."""
    deals: int
    step: int
    turn: int | None
    turn_key: tuple[int, ...]
    totals: tuple[int, ...]
    sheet: tuple[tuple[int, ...], ...]
    result: Result | None
    contenders: list[Seat]
    asleep: bool
    computer_to_move: bool
    left_to_computers: bool
    standings: list[Standing]
    """Empty until the table has closed."""
    cup_order: list[int]
    """For a cup's table that has closed: the seats that stayed, best first."""
    bonuses: list[Bonus]
    prepared: bool
    """The first deal was not shuffled."""
    commitment: str
    seed: str | None
    """None until the table closes. A daily deal's seed also stays hidden until its day closes."""

    @property
    def winners(self) -> list[int]:
        return [each.seat for each in self.standings if each.won]


@dataclass(kw_only=True)
class TableView(PublicTable):
    seat: int | None
    """None for a spectator, and for a player who has yet to open their hand."""
    match: MatchView | None
    seeks_stranger: bool
    may_vote: bool
    """The match can end by agreement, and the reader is still in it."""
    invitation: str
    """Empty for a spectator."""


def view_table(table: Table, person: int | None, now: float) -> TableView:
    seat = table.seat_of(person)
    if seat is not None and table.match and not (table.closed or table.seats[seat].opened):
        seat = None
    return TableView(
        **{name: getattr(table, name) for name in _PUBLIC},
        seat=seat,
        match=_view_match(table, table.match, seat, now) if table.match else None,
        seeks_stranger=table.seeks_stranger,
        may_vote=bool(table.voters) and (seat is None or table.seats[seat] in table.voters),
        invitation="" if seat is None else table.invitation,
    )


def _view_match(table: Table, match: Match, seat: int | None, now: float) -> MatchView:
    revealed = table.closed and (table.day is None or is_closed(table.day, now))
    return MatchView(
        round=match.view(seat),
        clock_draws={
            draw.event: draw.card
            for draw in table.clock_draws
            if match.round.history[draw.event].seat == seat
        },
        deals=match.deals,
        step=match.step,
        turn=table.turn,
        turn_key=table.turn_key,
        totals=match.totals,
        sheet=match.sheet,
        result=match.result,
        contenders=table.contenders,
        asleep=table.asleep,
        computer_to_move=table.computer_to_move,
        left_to_computers=table.left_to_computers,
        standings=table.standings,
        cup_order=cup_order(table, match) if table.cup else [],
        bonuses=match.bonuses,
        prepared=bool(match.setup.prepared),
        commitment=chance.commitment(match.setup.seed),
        seed=match.setup.seed if revealed else None,
    )
