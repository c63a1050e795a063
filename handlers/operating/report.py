"""What a developer needs for a bug report, with no secret, name or id."""

import platform
import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from urllib.parse import unquote

from sqlalchemy.exc import DBAPIError

from handlers.i18n.translator import translator_for
from handlers.operating.database_checks import CheckResult
from handlers.operating.redaction import Redactor
from handlers.screens.live_check import EPHEMERAL
from handlers.storage import incident_counts, live_check, profiles
from handlers.storage.incident_counts import IncidentCount
from rummy.storage.database import Damaged, Unavailable, open_as_it_is
from rummy.storage.documents import UnreadableDocument
from rummy.storage.transaction import Transaction

_LISTED = 50
_PASSWORD = re.compile(r"://[^\s:/]*:(\S+)@|password\s*=\s*('[^']*'|[^\s&]+)")


def versions() -> str:
    return (
        f"rummy-bot {metadata.version('rummy-bot')}\n"
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n"
        f"Libraries: {', '.join(_libraries())}"
    )


async def write_report(checks: list[CheckResult], database: str, settings: dict[str, str]) -> str:
    """All that follows the versions. Of the `settings` that are set, only names are printed."""
    try:
        async with open_as_it_is(database) as db:
            counts, names = await db.run(_read, durable=False)
            last_check = await db.run(live_check.last_findings, durable=False)
        otherwise = "None."
    except (Unavailable, Damaged, DBAPIError, UnreadableDocument):
        counts, names, last_check, otherwise = [], [], None, "They cannot be read."
    redact = Redactor([*names, *_secrets(settings)])
    incidents = [
        f"{each.times} × {each.kind}: {redact(each.detail)} (last {each.age // 60:.0f} min ago)"
        for each in counts[:_LISTED]
    ]
    kind = f"SQLite {sqlite3.sqlite_version}" if database.startswith("sqlite") else "PostgreSQL"
    return "\n".join(
        [
            f"Database: {kind}",
            f"Settings that are set: {', '.join(sorted(settings)) or 'none'}",
            "\nChecks (… stands for words that might be private):",
            *(str(CheckResult(ok, redact(text))) for ok, text in checks),
            "\nThe last live check:",
            *(_live_check(redact, *last_check) if last_check else [otherwise]),
            "\nIncidents of the last 30 days:",
            *(incidents or [otherwise]),
        ]
    )


def _live_check(
    redact: Redactor, age: float, verdict: str, findings: list[tuple[str, str, str]]
) -> Iterator[str]:
    t, marks = translator_for("en"), {"yes": "ok", "no": "FAIL", "unsure": "?"}
    yield f"Verdict: {verdict} ({age // 60:.0f} min ago)"
    for probe, outcome, error in findings:
        subject = "Ephemeral messages: " if probe in EPHEMERAL else ""
        cause = f" ({redact(error)})" if error else ""
        yield f"{marks[outcome]:4}  {subject}{t.plain(f'live-probe-{probe}')}{cause}"


def _secrets(settings: dict[str, str]) -> list[str]:
    whole = [settings.get(f"RUMMY_{name}", "") for name in ("TOKEN", "WEBHOOK_SECRET", "OWNER")]
    passwords = _PASSWORD.findall(" ".join(settings.values()))
    return [*whole, *(unquote("".join(each)) for each in passwords)]


def _read(tx: Transaction) -> tuple[list[IncidentCount], list[str]]:
    names = [person.name for person in profiles.people(tx)]
    return incident_counts.within(tx, incident_counts.KEPT), names


def _libraries() -> list[str]:
    found = []
    for requirement in metadata.requires("rummy-bot") or ():
        name = re.split(r"[^\w.-]", requirement)[0]
        if "dev" not in requirement.partition(";")[2]:
            with suppress(metadata.PackageNotFoundError):  # an extra
                found.append(f"{name} {metadata.version(name)}")
    return found
