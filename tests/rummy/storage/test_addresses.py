"""Connecting to PostgreSQL through a pooler, over TLS, and by any address that psql takes."""

import asyncio

import pytest
from sqlalchemy import text

from rummy.storage import key_values
from rummy.storage.database import Unavailable, open_database
from tests.postgres import Postgres


async def answer(address, query):
    async with open_database(address) as db:
        return await db.run(lambda tx: tx(text(query)).scalar())


@pytest.mark.parametrize("mode", ["session", "transaction"])
async def test_concurrent_transactions_stay_atomic_through_pgbouncer(postgres, mode):
    def count(tx):
        tx.advisory_lock("count")
        key_values.write(tx, "count", str(int(key_values.read(tx, "count") or 0) + 1))

    def fail(tx):
        count(tx)
        raise KeyError

    with postgres.pooled(postgres.new_database(), mode) as url:
        for _ in range(2):  # the second process meets the server connections of the first
            async with open_database(url) as db:
                await asyncio.gather(*(db.run(count) for _ in range(40)))
                with pytest.raises(KeyError):
                    await db.run(fail)
        assert await answer(url, "SELECT value FROM key_values") == "80"
        assert await answer(url, "SHOW idle_in_transaction_session_timeout") == "30s"


@pytest.mark.parametrize(
    "form",
    [
        "postgres://rummy@127.0.0.1:{port}/postgres?connect_timeout=10&channel_binding=prefer",
        "postgresql://rummy@127.0.0.1:1,127.0.0.1:{port}/postgres?target_session_attrs=read-write",
        "postgresql:///postgres?host={folder}&port={port}&user=rummy",
        "host=127.0.0.1 port={port} user=rummy dbname=postgres",
    ],
)
async def test_every_form_of_address_that_psql_takes_is_accepted(postgres, form):
    address = form.format(port=postgres.port, folder=postgres.folder)
    assert await answer(address, "SELECT current_database()") == "postgres"


async def test_a_certificate_is_verified_against_the_file_that_is_named(tmp_path):
    with Postgres() as server:
        (tmp_path / "old.crt").write_bytes(server.certify().read_bytes())
        url = f"{server.new_database()}?sslmode=verify-full&sslrootcert="
        encrypted = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
        assert await answer(f"{url}{server.certify()}", encrypted)
        with pytest.raises(Unavailable, match="certificate verify failed"):
            await answer(f"{url}{tmp_path / 'old.crt'}", encrypted)
