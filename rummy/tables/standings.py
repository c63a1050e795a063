"""Who came where in a match that has ended, and what that does to their records."""

from dataclasses import dataclass, replace

from openskill.models import PlackettLuce

from rummy.match import Match
from rummy.storage import results
from rummy.storage.results import PlayerResult, Rating
from rummy.storage.transaction import Transaction
from rummy.tables.days import day_of
from rummy.tables.public import CloseReason, SeatStatus, TableKind
from rummy.tables.table import Table

_MODEL = PlackettLuce()


@dataclass(frozen=True)
class Standing:
    seat: int
    place: int
    """From 1. Equal seats share a place."""
    total: int
    """With the bonuses that the game adds at the end."""
    resigned: bool
    won: bool


def standings(table: Table, match: Match) -> list[Standing]:
    """Best first. Whoever resigned, or was away at the end, ranks below all who stayed.

    Totals rank those who stayed only if the match ran its course or resignations ended it.
    Final bonuses are shown, but never change who won.
    """
    by_totals = table.closed in (CloseReason.FINISHED, CloseReason.RESIGNED)
    totals, sign = match.totals, 1 if table.game.lowest_wins else -1
    gone = [seat.status != SeatStatus.HERE for seat in table.seats]
    keys = [(quit, sign * total * by_totals) for quit, total in zip(gone, totals, strict=True)]
    decided = by_totals or any(gone)
    found = []
    for seat, key in enumerate(keys):
        place = 1 + sum(other < key for other in keys)
        won = decided and place == 1 and not gone[seat]
        found.append(Standing(seat, place, match.final_totals[seat], gone[seat], won))
    return sorted(found, key=lambda each: (each.place, sign * each.total))


def record(tx: Transaction, table: Table, match: Match) -> None:
    """Called once, in the transaction that closes the table."""
    ranking = standings(table, match)
    # Once its day is over a daily deal's seed is public, so a later finish does not count.
    counts = table.kind != TableKind.TUTORIAL and table.day in (None, day_of(tx.now))
    if not counts or not any(each.won or each.resigned for each in ranking):
        return
    people = {p: each for each in ranking if (p := table.seats[each.seat].person) is not None}
    for person, each in people.items():
        result = PlayerResult(
            table_id=table.id,
            person=person,
            game=table.game.name,
            group_id=table.group,
            day=table.day,
            won=each.won,
            resigned=each.resigned,
            points=match.totals[each.seat],
            rounds=len(match.sheet),
            turns=match.round.turns,
            ended=tx.now,
        )
        results.add(tx, result)
    if len(people) > 1:
        _rate(tx, table.game.name, {person: people[person].place for person in sorted(people)})


def _rate(tx: Transaction, game: str, places: dict[int, int]) -> None:
    """Rate the people against each other. Computers at the table do not count."""
    old = [results.lock_rating(tx, Rating(p, game, _MODEL.mu, _MODEL.sigma, 0)) for p in places]
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in old]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places.values()])
    for was, (new,) in zip(old, rated, strict=True):
        results.save_rating(tx, replace(was, mu=new.mu, sigma=new.sigma, matches=was.matches + 1))


def shown_rating(rating: Rating) -> int:
    """Openskill's cautious estimate (μ − 3σ), scaled so that a newcomer has 1000."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))
