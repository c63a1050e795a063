"""What an outbox message can hold, and how each kind is stored."""

from dataclasses import dataclass, field
from typing import Any

from handlers.outbox.displays import SentMessage, Subject
from handlers.screens.prompts import Prompt
from handlers.telegram.outgoing import Button, Keyboard, Trigger
from rummy.storage.documents import Format, Json, declare, defaults
from rummy.tables.events import RoundEnded, SeatVacated
from rummy.tables.formats import ROUND_ENDED


@dataclass(frozen=True)
class Standings:
    """The end of the match."""


@dataclass(frozen=True)
class Reply:
    """An answer to a command or to a press on a menu. Its picture or document is the row's file."""

    text: str
    keyboard: Keyboard = field(default_factory=list)
    edit: int | None = None
    has_photo: bool = False
    filename: str | None = None
    trigger: Trigger | None = None
    """Set for an ephemeral reply."""
    prompt: Prompt | None = None
    """Set for a question about a table, which is deleted once it no longer applies."""
    follows: Subject | None = None
    """Set for further mentions of a screen's message, which are deleted when the screen moves."""


@dataclass(frozen=True)
class Retirement:
    """A message no longer shows its table."""

    message: SentMessage
    delete: bool
    """Otherwise it stays, without its buttons."""


Payload = RoundEnded | Standings | SeatVacated | Prompt | Reply | Retirement
"""A result keeps its own copy of the round, because the table may move on before it is sent."""


def _reply_v1(data: Json) -> Json:
    button = defaults(data=None, url=None, style=None)
    keyboard = [[button(each) for each in row] for row in data.get("keyboard", [])]
    unset = dict.fromkeys(("edit", "filename", "trigger", "prompt"))
    return defaults(**unset, has_photo=False)(data) | {"keyboard": keyboard}


def _reply_v2(data: Json) -> Json:
    kind, _, cause = (data["trigger"] or "").partition(" ")
    triggers = {"press": {"press": cause, "command": None}}
    if kind == "command":
        triggers[kind] = {"press": None, "command": int(cause)}
    return data | {"trigger": triggers.get(kind)}


def _retirement_v1(data: Json) -> Json:
    return data | {
        "shown": defaults(page="", picture="", digest="", at=0, bare=False)(data["shown"])
    }


def _retirement_v2(data: Json) -> Json:
    old = data["shown"]
    kind, _, number = old["page"].partition(":")
    page = {"kind": kind or "reply", "number": int(number or 0)}
    form = {"has_photo": bool(old["picture"]), "has_buttons": not old["bare"]}
    message = {"id": old["message"], "page": page, "sent_at": old["at"], **form}
    return {"message": message, "delete": data["delete"]}


declare(Standings, "")
declare(SeatVacated, "seat why")
declare(Button, "text data url style", share=None, compose=None)
declare(Trigger, "press command")
declare(Reply, "text keyboard edit has_photo filename trigger prompt follows")
declare(Retirement, "message delete")

FORMATS: dict[str, Format[Any]] = {
    "result": ROUND_ENDED,
    "standings": Format(Standings, defaults()),
    "vacated": Format(SeatVacated, defaults()),
    "notice": Format(Prompt, defaults(turn=[])),
    "reply": Format(Reply, _reply_v1, _reply_v2, defaults(follows=None)),
    "retire": Format(Retirement, _retirement_v1, _retirement_v2),
}
KINDS = {format.kind: name for name, format in FORMATS.items()}
