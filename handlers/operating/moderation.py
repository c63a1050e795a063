"""`rummy-bot block`, `unblock` and `notice`."""

from collections.abc import Iterable
from functools import partial

from handlers.i18n.translator import clean_name, length
from handlers.operating.config import OperatorError
from handlers.outbox.displays import TableId
from handlers.outbox.unit_of_work import unit_of_work
from handlers.placement import boards, screens
from handlers.storage import announcement, profiles
from handlers.storage.profiles import Profile
from rummy.names import first_name, undecorated
from rummy.notation import TypedText
from rummy.storage import blocking, cups, tables
from rummy.storage.database import Database
from rummy.storage.transaction import Transaction

_MOST_NAMED = 10
_ID_DIGITS = 16


async def block(who: str, db: Database) -> str:
    if not who:
        return "\n".join(map(_describe, await db.run(_blocked))) or "No one is blocked."
    person = _pick(who, await db.run(profiles.people), "No one here")
    await db.run(partial(_set_blocked, person.id, True))
    return f"Blocked {_describe(person)}."


async def unblock(who: str, db: Database) -> str:
    person = _pick(who, await db.run(_blocked), "No blocked person")
    await db.run(partial(_set_blocked, person.id, False))
    return f"Unblocked {_describe(person)}."


def _set_blocked(person: int, blocked: bool, tx: Transaction) -> None:
    (blocking.block if blocked else blocking.unblock)(tx, person)
    with unit_of_work(tx) as uow:
        boards.redraw_for(uow, person)


def _blocked(tx: Transaction) -> list[Profile]:
    return [profiles.get(tx, id) for id in blocking.everyone(tx)]


def _pick(who: str, among: Iterable[Profile], no_one: str) -> Profile:
    """The one person with this id, full name or first name. Rankings show either name."""
    wanted = _plain(who)
    id = int(wanted) if wanted.isdecimal() and len(wanted) <= _ID_DIGITS else None
    found = [
        each
        for each in among
        if each.id == id or (wanted and wanted in map(_plain, (each.name, first_name(each.name))))
    ]
    found = [each for each in found if each.id == id] or found  # an id beats an all-digit name
    if not found:
        raise OperatorError(f"{no_one} has the id or name “{clean_name(who)}”.")
    if len(found) > 1:
        found.sort(key=lambda each: each.active_on or "", reverse=True)
        some = "; ".join(map(_describe, found[:_MOST_NAMED]))
        raise OperatorError(f"{len(found)} people have that name. Give an id instead: {some}.")
    return found[0]


def _plain(name: str) -> str:
    return "".join(TypedText(clean_name(undecorated(name))).plain.replace("\u200c", " ").split())


def _describe(person: Profile) -> str:
    active = f", last active {person.active_on}" if person.active_on else ""
    return f"{person.id} ({person.name or 'forgotten'}{active})"


async def announce(text: str | None, db: Database) -> str:
    """Set the notice. An empty text clears it, and None returns the current one."""
    if text is None:
        return await db.run(announcement.read) or "There is no notice."
    line = " ".join(text.encode(errors="replace").decode().split())
    if length(line) > announcement.MAX_LENGTH:
        raise OperatorError(
            f"A notice is one line of {announcement.MAX_LENGTH} characters at most."
        )

    def write(tx: Transaction) -> None:
        announcement.write(tx, line)
        with unit_of_work(tx) as uow:
            for id in tables.unplayed(tx):
                screens.redraw_all(uow, TableId(id))
            for cup, group in cups.all_open(tx):
                screens.show_cup(uow, cup, group)

    await db.run(write)
    return "The notice is shown." if line else "The notice is cleared."
