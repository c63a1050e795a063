"""Bringing a database to this release's schema."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from rummy.storage.transaction import Transaction

_FOLDER = Path(__file__).parents[2] / "migrations"


class NewerDatabase(Exception):
    pass


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    return config


@cache
def _scripts() -> ScriptDirectory:
    return ScriptDirectory(_FOLDER)


def check_revision(connection: Connection) -> None:
    """Raise `NewerDatabase` if a later release has migrated this database. Changes nothing."""
    known = {script.revision for script in _scripts().walk_revisions()}
    for revision in MigrationContext.configure(connection).get_current_heads():
        if revision not in known:
            raise NewerDatabase(
                f"a newer release wrote it (revision {revision}), so upgrade rummy-bot"
            )


def is_current(connection: Connection) -> bool:
    head = _scripts().get_current_head()
    return MigrationContext.configure(connection).get_current_revision() == head


def migrate(tx: Transaction) -> None:
    tx.advisory_lock("migrate")  # workers may start together
    check_revision(tx.connection)
    if not is_current(tx.connection):
        command.upgrade(alembic_config(tx.connection), "head")
