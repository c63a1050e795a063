"""What needs the operator. `doctor`, `report`, /health and the owner's message all ask here."""

from typing import NamedTuple

from handlers.jobs import backups, overdue
from handlers.jobs.heartbeat import SILENCE, last_beat
from handlers.storage import incident_counts
from handlers.storage.incident_counts import IncidentCount
from handlers.support.failures import Incident
from handlers.telegram.errors import is_ordinary
from rummy.storage.database import Damaged
from rummy.storage.transaction import Transaction

RECENT = 600
"""Seconds for which an incident counts."""
_BACKUP_RETRIED_WITHIN = backups.EVERY + RECENT
_STILL_FAILING = 60
_OUTAGE_SLOTS, _FLOOD_SLOTS = 3, 12
_REPORT = "If it goes on, send the output of `rummy-bot report` to the developers."


class Trouble(NamedTuple):
    kind: str
    what: str
    remedy: str

    def __str__(self) -> str:
        return f"{self.what}. {self.remedy}"


def find(tx: Transaction, ephemeral: bool = True) -> list[Trouble]:
    """`ephemeral` is RUMMY_EPHEMERAL."""
    found = [
        Trouble(each.kind, _describe(each), remedy)
        for each in _recent_incidents(tx)
        if (remedy := remedy_for(each, ephemeral))
    ]
    if tx.now - last_beat(tx) < SILENCE and (late := overdue.find(tx)):
        what = f"Work is overdue ({', '.join(late)}), though the bot is running"
        found.append(Trouble("overdue", what, "Look for errors in its log, and restart it."))
    return found


def _describe(incident: IncidentCount) -> str:
    minutes = (RECENT if incident.age < RECENT else _BACKUP_RETRIED_WITHIN) // 60
    what = f"{incident.kind.title()}: {incident.times} × {incident.detail}"
    return f"{what} (in the last {minutes} minutes)"


def _recent_incidents(tx: Transaction) -> list[IncidentCount]:
    """A failed backup counts until it has been tried again."""
    return incident_counts.within(tx, RECENT) + [
        each
        for each in incident_counts.within(tx, _BACKUP_RETRIED_WITHIN)
        if each.age >= RECENT and "backup failed" in each.detail
    ]


def remedy_for(incident: IncidentCount, ephemeral: bool = True) -> str | None:
    """What the operator should do about a recent incident. None if a healthy bot has such."""
    detail = incident.detail
    if incident.kind == Incident.REFUSAL:
        return _remedy_for_refusal(incident)
    if incident.kind == Incident.FALLBACK:  # any refusal or error behind it is judged by itself
        is_unmended = ephemeral and "ephemeral messages in public" in detail
        return "Set RUMMY_EPHEMERAL=false, and restart the bot." if is_unmended else None
    if "damaged" in detail:
        return "Stop the bot, and put the latest backup in the database's place."
    if "backup failed" in detail:
        return "Check the free space and the permissions of the database's folder."
    return f"This is a bug. {_REPORT}"


def _remedy_for_refusal(incident: IncidentCount) -> str | None:
    method, _, answer = incident.detail.partition(": ")
    status = answer[:3]

    def has_lasted(slots: int) -> bool:
        return incident.slots >= slots and incident.age < _STILL_FAILING

    if not status.startswith("4"):  # no answer, a gateway's page or a 5xx: these are tried again
        remedy = "Check the network, RUMMY_PROXY and RUMMY_API_URL. Telegram itself may be down."
        return remedy if has_lasted(_OUTAGE_SLOTS) else None
    if status == "429":
        remedy = "Telegram keeps slowing the bot down. Check that nothing else uses its token."
        return remedy if has_lasted(_FLOOD_SLOTS) else None
    if status == "401":
        return "Copy RUMMY_TOKEN again from @BotFather, and restart the bot."
    if status == "409":  # a restart can end one poll in this way
        remedy = "Another copy of the bot, or a webhook, is taking its updates. Stop one."
        return remedy if incident.times > 1 else None
    if method == "getUpdates" or status == "404":
        return f"Check that RUMMY_API_URL and RUMMY_PROXY lead to a current Bot API. {_REPORT}"
    if is_ordinary(answer):
        return None
    return f"Telegram refuses a call that should work. Upgrade rummy-bot. {_REPORT}"


def with_database(cause: Exception, name: str = "it") -> Trouble:
    """The trouble when the database cannot be read or written. `name` holds no password."""
    words = str(cause).lower()
    if isinstance(cause, Damaged) or "damaged" in words:
        remedy = "It is damaged, so stop the bot and restore a backup."
    elif any(sign in words for sign in ("full", "no space", "disk i/o")):
        remedy = "Free some space on its disk."
    elif any(sign in words for sign in ("readonly", "read-only", "permission denied")):
        remedy = "Let the bot's user write to it (with SQLite, to its folder too)."
    else:
        remedy = "Check RUMMY_DATABASE_URL, and that the database is up."
    return Trouble("database", f"Database: cannot use {name} ({cause})", remedy)
