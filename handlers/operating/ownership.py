"""Which bot a database belongs to. Its stored message ids are valid only for that bot."""

from sqlalchemy import delete
from telegram import User

from handlers.operating.config import StartupError
from handlers.outbox import displays
from handlers.outbox.displays import Display, TableId
from handlers.storage import profiles, schema
from handlers.telegram.addresses import Private
from rummy.storage import key_values, tables
from rummy.storage.transaction import Transaction
from rummy.tables import repository

_KEY = "bot"


def check(bot_id: int, tx: Transaction) -> None:
    """Refuse another bot's database. A renewed token passes, because the bot's id is the same."""
    owner, _, name = (key_values.read(tx, _KEY) or str(bot_id)).partition(" ")
    if int(owner) != bot_id:
        raise StartupError(
            f"This database belongs to @{name}, and RUMMY_TOKEN to another bot. Use @{name}'s "
            "token; or, to move its games to the new bot on purpose, run `rummy-bot change-bot`."
        )


def username(tx: Transaction) -> str:
    """The username of the bot that the database belongs to."""
    return (key_values.read(tx, _KEY) or "").partition(" ")[2]


def claim(bot: User, tx: Transaction) -> None:
    check(bot.id, tx)
    key_values.write(tx, _KEY, f"{bot.id} {bot.username}")


def hand_over(bot: User, tx: Transaction) -> int | None:
    """Give the database to a new bot, keeping every game and forgetting every message.

    Returns the number of open tables, or None if the bot already owns the database. No one has
    started the new bot yet, so each player's hand and clock wait until they do.
    """
    if (key_values.read(tx, _KEY) or "").partition(" ")[0] == str(bot.id):
        return None
    key_values.write(tx, _KEY, f"{bot.id} {bot.username}")
    for table in (
        schema.displays,
        schema.inline_messages,
        schema.outbox_messages,
        schema.destinations,
    ):
        tx(delete(table))
    for person in profiles.people(tx):
        if person.reachable:
            person.reachable = False
            profiles.save(tx, person)
    open_tables = list(repository.load_all(tx, tables.all_open(tx)))
    for each in open_tables:
        waiting = Display(TableId(each.id), awaiting_start=each.people, group_closed=True)
        waiting.failing = [Private(person) for person in each.people]
        displays.save(tx, waiting)
    return len(open_tables)
