"""Putting back what a release left: its rows in a database, and its chats in a sandbox."""

import base64
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, func, insert, make_url, select, text
from sqlalchemy.ext.asyncio import create_async_engine

from sandbox import Button, Message
from sandbox.chats import KICKED
from sandbox.content import Content
from sandbox.files import File
from sandbox.markup import parse_html
from sandbox.users import POST_FORWARDER


class Release(NamedTuple):
    commit: str
    """It names the folder that holds the release's data."""
    revision: str
    """The last migration that it had."""


FIRST = Release("3267a20", "0001")
SECOND = Release("3eec6fb", "0006")

HERE = Path(__file__).parent
OLD_BUTTON = Button("Old", "old")
_SUPERGROUPS = -(10**12)
_PHOTO = File("photo-1x1-1-0000000000000000", "photo", 1, 1, 1)


@cache
def read(name, release=FIRST):
    lines = (HERE / release.commit / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@cache
def stored_rows(release=FIRST):
    """The dump's rows by SQL table, under the names that the release gave them."""
    tables = {}
    for line in read("database", release):
        if isinstance(line, dict):
            columns, rows = line["columns"], tables.setdefault(line["table"], [])
        else:
            rows.append(dict(zip(columns, line, strict=True)))
    for rows in tables.values():
        for row in rows:
            if row.get("file"):
                row["file"] = base64.b64decode(row["file"])
    return tables


def last_ids(release=FIRST):
    """The highest id that each SQL table has given out, which may belong to a row that is gone."""
    headings = [line for line in read("database", release) if isinstance(line, dict)]
    return {each["table"]: each["last_id"] for each in headings if each["last_id"]}


async def restore_database(address, release):
    """Leaves the database at the release's revision, for the bot to migrate."""
    url = make_url(address)
    if url.get_backend_name() == "sqlite":
        engine = create_engine(url)
        with engine.begin() as connection:
            connection.exec_driver_sql("PRAGMA synchronous = OFF")
            _fill(connection, release)
        engine.dispose()
    else:
        engine = create_async_engine(url.set(drivername="postgresql+psycopg"))
        async with engine.begin() as connection:
            await connection.run_sync(_fill, release)
        await engine.dispose()


def _fill(connection, release):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(HERE.parents[1] / "migrations"))
    command.upgrade(config, release.revision)
    schema = MetaData()
    schema.reflect(connection)
    for name, rows in stored_rows(release).items():
        if rows:
            connection.execute(insert(schema.tables[name]), rows)
    if connection.dialect.name == "sqlite":
        for name, last in last_ids(release).items():
            update = text("UPDATE sqlite_sequence SET seq = :last WHERE name = :name")
            connection.execute(update, {"last": last, "name": name})
    else:
        outages = max(row["id"] for row in stored_rows(release)["outages"])
        for name, last in (last_ids(release) | {"outages": outages}).items():
            connection.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), last)))


def restore_chats(tg, release):
    """The people, their chats, and the messages that the bot had left in them."""
    for each in read("chats", release):
        chat = _restore_chat(tg, each)
        assert chat.id == each["id"]
        for message in each["messages"]:
            _restore_message(chat, message)
        chat.last_message_id = each["last"]


def _restore_chat(tg, saved):
    def people(key):
        return [tg.people[id] for id in saved.get(key, tg.people)]

    if "between" in saved:
        return tg.direct(*people("between"))
    if saved["id"] > 0:
        chat = tg.person(saved["name"], saved["language"], saved["id"]).chat
        chat.started, chat.blocked = saved["started"], saved.get("blocked", False)
        return chat
    group = tg.group(saved["name"], people("members"), people("admins"), saved["id"] < _SUPERGROUPS)
    for name in saved["topics"]:
        group.topic(name)
    if saved.get("kicked"):
        group.bot_status = KICKED
    return group


def _restore_message(chat, saved):
    """Pictures were not kept. Nor were the first release's words and buttons."""
    chat.last_message_id = saved["id"] - 1
    message = blank_message(chat, saved.get("topic"), saved.get("receiver"), saved.get("photo"))
    message.thread = saved.get("thread")
    if "html" in saved:
        keyboard = [[Button(*button)] for button in saved.get("buttons", [])]
        message.content = Content(parse_html(saved["html"]), message.content.file, keyboard)
        message.mentioned = message.content.formatted.mentioned
    if saved.get("channel_post"):
        message.sender = POST_FORWARDER
    if "inline" in saved:
        sender, message.inline_message_id = saved["inline"]
        message.sender, message.extras = chat.tg.people[sender], {"via_bot": chat.tg.bot_user}


def blank_message(chat, topic=None, receiver=None, photo=False, button=OLD_BUTTON):
    content = Content(file=_PHOTO if photo else None, keyboard=[[button]])
    return chat.post(Message(chat, content, topic=topic, receiver=chat.tg.people.get(receiver)))
