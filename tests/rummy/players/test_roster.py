import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from rummy.games import GAMES
from rummy.games.common.open_table import OpenTable
from rummy.players import ROSTERS
from rummy.players.heuristic import HeuristicPlayer, OpenTablePlayer
from rummy.players.roster import Roster
from rummy.state import Ending
from tests.rummy.players.rounds import one_round

# A change here outdates the figures in docs/players.md.
GOLDEN = [
    ("rummy", "easy medium", 58, "31e19d4b385c"),
    ("rummy", "greedy hard", 40, "c23646d42166"),
    ("rummy", "random lookahead", 68, "fb8da7e79f28"),
    ("rummy", "easy medium greedy hard", 60, "ef2dd4f62e2a"),
    ("gin", "easy medium", 41, "8c8365efa4f7"),
    ("gin", "greedy hard", 41, "855dcef800d1"),
    ("classic", "easy medium", 171, "d83072761242"),
    ("classic", "greedy hard", 103, "dae6065f9d0e"),
    ("indian", "easy medium", 58, "5ff805401688"),
    ("indian", "greedy hard", 58, "931885470e63"),
    ("iranian", "easy medium", 88, "d24e4b6122ea"),
    ("iranian", "greedy hard", 68, "3b5853d24144"),
]


@pytest.mark.parametrize(("game", "names", "count", "digest"), GOLDEN)
def test_seeded_rounds_are_played_as_when_the_figures_were_measured(game, names, count, digest):
    players = [ROSTERS[game].player(name) for name in names.split()]
    moves = [str(move) for seed in "ab" for _, move in one_round(game, players, seed) if move]
    assert (len(moves), sha256(" ".join(moves).encode()).hexdigest()[:12]) == (count, digest)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("names", ["easy hard", "medium greedy"])
def test_the_shared_players_alone_can_win_a_round_of_any_game(game, names):
    roster = Roster(OpenTablePlayer if isinstance(GAMES[game], OpenTable) else HeuristicPlayer)
    players = [roster.player(name) for name in names.split()]
    ended = [list(one_round(game, players, seed))[-1][0].result for seed in "ab"]
    assert any(result.winner is not None for result in ended)
    assert Ending.DROPPED not in {result.ending for result in ended}


def test_solving_and_playing_with_no_effort_need_no_numpy():
    script = (
        "import sys, bot, rummy, rummy.players as players\n"
        "bot.cli(['solve', '4S', '5S', '6S'], standalone_mode=False)\n"
        "match = rummy.Match.start(rummy.Setup())\n"
        "for level in players.LEVELS * 2:\n"
        "    move = players.choose(level, match.view(match.round.turn), 0, effort=0)\n"
        "    match = match if match.result else match.apply(match.turn, move)[0]\n"
        "print({'numpy', 'numba'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[3])
    assert printed.splitlines()[-1] == b"set()"
