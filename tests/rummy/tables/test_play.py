"""Matches that people leave and rejoin at random, checked against "Leaving and ending early"."""

import random
from collections import Counter
from contextlib import nullcontext
from functools import cache
from importlib import import_module

import pytest

from rummy import Setup, parse_cards
from rummy.games import GAMES
from rummy.moves import Drop
from rummy.record import check
from rummy.record.replaying import COMINGS_AND_GOINGS
from rummy.record.writing import Participant, write
from rummy.state import Phase
from rummy.storage import results
from rummy.storage.database import open_database
from rummy.tables import lobby, play, standings, timers
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import Person, Seat, SeatStatus, TableKind
from rummy.tables.table import Actor, Table
from rummy.tables.view import view_table

OUTSIDER = 10**6
# Indian, since dropping out makes its rounds short, and since it puts seats out of the match.
GAME = GAMES["indian"]


class Referee:
    """Works out the expected result from what each person did, without the table's own counts."""

    def __init__(self, people, seats):
        self.people, self.seats = people, set(range(seats))
        self.resigned, self.away, self.votes = set(), set(), set()
        self.turns, self.absences, self.missed = Counter(), Counter(), Counter()
        self.ending = None

    @property
    def voters(self):
        return self.people.keys() - self.resigned

    def remaining(self, match):
        return {seat for seat in self.seats - self.resigned if match.totals[seat] < 101}

    def played(self, seat, match, by):
        self.turns[seat] += 1
        self.absences[seat] += by != "person"
        if by == "person":
            self.came_back(seat)
        if by == "clock":
            self.missed[seat] += 1
            if self.missed[seat] == 3:
                self.away.add(seat)
        if match.over:
            self.ending = "finished"
        elif len(self.remaining(match)) < 2:
            self.ending = "resigned"

    def came_back(self, seat):
        self.away.discard(seat)
        self.missed[seat] = 0

    def resign(self, seat, match):
        self.resigned.add(seat)
        remaining = self.remaining(match)
        if len(remaining) == 1 or not remaining & self.people.keys():
            self.ending = "resigned"

    def count_votes(self):
        if not self.ending and len(self.voters) >= 2 and self.voters <= self.votes:
            self.ending = "agreed"

    def verdict(self, match):
        """The winners, those who left, and those for whom the match counts."""
        if self.ending in ("agreed", "admin", "idle"):
            return set(), self.resigned, self.resigned
        left = self.resigned | {s for s in self.away if self.absences[s] > self.turns[s] / 2}
        stayed = self.seats - left
        winners = {s for s in stayed if all(match.totals[s] <= match.totals[o] for o in stayed)}
        return winners, left, set(self.people)


def seated(rng, id):
    table = Table(id, TableKind.GROUP, GAME, 40, group=-id)
    seats = rng.randint(2, 4)
    for person in range(10 * id, 10 * id + 9):
        if len(table.seats) == seats:
            break
        if table.people and rng.random() < 0.25:
            lobby.add_computer(table, "easy")
        else:
            lobby.join(table, Person(person, ""))
        if len(table.people) > 1 and len(table.seats) > 2 and rng.random() < 0.2:
            lobby.leave(table, rng.choice(table.people))
    rounds = rng.choice([None, None, 1, 3])
    lobby.start(table, Setup(seed=str(id), game="indian", seats=len(table.seats), rounds=rounds))
    return table


def take_turn(rng, table, referee):
    if (seat := table.turn) is None:
        return play.next_round(table, Actor.CLOCK)
    present = seat in referee.voters - referee.away
    by = rng.choice(["person", "clock"]) if present else "computer"
    turn, drops = table.turn_key, rng.random() < 0.8
    if by == "clock":
        play.time_out(table)
    while table.turn_key == turn:
        view = table.match.view(seat)
        move = Drop() if drops and view.phase == Phase.DRAW else GAME.on_timeout(view)
        if by == "person":
            play.move(table, referee.people[seat], table.match.step, [move])
        else:
            play.apply(table, seat, Actor.COMPUTER, [move])
    return referee.played(seat, table.match, by)


def act(rng, table, referee):
    seat, person = rng.choice(list(referee.people.items()))
    gone = seat in referee.resigned
    weights = {"away": 12, "back": 5, "vote": 16, "unvote": 4, "resign": 5, "admin": 1, "idle": 1}
    (deed,) = rng.choices(list(weights), list(weights.values()))
    may_vote = not gone and len(referee.voters) >= 2
    assert view_table(table, person, 0).may_vote == may_vote
    if deed == "away":
        play.step_away(table, seat, Actor.PERSON)
        referee.away.add(seat)
    elif deed == "idle" and table.asleep:
        timers.restart(table, 0, touched=True)
        timers.expire(table, table.timer.ends, lost=0)
        referee.ending = "idle"
    elif deed == "admin":
        admin = rng.choice([person, OUTSIDER])
        play.end_as_admin(table, admin)
        if admin == person and not gone:
            referee.resign(seat, table.match)
        referee.ending = referee.ending or "admin"
    elif deed in ("vote", "unvote"):
        with nullcontext() if may_vote else pytest.raises(Refused) as refusal:
            play.vote_to_end(table, person, deed == "vote")
            (referee.votes.add if deed == "vote" else referee.votes.discard)(seat)
        assert may_vote or refusal.value.reason == (Refusal.RESIGNED if gone else Refusal.NO_VOTE)
    elif deed in ("back", "resign") and gone:
        with pytest.raises(Refused, match="resigned"):
            (play.come_back if deed == "back" else play.resign)(table, person)
    elif deed == "back":
        play.come_back(table, person)
        referee.came_back(seat)
    elif deed == "resign":
        play.resign(table, person)
        referee.resign(seat, table.match)
    referee.count_votes()


@cache
def ended_matches():
    found = []
    for id in range(1, 301):
        rng = random.Random(id)
        table = seated(rng, id)
        people = {i: seat.person for i, seat in enumerate(table.seats) if seat.person}
        referee, restless = Referee(people, len(table.seats)), rng.choice([0.2, 0.5, 0.7])
        while not table.closed:
            (act if rng.random() < restless else take_turn)(rng, table, referee)
            assert table.closed == referee.ending, id
        found.append((table, referee))
    return found


def test_nobody_gains_a_win_or_escapes_a_loss_except_as_the_rule_says():
    seen = set()
    for table, referee in ended_matches():
        winners, left, _ = referee.verdict(table.match)
        ranking = table.standings
        assert {each.seat for each in ranking if each.won} == winners, table.id
        assert {each.seat for each in ranking if each.resigned} == left, table.id
        last = {each.place for each in ranking if each.resigned}
        assert last <= {len(ranking) - len(left) + 1}, table.id
        cases = {
            referee.ending: True,
            "abandoned": left - referee.resigned,
            "won while away": winners & referee.away,
            "shared": len(winners) > 1,
            "all left": left == referee.seats,
            "agreed while away": referee.ending == "agreed" and referee.voters & referee.away,
        }
        seen |= {name for name, happened in cases.items() if happened}
    assert seen == {"finished", "resigned", "agreed", "admin", "idle", *cases}


async def test_stored_results_and_ratings_match_the_referees_verdict(tmp_path):
    def check(tx):
        for table, referee in ended_matches():
            standings.record(tx, table, table.match)
            winners, left, counted = referee.verdict(table.match)
            stayed = referee.people.keys() - left
            rated = len(referee.people) > 1 and stayed and table.match.setup.rounds != 1
            in_group = results.ratings_in(tx, table.group)
            for seat, person in referee.people.items():
                stored = [(each.won, each.resigned) for each in results.of_person(tx, person)]
                assert stored == [(seat in winners, seat in left)] * (seat in counted), table.id
                ratings = results.ratings_of(tx, person)
                assert len(ratings) == bool(rated and seat in counted), table.id
                assert ratings == [each for each in in_group if each.person == person], table.id
                assert seat not in left or all(each.mu < 25 for each in ratings), table.id

    async with open_database(f"sqlite:///{tmp_path / 'rummy.db'}") as db:
        await db.run(check)


def test_migration_0007_counts_the_same_turns_from_the_log_as_play_did():
    count_turns = import_module("migrations.versions.0007_count_turns").count_turns
    for table, referee in ended_matches():
        seats = [Counter() for _ in table.seats]
        moves = [entry[:2] for entry in table.unsaved if entry.what not in COMINGS_AND_GOINGS]
        count_turns({"seats": seats}, moves)
        assert [(seat.total(), seat["absent_turns"]) for seat in seats] == [
            (referee.turns[i], referee.absences[i]) for i in range(len(seats))
        ]


def test_a_player_whose_third_missed_turn_wins_the_round_has_still_abandoned_the_match():
    hands = "2S 3S 4S 5H 6H 7H 9D TD JD KS KH KC KD  AS 5S 7S TS 2H 4H 8H JH 3D 6D QD 2C 9C"
    setup = Setup(rounds=1, prepared=parse_cards(f"{hands}  8C JC"))
    table = Table(1, TableKind.GROUP, GAMES["rummy"], 40, [Seat(1, missed=2), Seat(2)])
    lobby.start(table, setup)
    play.time_out(table)
    assert (table.match.winners, table.seats[0].status) == ((0,), SeatStatus.ABANDONED)
    assert [each.seat for each in table.standings if each.won] == [1]
    record = write(setup, [Participant("Ana", False), Participant("Ben", False)], table.unsaved)
    assert check(record.encode()).match == table.match
