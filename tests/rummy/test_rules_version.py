"""Follows "Changing a rule" in docs/contributing.md, in a copy of the package."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import rummy
from rummy.games import MAIN_GAME
from rummy.games.game import RULES_VERSION
from rummy.tables import lobby
from rummy.tables.formats import TABLE
from rummy.tables.public import Seat, TableKind
from rummy.tables.table import Table

OLD, NEW = RULES_VERSION, RULES_VERSION + 1
NEXT_RELEASE = """
import json, sys
from pathlib import Path
from rummy.record import check
from rummy.tables import lobby, play
from rummy.tables.formats import TABLE
from rummy.tables.table import Actor, Table

def rules(table):
    table = TABLE.loads(TABLE.dumps(table))
    return table.game.rules_version, table.match.deals, len(table.match.view(0).hand)

running, waiting = map(TABLE.loads, sys.argv[1:3])
while not running.match.result:
    play.time_out(running)
play.next_round(running, Actor.CLOCK)
rematch = Table(3, running.kind, running.config.game, 40, running.seats)
lobby.start(waiting)
lobby.start(rematch)
record = check(Path(sys.argv[3]).read_bytes()).match
print(json.dumps([*map(rules, (running, waiting, rematch)), record.game.rules_version]))
"""


def edit(file, old, new):
    assert file.read_text("utf-8").count(old) == 1
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_old_matches_keep_their_rule_and_new_ones_get_the_changed_rule(tmp_path):
    running, waiting = (
        Table(id, TableKind.GROUP, MAIN_GAME, 40, [Seat(1), Seat(2)]) for id in (1, 2)
    )
    lobby.start(running, rummy.Setup(seed="a"))

    games = shutil.copytree(Path(rummy.__file__).parent, tmp_path / "rummy") / "games"
    edit(games / "game.py", f"RULES_VERSION = {OLD}", f"RULES_VERSION = {NEW}")
    changed = f"return 13 if self.rules_version < {NEW} else 10"
    edit(games / "rummy" / "rules.py", "return 13", changed)

    stored = TABLE.dumps(running), TABLE.dumps(waiting), Path(__file__).parent / "records/rummy.txt"
    found = subprocess.check_output([sys.executable, "-c", NEXT_RELEASE, *stored], cwd=tmp_path)
    assert json.loads(found) == [[OLD, 2, 13], [NEW, 1, 10], [NEW, 1, 10], 1]
