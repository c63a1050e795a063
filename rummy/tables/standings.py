"""Ranking the seats of a match that has ended, and updating results and ratings."""

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import combinations

from openskill.models import PlackettLuce

from rummy import chance
from rummy.games import GAMES
from rummy.match import Match
from rummy.storage import results
from rummy.storage.results import PlayerResult, Rating
from rummy.storage.transaction import Transaction
from rummy.tables.days import day_of
from rummy.tables.public import HeadToHead, SeatStatus, Standing, TableKind
from rummy.tables.table import Table

_MODEL = PlackettLuce()
_LOWEST_WINS = [name for name, game in GAMES.items() if game.lowest_wins]


def standings(table: Table, match: Match) -> list[Standing]:
    """Best first. Those who resigned or abandoned share the last place.

    Totals rank the others, unless the match was called off: then they are level, and none has won.
    Final bonuses are shown, but never change who won.
    """
    decisive = bool(table.closed and table.closed.decisive)
    sign = 1 if table.game.lowest_wins else -1
    gone = [seat.status in (SeatStatus.RESIGNED, SeatStatus.ABANDONED) for seat in table.seats]
    keys = [
        (left, sign * total if decisive and not left else 0)
        for left, total in zip(gone, match.totals, strict=True)
    ]
    found = []
    for seat, key in enumerate(keys):
        place = 1 + sum(other < key for other in keys)
        won = decisive and place == 1 and not gone[seat]
        found.append(Standing(seat, place, match.final_totals[seat], gone[seat], won))
    return sorted(found, key=lambda each: (each.place, sign * each.total))


def cup_order(table: Table, match: Match) -> list[int]:
    """The seats that stayed, best first. Ties go to the better last round, and then to the lot."""
    if not (table.closed and table.closed.decisive):
        return []
    last = match.sheet[-1] if match.sheet else match.totals

    def rank(seat: int) -> tuple[int, ...]:
        return match.totals[seat], last[seat], chance.number(match.setup.seed, f"lot/{seat}")

    return sorted((each.seat for each in table.standings if not each.resigned), key=rank)


def record(tx: Transaction, table: Table, match: Match) -> None:
    """Store each person's result and rating. Called once, as the table closes."""
    # Once its day is over a daily deal's seed is public, so a later finish does not count.
    if table.kind == TableKind.TUTORIAL or table.day not in (None, day_of(tx.wall)):
        return
    assert table.closed
    people = {
        p: each for each in table.standings if (p := table.seats[each.seat].person) is not None
    }
    # A match that was called off counts only for those who had resigned it.
    counted = {p: each for p, each in people.items() if table.closed.decisive or each.resigned}
    for person, each in counted.items():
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
    # A match that everyone left is not rated: it would count as a draw, which can raise a rating.
    contested = len(people) > 1 and not all(each.resigned for each in people.values())
    if counted and contested and match.setup.rounds != 1:
        places = {person: people[person].place for person in sorted(people)}
        changes = _rate(tx, table.game.name, places, counted, group=None)
        if table.group:
            changes = _rate(tx, table.game.name, places, counted, table.group)
        for person, change in changes.items():
            table.seats[people[person].seat].rating = change
    if len(counted) > 1:
        pasts = {people[p].seat: results.finishes(tx, p, _LOWEST_WINS) for p in counted}
        table.head_to_head += _running_scores(pasts)


def _running_scores(pasts: dict[int, dict[int, tuple[int, int]]]) -> Iterator[HeadToHead]:
    for (one, first), (other, second) in combinations(pasts.items(), 2):
        if len(met := first.keys() & second.keys()) > 1:
            ahead = sum(first[id] < second[id] for id in met)
            yield HeadToHead((one, other), (ahead, sum(first[id] > second[id] for id in met)))


def _rate(
    tx: Transaction, game: str, places: dict[int, int], counted: Container[int], group: int | None
) -> dict[int, tuple[int, int]]:
    """Update the ratings of the people in `counted`, and return each as shown before and after.

    They are rated against every person in `places`. Computers are ignored.
    """
    changes = {}
    firsts = [Rating(person, game, _MODEL.mu, _MODEL.sigma, 0) for person in places]
    old = [results.lock_rating(tx, first, group) for first in firsts]
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in old]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places.values()])
    for was, (new,) in zip(old, rated, strict=True):
        if was.person in counted:
            now = replace(was, mu=new.mu, sigma=new.sigma, matches=was.matches + 1)
            results.save_rating(tx, now, group)
            changes[was.person] = shown_rating(was), shown_rating(now)
    return changes


def shown_rating(rating: Rating) -> int:
    """Openskill's cautious estimate (μ − 3σ), scaled so that a newcomer has 1000."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))
