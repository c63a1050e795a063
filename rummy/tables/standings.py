"""Storing what a match means for its people: results, ratings and places in a cup."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from openskill.models import PlackettLuce

from rummy import chance
from rummy.games import GAMES
from rummy.match import Match
from rummy.players import LEVELS
from rummy.storage import results, reviews
from rummy.storage.results import PlayerResult, Rating
from rummy.storage.transaction import Transaction
from rummy.tables.days import closes_at, is_closed
from rummy.tables.public import HeadToHead, SeatStatus, Standing, TableKind
from rummy.tables.table import Table
from rummy.tables.verdict import Outcome, Verdict, judge

_MODEL = PlackettLuce()
_LOWEST_WINS = [name for name, game in GAMES.items() if game.lowest_wins]


def cup_order(table: Table, match: Match) -> list[int]:
    """The seats that played, best first. Ties go to the better last round, and then to the lot."""
    if not (table.closed and table.closed.decisive):
        return []
    last = match.sheet[-1] if match.sheet else match.totals

    def rank(each: Standing) -> tuple[int, ...]:
        lot = chance.number(match.setup.seed, f"lot/{each.seat}")
        return not each.won, match.totals[each.seat], last[each.seat], lot

    played = [each for each in table.standings if each.place and not each.resigned]
    if table.places and not played:
        # If the others resigned while an entrant still had time to come, that entrant goes on.
        played = [e for e in table.standings if not (e.resigned or table.seats[e.seat].no_show)]
    return [each.seat for each in sorted(played, key=rank)]


def record_resignations(tx: Transaction, table: Table, match: Match) -> None:
    """Store the losses of those who have resigned a running match. Ratings wait for its end."""
    for index, seat in enumerate(table.seats):
        if seat.status == SeatStatus.RESIGNED:
            _add_result(tx, table, match, index, won=False, resigned=True)


def record(tx: Transaction, table: Table, match: Match) -> None:
    """Store each person's result and rating, and queue their review. Called as the table closes."""
    if table.kind == TableKind.TUTORIAL:
        return
    assert table.closed
    for person in table.people:
        reviews.queue(tx, table.id, person, table.game.name, review_due_at(tx, table))
    verdict = judge(table.seats, match, table.closed)
    for each in verdict.standings:
        if each.seat in verdict.counted:
            _add_result(tx, table, match, each.seat, won=each.won, resigned=each.resigned)
    if verdict.counted and verdict.rated_against:
        _rate(tx, table, verdict, group=None)
        if table.group:
            _rate(tx, table, verdict, table.group)
    people = {i: p for i in sorted(verdict.counted) if (p := table.seats[i].person)}
    if len(people) > 1:
        pasts = {i: results.finishes(tx, person, _LOWEST_WINS) for i, person in people.items()}
        table.head_to_head += _running_scores(pasts)


def review_due_at(tx: Transaction, table: Table) -> float:
    """A daily deal waits until its day closes, so that nothing stored can give it away."""
    return max(tx.now, closes_at(table.day) + tx.skew) if table.day else tx.now


def _against(table: Table) -> str:
    levels = [seat.level for seat in table.seats if seat.level]
    if len(table.seats) - len(levels) > 1:
        return results.PEOPLE
    return max(levels, key=LEVELS.index)


def _add_result(
    tx: Transaction, table: Table, match: Match, seat: int, *, won: bool, resigned: bool
) -> None:
    if person := table.seats[seat].person:
        # Once its day has closed a daily deal's seed is public, so a later finish is not ranked.
        is_late = table.day and is_closed(table.day, tx.wall)
        result = PlayerResult(
            table_id=table.id,
            person=person,
            game=table.game.name,
            group_id=table.group,
            day=results.LATE if is_late else table.day,
            won=won,
            resigned=resigned,
            points=match.totals[seat],
            rounds=len(match.sheet),
            turns=match.round.turns,
            ended=tx.now,
            against=_against(table),
        )
        results.add(tx, result)


def _running_scores(pasts: dict[int, dict[int, tuple[int, int]]]) -> Iterator[HeadToHead]:
    for (one, first), (other, second) in combinations(pasts.items(), 2):
        if len(met := first.keys() & second.keys()) > 1:
            ahead = sum(first[id] < second[id] for id in met)
            yield HeadToHead((one, other), (ahead, sum(first[id] > second[id] for id in met)))


def _rate(tx: Transaction, table: Table, verdict: Verdict, group: int | None) -> None:
    """Update the overall ratings or the group's, and note each change on its seat.

    Someone who has been forgotten has no rating left, and counts as a newcomer.
    """
    rivals = [each for each in verdict.standings if each.seat in verdict.rated_against]
    rivals.sort(key=lambda each: table.seats[each.seat].person or 0)  # one order for all locks
    old = []
    for each in rivals:
        first = Rating(
            table.seats[each.seat].person or 0, table.game.name, _MODEL.mu, _MODEL.sigma, 0
        )
        old.append(results.lock_rating(tx, first, group) if first.person else first)
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in old]
    rated = _MODEL.rate(teams, ranks=[float(each.place or 0) for each in rivals])
    for each, was, (new,) in zip(rivals, old, rated, strict=True):
        if not was.person or each.seat not in verdict.counted:
            continue
        now = replace(was, mu=new.mu, sigma=new.sigma)
        # The shown rating can rise even after a loss, because the model has become surer.
        gains = now.mu > was.mu or shown_rating(now) > shown_rating(was)
        if gains and each.seat not in verdict.may_gain:
            now = was
        results.save_rating(tx, replace(now, matches=was.matches + 1), group)
        table.seats[each.seat].rating = shown_rating(was), shown_rating(now)
        to_the_end = table.closed and table.closed.decisive
        if group and to_the_end and verdict.outcomes[each.seat] == Outcome.PLAYED:
            results.count_finish(tx, was, group, won=each.won)


def shown_rating(rating: Rating) -> int:
    """Openskill's cautious estimate (μ − 3σ), scaled so that a newcomer has 1000."""
    return round(1000 + 40 * (rating.mu - 3 * rating.sigma))
