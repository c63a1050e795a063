import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

import handlers.storage.schema  # noqa: F401 (it adds its tables to the metadata)
from rummy.storage import idempotency, schema, tables
from rummy.storage.database import Database, Unavailable, open_database


async def test_the_migrations_build_the_schema(database_url):
    def differences(tx):
        context = MigrationContext.configure(tx.connection, opts={"compare_server_default": True})
        return compare_metadata(context, schema.metadata)

    def keys(tx):
        found = inspect(tx.connection).get_pk_constraint
        return {name: found(name)["constrained_columns"] for name in schema.metadata.tables}

    async with open_database(database_url) as db:
        assert await db.run(differences) == []
        assert await db.run(keys) == {
            name: table.primary_key.columns.keys() for name, table in schema.metadata.tables.items()
        }


async def test_an_erased_tables_id_is_never_used_again(database_url):
    async with open_database(database_url) as db:
        first = await db.run(tables.reserve)
        await db.run(lambda tx: tables.erase(tx, [first]))
        assert await db.run(tables.reserve) > first


async def test_workers_that_start_together_migrate_once(postgres):
    url = postgres.new_database()

    async def start():
        async with open_database(url) as db:
            return await db.run(lambda tx: idempotency.first_time(tx, "start"))

    assert sorted(await asyncio.gather(start(), start(), start())) == [False, False, True]


async def test_a_newer_database_is_refused_and_keeps_its_revision(database_url):
    async with open_database(database_url) as db:
        await db.run(lambda tx: tx(text("UPDATE alembic_version SET version_num = 'next'")))
        with pytest.raises(Unavailable, match=r"newer release .*revision next"):
            async with open_database(database_url):
                pass
        kept = await db.run(lambda tx: tx(text("SELECT * FROM alembic_version")).all())
    assert kept == [("next",)]


async def test_a_migration_that_fails_leaves_nothing_behind(database_url):
    db = Database(database_url)
    await db.run(lambda tx: tx(text("CREATE TABLE tables (legs INTEGER)")))
    with pytest.raises(Unavailable, match="already exists"):
        await db.migrate()
    assert await db.run(lambda tx: inspect(tx.connection).get_table_names()) == ["tables"]
    await db.close()
