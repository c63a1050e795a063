"""Matches that people leave and rejoin at random, checked against the rules for results."""

import random
from collections import Counter
from contextlib import nullcontext
from functools import cache
from importlib import import_module
from itertools import combinations

import pytest

from rummy import Setup, parse_cards
from rummy.games import GAMES
from rummy.moves import Drop
from rummy.people import erasure
from rummy.record import check
from rummy.record.replaying import COMINGS_AND_GOINGS
from rummy.record.writing import Participant, write
from rummy.state import Phase
from rummy.storage import results
from rummy.storage.database import open_database
from rummy.tables import lobby, play, standings, timers
from rummy.tables.cup import places
from rummy.tables.errors import Refused
from rummy.tables.public import Person, Seat, SeatStatus, TableKind, Timer, TimerKind
from rummy.tables.table import Actor, Table
from rummy.tables.timers import Obstacle
from rummy.tables.view import view_table
from tests.rummy.stored import results_of

OUTSIDER = 10**6
# Indian, since dropping out makes its rounds short, and since it puts seats out of the match.
GAME = GAMES["indian"]


class Referee:
    """Works out the expected result from what each person did, without the table's own counts."""

    def __init__(self, people, table):
        self.people, self.seats = people, set(range(len(table.seats)))
        self.cup, self.places = table.cup, table.places
        self.resigned, self.away, self.votes = [], set(), set()
        self.opened, self.too_late, self.forgotten, self.waited = set(), set(), set(), set()
        self.turns, self.absences, self.missed = Counter(), Counter(), Counter()
        self.out_at, self.ending = {}, None

    @property
    def remaining(self):
        return self.seats - {*self.resigned, *self.out_at}

    @property
    def voters(self):
        may_agree = len(self.people) > 1 and not self.cup
        return (self.people.keys() & self.remaining) - self.too_late if may_agree else set()

    @property
    def no_shows(self):
        return ((self.people.keys() - self.opened) | self.too_late) - set(self.resigned)

    @property
    def absentees(self):
        absent = {s for s in self.people if self.absences[s] >= max(5, (self.turns[s] + 1) / 2)}
        return absent - self.no_shows - set(self.resigned)

    @property
    def took_a_turn(self):
        return {seat for seat in self.people if self.turns[seat] > self.absences[seat]}

    def played(self, seat, match, by):
        self.turns[seat] += 1
        self.absences[seat] += by != "person"
        if by == "person":
            self.came_back(seat)
        if by == "clock":
            self.missed[seat] += 1
            if self.missed[seat] == 3:
                self.away.add(seat)
        if self.turns[seat] == 3 and seat in self.people.keys() - self.opened:
            self.too_late.add(seat)
        if match.result:
            self.votes.clear()
            self.out_at = {s: match.step for s in self.seats if match.totals[s] > 100} | self.out_at
        if match.over:
            self.ending = "finished"
        else:
            self.stop_if_settled()

    def stop_if_settled(self):
        sure = not self.remaining & (self.no_shows | self.absentees)
        if len(self.remaining) < 2 or (sure and len(self.remaining) <= self.places):
            self.ending = "resigned"

    def came_back(self, seat):
        self.away.discard(seat)
        self.opened.add(seat)
        self.missed[seat] = 0

    def resign(self, seat):
        self.resigned.append(seat)
        self.stop_if_settled()
        if not self.remaining & self.people.keys():
            self.ending = "resigned"

    def count_votes(self):
        if not self.ending and self.voters and self.voters <= self.votes:
            self.ending = "agreed"

    def verdict(self, match):
        """The winners, those who left, and those for whom the match counts."""
        came = self.people.keys() - self.no_shows
        if self.ending in ("agreed", "admin", "idle"):
            return set(), set(self.resigned), came - self.remaining
        left = set(self.resigned) | self.absentees
        able = self.seats - left - self.no_shows
        if len(self.resigned) < len(self.seats) - 1:
            able -= self.people.keys() - self.took_a_turn
        rivals = able if len(came - left) > 1 else able | (self.no_shows & self.took_a_turn)
        score = {s: (-self.out_at.get(s, OUTSIDER), match.totals[s]) for s in rivals}
        return {s for s in able if score[s] == min(score.values())}, left, came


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
    if len(table.people) == len(table.seats) and rng.random() < 0.3:
        table.cup, table.places = id, rng.choice([0, places(len(table.seats), 2)])
    return table


def take_turn(rng, table, referee):
    if (seat := table.turn) is None:
        return play.next_round(table, Actor.CLOCK)
    present = seat in referee.people.keys() - referee.away - set(referee.resigned)
    keen = 0.6 if seat in referee.opened else 0.3
    by = ("person" if rng.random() < keen else "clock") if present else "computer"
    turn, drops = table.turn_key, rng.random() < 0.8
    if by == "clock":
        run_out_the_clock(rng, table, referee)
    while table.turn_key == turn:
        view = table.match.view(seat)
        move = Drop() if drops and view.phase == Phase.DRAW else GAME.on_timeout(view)
        if by == "person":
            play.move(table, referee.people[seat], table.match.step, [move])
        else:
            play.apply(table, seat, Actor.COMPUTER, [move])
    referee.played(seat, table.match, by)
    return referee.count_votes()


def run_out_the_clock(rng, table, referee):
    seat, turn = table.turn, table.turn_key
    obstacle = rng.choices([None, Obstacle.CLOSED_CHAT, Obstacle.SHUT_OUT], [20, 2, 1])[0]
    table.timer = Timer(TimerKind.TURN, turn, 40, 0)
    if obstacle and seat not in referee.waited:
        referee.waited.add(seat)
        timers.expire(table, 40, 0, obstacle)
        assert (table.turn_key, table.timer.ends) == (turn, 640)
    timers.expire(table, table.timer.ends, 0, obstacle)
    assert table.turn_key != turn
    if obstacle == Obstacle.SHUT_OUT:
        referee.too_late.add(seat)


DEEDS = {"away": 12, "back": 5, "open": 10, "vote": 12, "unvote": 4, "resign": 4, "forget": 2}
DEEDS |= {"admin": 1, "kick": 1, "idle": 1}


def act(rng, table, referee):
    seat, person = rng.choice(list(referee.people.items()))
    if seat in referee.forgotten:
        return
    gone, may_vote = seat in referee.resigned, seat in referee.voters
    (deed,) = rng.choices(list(DEEDS), list(DEEDS.values()))
    view = view_table(table, person, 0)
    assert (view.seat is not None) == (seat in referee.opened)
    assert view.seat is None or view.may_vote == may_vote
    if deed == "away":
        play.step_away(table, seat, Actor.PERSON)
        referee.away.add(seat)
    elif deed == "open":
        play.open_hand(table, person)
        referee.opened.add(seat)
    elif deed == "idle" and table.asleep:
        timers.restart(table, 0, touched=True)
        timers.expire(table, table.timer.ends, lost=0)
        referee.ending = "idle"
    elif deed == "admin":
        admin = rng.choice([person, OUTSIDER])
        play.end_as_admin(table, admin, 0)
        if admin == person and not gone:
            referee.resign(seat)
        referee.ending = referee.ending or "admin"
    elif deed in ("vote", "unvote"):
        with nullcontext() if may_vote else pytest.raises(Refused):
            play.vote_to_end(table, person, deed == "vote")
            referee.votes = referee.votes | {seat} if deed == "vote" else set()
    elif deed in ("back", "resign") and gone:
        with pytest.raises(Refused, match="resigned"):
            (play.come_back if deed == "back" else play.resign)(table, person)
    elif deed == "back":
        play.come_back(table, person)
        referee.came_back(seat)
    elif deed in ("resign", "forget", "kick"):
        {"resign": play.resign, "forget": erasure._leave, "kick": play.resign_if_playing}[deed](
            table, person
        )
        if not gone:
            referee.resign(seat)
        if deed == "forget":
            erasure._anonymise(table, person)
            referee.forgotten.add(seat)
    if (deed == "vote" and may_vote) or (deed in ("resign", "forget") and not gone):
        referee.count_votes()


@cache
def ended_matches():
    found = []
    for id in range(1, 401):
        rng = random.Random(id)
        table = seated(rng, id)
        people = {i: seat.person for i, seat in enumerate(table.seats) if seat.person}
        referee, restless = Referee(people, table), rng.choice([0.1, 0.2, 0.5, 0.7])
        while not table.closed:
            (act if rng.random() < restless else take_turn)(rng, table, referee)
            assert table.closed == referee.ending, id
        found.append((table, referee))
    return found


def test_nobody_gains_a_win_or_escapes_a_loss_except_as_the_rule_says():
    seen = set()
    for table, referee in ended_matches():
        winners, left, _ = referee.verdict(table.match)
        place = {each.seat: each.place for each in table.standings}
        assert {each.seat for each in table.standings if each.won} == winners, table.id
        assert {each.seat for each in table.standings if each.resigned} == left, table.id
        assert {seat for seat in place if place[seat] is None} == referee.no_shows, table.id
        played, abandoned = referee.seats - left - referee.no_shows, left - set(referee.resigned)
        tiers = [winners, played - winners, *([s] for s in referee.resigned[::-1]), abandoned]
        for above, below in combinations(tiers, 2):
            assert all(place[a] < place[b] for a in above for b in below), table.id
        if table.cup:
            order = standings.cup_order(table, table.match)
            had_time = referee.no_shows - referee.too_late
            goes_on = played or (had_time if table.places else set())
            assert set(order) == (goes_on if table.closed.decisive else set()), table.id
            assert not winners or order[0] in winners, table.id
        cases = {
            referee.ending: True,
            "abandoned": abandoned,
            "won while away": winners & referee.away,
            "shared": len(winners) > 1,
            "played too late": referee.no_shows & referee.took_a_turn,
            "forgotten": referee.forgotten,
            "waited for": referee.waited,
            "ended alone": referee.ending == "agreed" and len(referee.voters) == 1,
            "cup stopped": table.closed == "resigned"
            and len(referee.remaining) == table.places == 2,
        }
        seen |= {name for name, happened in cases.items() if happened}
    assert seen == {"finished", "resigned", "agreed", "admin", "idle", *cases}


async def test_stored_results_and_ratings_match_the_referees_verdict(tmp_path):
    def check(tx):
        for table, referee in ended_matches():
            standings.record(tx, table, table.match)
            winners, left, counted = referee.verdict(table.match)
            came = referee.people.keys() - referee.no_shows
            rated = len(came) > 1 and table.match.setup.rounds != 1
            top = {each.person: (each, wins) for each, wins in results.ranked_in(tx, table.group)}
            for seat, person in referee.people.items():
                counts = seat in counted - referee.forgotten
                stored = [(each.won, each.resigned) for each in results_of(tx, person)]
                assert stored == [(seat in winners, seat in left)] * counts, table.id
                ratings = results.ratings_of(tx, person)
                assert len(ratings) == (rated and counts), table.id
                finished = bool(ratings) and table.closed.decisive and seat not in left
                assert top.get(person) == ((*ratings, seat in winners) if finished else None), (
                    table.id
                )
                took_a_turn = referee.took_a_turn & came
                may_gain = finished and seat in took_a_turn and took_a_turn - {seat}
                for shown in map(standings.shown_rating, ratings):
                    assert may_gain or shown <= 1000, table.id
                    assert shown > 1000 or not (may_gain and winners == {seat}), table.id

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
    table = Table(
        1,
        TableKind.GROUP,
        GAMES["rummy"],
        40,
        [Seat(1, missed=2, absent_turns=4, opened=True), Seat(2, opened=True, own_turns=5)],
    )
    lobby.start(table, setup)
    play.time_out(table)
    assert (table.match.winners, table.seats[0].status) == ((0,), SeatStatus.ABANDONED)
    assert [each.seat for each in table.standings if each.won] == [1]
    record = write(setup, [Participant("Ana", False), Participant("Ben", False)], table.unsaved)
    assert check(record.encode()).match == table.match


def test_stepping_away_and_coming_back_leaves_the_deadline_where_it_was():
    table = Table(1, TableKind.GROUP, GAME, 40, [Seat(1, missed=1), Seat(2, missed=1)])
    lobby.start(table)
    person = table.seats[table.turn].person
    play.come_back(table, person)
    timers.restart(table, 0, touched=True)
    play.step_away(table, table.turn, Actor.PERSON)
    timers.restart(table, 30, touched=True)
    play.come_back(table, person)
    timers.restart(table, 31, touched=True)
    assert (table.timer.kind, table.timer.ends) == (TimerKind.TURN, 40)
