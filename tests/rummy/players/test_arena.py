import json
from io import StringIO

import pytest
from rich.console import Console

from rummy.players.arena import ArenaError, compete
from rummy.players.arena.report import interval

OWN_PLAYERS = """
from dataclasses import dataclass
from rummy import Declare, Discard, Draw, best_discard
from rummy.moves import TimeOut

@dataclass
class Stock:
    def move(self, view, rng):
        if view.drawn is None:
            return Draw()
        return Discard(best_discard(view.hand, view.barred)[0])

class Idle:
    def move(self, view, rng):
        return Draw() if view.drawn is None else Discard(view.drawn)

class Hasty:
    def move(self, view, rng):
        return Declare()

class Broken:
    def move(self, view, rng):
        raise KeyError("two\\nlines")

class Quitter:
    def move(self, view, rng):
        raise SystemExit(3)

class Mute:
    def move(self, view, rng):
        pass

class Sleeper:
    def move(self, view, rng):
        return TimeOut()

class Needy:
    def __init__(self, weights): ...

class Empty: ...
"""


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "[bold]mine.py").write_text(OWN_PLAYERS)
    return path


def refusal(players, **options):
    with pytest.raises(ArenaError) as error:
        compete(players, **{"matches": 1, "workers": 1} | options)
    assert "\n" not in str(error.value)
    return str(error.value)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_equals_tie_because_each_deal_is_played_from_every_seat(seats):
    assert compete(["medium"] * seats, matches=seats, workers=1).wins == (1,) * seats


def test_the_seed_decides_the_result_and_the_workers_do_not(file):
    def result(**options):
        report = compete(["easy", f"{file}:Stock"], matches=2, **options)
        return report.wins, report.turns_per_round

    assert result(seed=1, workers=1) == result(seed=1, workers=2) != result(seed=2, workers=1)


def test_rounds_shortens_the_matches():
    report = compete(["greedy", "greedy"], matches=2, rounds=3, workers=1)
    assert (report.rounds_per_match, sum(report.wins)) == (3, 2)


def test_the_report_and_its_progress():
    counts = []
    report = compete(["random", "greedy"], matches=3, workers=1, progress=counts.append)
    found = json.loads(json.dumps(report.as_json()))
    assert list(found) == ["matches", "unfinished", "turns_per_round", "wins", "ms_per_turn"]
    assert (found["matches"], found["unfinished"], found["wins"]) == (3, 0, [0, 3])
    assert (len(found["ms_per_turn"]), counts) == (2, [1, 2, 3])


def test_three_void_rounds_leave_a_match_unfinished(file):
    report = compete([f"{file}:Idle"] * 2, matches=1, workers=1)
    assert (report.unfinished, report.wins) == (1, (0, 0))
    assert (report.rounds_per_match, report.turns_per_round) == (3, 200)


def test_the_table_gives_intervals_and_keeps_a_name_as_text(file):
    console = Console(file=StringIO(), width=300)
    console.print(compete(["greedy", f"{file}:Idle"], matches=2, workers=1).table())
    assert "34.2%–100.0%" in console.file.getvalue()
    assert "[bold]mine.py:Idle" in console.file.getvalue()


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (["hard", "expert"], {}, "no player 'expert'. Choose from: easy, medium, hard"),
        (["easy", "mine.py"], {}, "path/file.py:Class"),
        (["easy", "missing.py:Mine"], {}, "no file"),
        (["easy"], {}, "needs 2 to 4 players, not 1"),
        (["easy"] * 5, {}, "not 5"),
        (["easy"] * 2, {"game": "chess"}, "no game 'chess'"),
        (["easy"] * 2, {"matches": 0}, "matches must be at least 1"),
        (["easy"] * 2, {"workers": 0}, "workers must be at least 1"),
    ],
)
def test_a_bad_request_names_its_cause(players, options, cause):
    assert cause in refusal(players, **options)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Absent", "has no class 'Absent'"),
        ("Needy", "could not be created: TypeError"),
        ("Empty", "has no method move"),
        ("Hasty", "Hasty made an illegal move: Declare() (draw-first)"),
        ("Broken", "Broken raised KeyError"),
        ("Quitter", "Quitter raised SystemExit"),
        ("Mute", "Mute returned None, which is not a move"),
        ("Sleeper", "not a move"),
    ],
)
def test_a_bad_arena_player_is_named_with_its_fault(file, name, cause):
    assert cause in refusal(["easy", f"{file}:{name}"])


def test_a_fault_in_a_worker_is_the_same_line(file):
    players = ["easy", f"{file}:Hasty"]
    assert refusal(players, matches=4, workers=2) == refusal(players)


def test_a_file_that_does_not_run_is_refused(file):
    file.write_text("class Mine(:")
    assert "could not be loaded: SyntaxError" in refusal(["easy", f"{file}:Mine"])
