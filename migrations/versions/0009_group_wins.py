"""Keep each person's wins in a group's rated matches, and whether they have finished one.

Stored results do not say whether their match was rated. So any finish in the group ranks a person,
and their wins are those against another person, up to their number of rated matches.
"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_OWN = (
    "FROM results own WHERE own.group_id = group_ratings.group_id"
    " AND own.person = group_ratings.person AND own.game = group_ratings.game"
)
_RIVAL = "SELECT 1 FROM results r WHERE r.table_id = own.table_id AND r.person != own.person"


def upgrade() -> None:
    for column in (
        sa.Column("ranked", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("wins", sa.Integer, nullable=False, server_default="0"),
    ):
        op.add_column("group_ratings", column)
    op.execute(
        f"UPDATE group_ratings SET ranked = EXISTS (SELECT 1 {_OWN} AND NOT own.resigned),"
        f" wins = (SELECT count(*) {_OWN} AND own.won AND EXISTS ({_RIVAL})) WHERE matches > 0"
    )
    op.execute("UPDATE group_ratings SET wins = matches WHERE wins > matches")
