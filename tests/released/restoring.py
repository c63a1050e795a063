"""Putting back what the release left: its rows in a database, and its chats in a sandbox."""

import base64
import json
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, func, insert, make_url, select, text
from sqlalchemy.ext.asyncio import create_async_engine

from sandbox import Button, Message
from sandbox.content import Content
from sandbox.files import File

HERE = Path(__file__).parent
OLD_BUTTON = Button("Old", "old")
_SUPERGROUPS = -(10**12)
_PHOTO = File("photo-1x1-1-0000000000000000", "photo", 1, 1, 1)


@cache
def read(name):
    lines = (HERE / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@cache
def stored_rows():
    """The dump's rows by SQL table, under the names that schema 0001 gave them."""
    tables = {}
    for line in read("database"):
        if isinstance(line, dict):
            columns, rows = line["columns"], tables.setdefault(line["table"], [])
        else:
            rows.append(dict(zip(columns, line, strict=True)))
    for note in tables["notes"]:
        note["file"] = note["file"] and base64.b64decode(note["file"])
    return tables


def last_ids():
    """The highest id that each SQL table has given out, which may belong to a row that is gone."""
    headings = [line for line in read("database") if isinstance(line, dict)]
    return {each["table"]: each["last_id"] for each in headings if each["last_id"]}


async def restore_database(address):
    """Leaves the database at revision 0001, for the bot to migrate."""
    url = make_url(address)
    if url.get_backend_name() == "sqlite":
        engine = create_engine(url)
        with engine.begin() as connection:
            connection.exec_driver_sql("PRAGMA synchronous = OFF")
            _fill(connection)
        engine.dispose()
    else:
        engine = create_async_engine(url.set(drivername="postgresql+psycopg"))
        async with engine.begin() as connection:
            await connection.run_sync(_fill)
        await engine.dispose()


def _fill(connection):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(HERE.parents[1] / "migrations"))
    command.upgrade(config, "0001")
    schema = MetaData()
    schema.reflect(connection)
    for name, rows in stored_rows().items():
        connection.execute(insert(schema.tables[name]), rows)
    if connection.dialect.name == "sqlite":
        for name, last in last_ids().items():
            update = text("UPDATE sqlite_sequence SET seq = :last WHERE name = :name")
            connection.execute(update, {"last": last, "name": name})
    else:
        outages = max(row["id"] for row in stored_rows()["outages"])
        for name, last in (last_ids() | {"outages": outages}).items():
            connection.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last)))


def restore_chats(tg):
    """The people, the groups, and a blank message in the place of each that the bot had sent."""
    for each in read("chats"):
        if each["id"] > 0:
            chat = tg.person(each["name"], each["language"], each["id"]).chat
            chat.started = each["started"]
        else:
            admins = [tg.people[id] for id in each["admins"]]
            chat = tg.group(each["name"], tg.people.values(), admins, each["id"] < _SUPERGROUPS)
            for name in each["topics"]:
                chat.topic(name)
        assert chat.id == each["id"]
        for id, *form in each["messages"]:
            chat.last_message_id = id - 1
            blank_message(chat, *form)
        chat.last_message_id = each["last"]


def blank_message(chat, topic=None, receiver=None, photo=False, button=OLD_BUTTON):
    content = Content(file=_PHOTO if photo else None, keyboard=[[button]])
    return chat.post(Message(chat, content, topic=topic, receiver=chat.tg.people.get(receiver)))
