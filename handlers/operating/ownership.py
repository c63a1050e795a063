"""Which bot a database belongs to. Its stored message ids are valid only for that bot."""

from sqlalchemy import delete
from telegram import User

from handlers.operating.config import OperatorError
from handlers.outbox import displays
from handlers.outbox.displays import Display, TableId
from handlers.storage import profiles, schema
from handlers.telegram.addresses import Inline, Private
from rummy.storage import cups, erasures, idempotency, key_values, tables
from rummy.storage.transaction import Transaction
from rummy.tables import cup_repository, play, repository
from rummy.tables.public import CloseReason
from rummy.tables.repository import TableEditor
from rummy.tables.table import Actor

_KEY = "bot"


def check(bot_id: int, tx: Transaction) -> None:
    """Refuse another bot's database. A renewed token passes, because the bot's id is the same."""
    owner, _, name = (key_values.read(tx, _KEY) or str(bot_id)).partition(" ")
    if int(owner) != bot_id:
        raise OperatorError(
            f"This database belongs to @{name}, and RUMMY_TOKEN to another bot. Use @{name}'s "
            "token; or, to move its games to the new bot on purpose, run `rummy-bot change-bot`."
        )


def username(tx: Transaction) -> str:
    """The username of the bot that the database belongs to."""
    return (key_values.read(tx, _KEY) or "").partition(" ")[2]


def claim(bot: User, tx: Transaction) -> None:
    check(bot.id, tx)
    key_values.write(tx, _KEY, f"{bot.id} {bot.username}")


def hand_over(bot: User, tx: Transaction, *, end_cups: bool = False) -> int | None:
    """Give the database to a new bot, keeping every game and forgetting every message.

    Returns the number of open tables, or None if the bot already owns the database. No one has
    started the new bot yet, so each player's hand and clock wait until they do.
    """
    if (key_values.read(tx, _KEY) or "").partition(" ")[0] == str(bot.id):
        return None
    _end_cups_under_way(tx, allowed=end_cups)
    key_values.write(tx, _KEY, f"{bot.id} {bot.username}")
    for table in (
        schema.displays,
        schema.inline_messages,
        schema.outbox_messages,
        schema.destinations,
    ):
        tx(delete(table))
    tx(delete(schema.outages).where(schema.outages.c.address.startswith(Inline("").key)))
    idempotency.forget(tx, "update/")  # The new bot's updates may have the same numbers.
    erasures.set_traces(tx, remain=True)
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


def _end_cups_under_way(tx: Transaction, *, allowed: bool) -> None:
    """A cup waits for nobody, so computers would play it out before anyone found the new bot."""
    begun = [id for id, _ in cups.all_open(tx) if cup_repository.load(tx, id).stages]
    if begun and not allowed:
        raise OperatorError(
            f"Nothing has changed, because a cup cannot wait for the new bot. Cups under way: "
            f"{len(begun)}. Let them finish on the old bot, or add --end-cups to call them off."
        )
    editor = TableEditor(tx, publish=lambda *_: None)  # The old bot's messages cannot be edited.
    for id in begun:
        with cup_repository.editing(tx, id) as cup:
            cup.close(CloseReason.ADMIN, tx.now)
        for found in repository.load_all(tx, cup.playing):
            with editor.editing(found.id) as table:
                play.close(table, CloseReason.ADMIN, Actor.CLOCK)
