"""`doctor`'s checks of the database, and of what the bot has recorded in it."""

import os
import re
import shutil
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from handlers.jobs import overdue, troubles
from handlers.jobs.heartbeat import SILENCE, last_beat
from handlers.operating import ownership
from handlers.operating.config import OperatorError
from handlers.storage import incident_counts, profiles
from rummy.storage import key_values
from rummy.storage.database import Damaged, Database, Unavailable, describe, sqlite_url
from rummy.storage.migrate import NewerDatabase, check_revision, is_current
from rummy.storage.transaction import DAY, Transaction

_LISTED = 10
_LEAST_FREE_BYTES = 10_000_000
_PROBE_BYTES = 65_536
_UNESCAPED_PASSWORD = re.compile(r"\w+://[^@/]*[@/][^?]*@")
"""Part of such a password would be taken for the host, and an error would quote it."""


class CheckResult(NamedTuple):
    ok: bool
    text: str

    def __str__(self) -> str:
        return f"{'ok  ' if self.ok else 'FAIL'}  {self.text}"


async def check_database(
    address: str, token: str = "", owner: int | None = None, ephemeral: bool = True
) -> list[CheckResult]:
    name = "it"
    try:
        if file := _sqlite_file(address):
            name = describe(address)
            _check_folder(file)
            if not file.exists():
                return [CheckResult(True, f"Database: `rummy-bot run` will create {name}.")]
        elif _UNESCAPED_PASSWORD.match(address):
            raise Unavailable("in its password, write @ as %40 and / as %2F")
        db = Database(address)
        try:
            name = describe(address)
            if not await db.run(_is_sound_and_current):
                return [CheckResult(True, f"Database: `rummy-bot run` will migrate {name}.")]
            await db.run(db.clock.catch_up)
            for probe in ("x" * _PROBE_BYTES, ""):  # only a commit shows that a write fits
                await db.run(partial(key_values.write, name="write-probe", value=probe))
            records = await db.run(
                partial(check_records, token=token, owner=owner, ephemeral=ephemeral)
            )
        finally:
            await db.close()
        return [CheckResult(True, f"Database: {name} can be read and written."), *records]
    except (Unavailable, Damaged, NewerDatabase, DBAPIError) as error:
        if isinstance(error, DBAPIError):  # such as a role that lacks a privilege
            error = Unavailable(str(error.orig).splitlines()[0])
        return [CheckResult(False, str(troubles.with_database(error, name)))]


def _sqlite_file(address: str) -> Path | None:
    url = sqlite_url(address)
    return Path(url.database or "").absolute() if url else None


def _check_folder(file: Path) -> None:
    folder = next(parent for parent in file.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise Unavailable(f"permission denied: nothing can be created in {folder}")
    if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
        raise Unavailable("its disk is full, or nearly so")


def _is_sound_and_current(tx: Transaction) -> bool:
    check_revision(tx.connection)
    if tx.connection.dialect.name == "sqlite" and tx(text("PRAGMA quick_check")).scalar() != "ok":
        raise Damaged("it fails SQLite's own check")
    return is_current(tx.connection)


def check_records(
    tx: Transaction, token: str = "", owner: int | None = None, ephemeral: bool = True
) -> list[CheckResult]:
    found = [CheckResult(False, str(trouble)) for trouble in troubles.find(tx, ephemeral)]
    if tx.now - last_beat(tx) >= SILENCE and (late := overdue.find(tx)):
        work = f"Work is overdue ({', '.join(late)}), as the bot is stopped or cut off."
        found.append(CheckResult(True, work))
    if counts := incident_counts.within(tx, DAY)[:_LISTED]:
        listed = "".join(f"\n        {each.times} × {each.kind}: {each.detail}" for each in counts)
        found.append(CheckResult(True, f"Incidents of the last 24 hours, for reference:{listed}"))
    found.append(_check_owner(tx, owner))
    if (bot_id := token.partition(":")[0]).isdecimal():
        try:
            ownership.check(int(bot_id), tx)
        except OperatorError as problem:
            found.append(CheckResult(False, str(problem)))
    return found


def _check_owner(tx: Transaction, owner: int | None) -> CheckResult:
    link = f"https://t.me/{ownership.username(tx)}?start=id"
    if owner is None:
        return CheckResult(
            True,
            "Owner: none. To get a message when the bot needs you, open "
            f"{link} while it runs, and set RUMMY_OWNER to the id that it shows.",
        )
    if profiles.get(tx, owner).reachable:
        return CheckResult(True, "Owner: RUMMY_OWNER gets a message when the bot needs them.")
    return CheckResult(
        False,
        "Owner: RUMMY_OWNER cannot be reached, as they have not started the bot or have blocked "
        f"it. Open {link} while it runs, and check the id that it shows.",
    )
