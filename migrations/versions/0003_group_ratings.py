"""Give each group ratings of its own, worked out from the results that it already has."""

from collections import Counter, defaultdict
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op
from openskill.models import PlackettLuce, PlackettLuceRating

revision = "0003"
down_revision = "0002"

_RESULTS = sa.text(
    "SELECT table_id, group_id, person, game, won, resigned, points FROM results"
    " WHERE group_id IS NOT NULL ORDER BY ended, table_id, person"
)
_HIGHEST_WINS = ("classic", "gin")


def upgrade() -> None:
    table = op.create_table(
        "group_ratings",
        sa.Column("group_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
    )
    op.create_index("ix_group_ratings_person", "group_ratings", ["person"])
    op.bulk_insert(table, _replayed())


def _replayed() -> list[dict[str, Any]]:
    model = PlackettLuce()
    ratings: dict[tuple[int, int, str], PlackettLuceRating] = defaultdict(model.rating)
    matches: Counter[tuple[int, int, str]] = Counter()
    for _, match in groupby(op.get_bind().execute(_RESULTS), lambda row: row.table_id):
        rows = list(match)
        if len(rows) < 2 or all(row.resigned for row in rows):
            continue
        keys = [(row.group_id, row.person, row.game) for row in rows]
        order = sorted(map(_finish, rows))
        places = [float(order.index(_finish(row))) for row in rows]
        rated = model.rate([[ratings[key]] for key in keys], ranks=places)
        ratings.update({key: new for key, (new,) in zip(keys, rated, strict=True)})
        matches.update(keys)
    return [
        dict(zip(("group_id", "person", "game"), key, strict=True))
        | {"mu": rating.mu, "sigma": rating.sigma, "matches": matches[key]}
        for key, rating in ratings.items()
    ]


def _finish(row: Any) -> tuple[int, int]:
    """Sorts the winners first, then the others by their totals, and those who resigned last."""
    if row.won or row.resigned:
        return (0 if row.won else 2), 0
    return 1, -row.points if row.game in _HIGHEST_WINS else row.points
