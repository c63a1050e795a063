"""What the live check and the running bot tell each other, through the database.

`rummy-bot doctor --live` stores the question that it is waiting on. Whichever worker gets the
operator's tap stores the reply. The rows have no version, since they are deleted when the check
ends or, if it was killed, soon after its question expires. Only the last findings are kept.
"""

import json
from typing import NamedTuple

from sqlalchemy import delete

from rummy.storage import key_values, schema
from rummy.storage.transaction import Transaction

_KEY = "live-check"
_LAST_FINDINGS = "last-findings"
_GRACE = 600
"""Seconds that an expired question is kept, as the check may be busy after a late reply."""


class Question(NamedTuple):
    token: str
    """A secret that the question's link or buttons carry. It is good for one reply."""
    operator: int | None
    """Who may reply. It is None until someone opens the first link."""
    expires: float


class Reply(NamedTuple):
    choice: str
    person: int
    chat: int
    room: tuple[str, int] | None
    ephemeral_on: bool
    """The running bot's RUMMY_EPHEMERAL."""
    message: int = 0
    """The ephemeral message that the tap opened."""
    error: str = ""


def ask(tx: Transaction, question: Question) -> None:
    _clear(tx)
    key_values.write(tx, _KEY, json.dumps(question))


def question(tx: Transaction, token: str) -> Question | None:
    """The question with this token, unless it has expired or another has replaced it."""
    asked = _latest(tx)
    return asked if asked and asked.token == token and tx.now < asked.expires else None


def _latest(tx: Transaction) -> Question | None:
    stored = key_values.read(tx, _KEY)
    return Question(*json.loads(stored)) if stored else None


def is_latest(tx: Transaction, token: str) -> bool:
    """False once another check has begun."""
    asked = _latest(tx)
    return asked is not None and asked.token == token


def store_reply(tx: Transaction, token: str, reply: Reply) -> None:
    """The first reply stands."""
    if question(tx, token):
        key_values.set_default(tx, f"{_KEY}/{token}", json.dumps(reply))


def reply_to(tx: Transaction, token: str) -> Reply | None:
    stored = key_values.read(tx, f"{_KEY}/{token}")
    return Reply(*json.loads(stored)) if stored else None


def withdraw(tx: Transaction, token: str) -> None:
    """Delete the question and its reply, unless they are a later check's."""
    if is_latest(tx, token):
        _clear(tx)


def keep_findings(tx: Transaction, verdict: str, findings: list[tuple[str, str, str]]) -> None:
    """Each finding is a probe, its outcome and any error's words."""
    key_values.write(tx, _LAST_FINDINGS, json.dumps([tx.now, verdict, findings]))


def last_findings(tx: Transaction) -> tuple[float, str, list[tuple[str, str, str]]] | None:
    """Their age in seconds, and what `keep_findings` was given."""
    if not (stored := key_values.read(tx, _LAST_FINDINGS)):
        return None
    when, verdict, findings = json.loads(stored)
    return max(0, tx.now - when), verdict, findings


def prune(tx: Transaction) -> bool:
    """Delete what a killed check left behind. Returns False, as no more is left to prune."""
    if (asked := _latest(tx)) and asked.expires + _GRACE < tx.now:
        _clear(tx)
    return False


def erase(tx: Transaction, person: int) -> None:
    if asked := _latest(tx):
        reply = reply_to(tx, asked.token)
        if person in (asked.operator, reply and reply.person):
            _clear(tx)


def _clear(tx: Transaction) -> None:
    tx(delete(schema.key_values).where(schema.key_values.c.name.startswith(_KEY)))
