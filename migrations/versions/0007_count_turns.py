"""Count each seat's turns at the open tables that were stored before turns were counted.

The counts decide who has abandoned a match. Closed tables do not need them, and are not read.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_OPEN_TABLES = sa.text(
    "SELECT id, state FROM tables WHERE open AND id > :after ORDER BY id LIMIT 500"
)
_MOVES = sa.text(
    "SELECT seat, actor FROM log WHERE table_id = :id AND what NOT IN ('away', 'back', 'resign')"
    " ORDER BY number"
)
_SAVE = sa.text("UPDATE tables SET state = :state WHERE id = :id")


def upgrade() -> None:
    connection, after = op.get_bind(), 0
    while rows := connection.execute(_OPEN_TABLES, {"after": after}).all():
        for id, state in rows:
            # A damaged document is left as it is, and the bot reports it when it is read.
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                table = json.loads(state)
                if table.get("version", 0) in (0, 1) and table.get("endings_version", 0) == 0:
                    count_turns(table, connection.execute(_MOVES, {"id": id}).all())
                    counted = json.dumps(table | {"endings_version": 1}, separators=(",", ":"))
                    connection.execute(_SAVE, {"id": id, "state": counted})
        after = rows[-1].id


def count_turns(table: dict[str, Any], moves: Iterable[Any]) -> None:
    """Credit each finished turn to its seat's owner if they made its last move themselves.

    A document with no version leaves out every key that is at its default.
    """
    # A deal has no seat, so it separates a round's last turn from the next round's first.
    last_moves = [list(turn)[-1] for _, turn in groupby(moves, lambda move: move[0])]
    match = table.get("match")
    on_turn = match["round"]["turn"] if match and not match.get("result") else None
    if last_moves and last_moves[-1][0] == on_turn:
        last_moves.pop()  # That turn is still being played.
    for index, actor in last_moves:
        if index is not None:
            seat, count = (
                table["seats"][index],
                "own_turns" if actor == "person" else "absent_turns",
            )
            seat[count] = seat.get(count, 0) + 1
