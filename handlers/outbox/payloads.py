"""What an outbox message can hold, and how each kind is stored."""

from dataclasses import dataclass, field
from typing import Any

from handlers.outbox.screens import SentMessage, sent_message_v1
from handlers.screens.notices import Notice
from handlers.screens.page import Button, Keyboard
from rummy.storage.documents import Format, Json, declare, defaults
from rummy.tables.events import RoundEnded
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
    trigger: str | None = None
    """What lets it be ephemeral: `Incoming.trigger`."""
    prompt: Notice | None = None
    """Set for a question about a table, which goes when this no longer applies."""


@dataclass(frozen=True)
class Retirement:
    """A message no longer shows its table."""

    shown: SentMessage
    delete: bool
    """Otherwise it stays, without its buttons."""


Payload = RoundEnded | Standings | Notice | Reply | Retirement
"""A result keeps its own copy of the round, because the table may move on before it is sent."""


def _reply_v1(data: Json) -> Json:
    button = defaults(data=None, url=None, style=None)
    keyboard = [[button(each) for each in row] for row in data.get("keyboard", [])]
    unset = dict.fromkeys(("edit", "filename", "trigger", "prompt"))
    return defaults(**unset, has_photo=False)(data) | {"keyboard": keyboard}


def _retirement_v1(data: Json) -> Json:
    return data | {"shown": sent_message_v1(data["shown"])}


declare(Standings, "")
declare(Notice, "about person turn")
declare(Button, "text data url style", share=None, compose=None)
declare(Reply, "text keyboard edit has_photo filename trigger prompt")
declare(Retirement, "shown delete")

NOTICE = Format(Notice, defaults(turn=[]))
FORMATS: dict[str, Format[Any]] = {
    "result": ROUND_ENDED,
    "standings": Format(Standings, defaults()),
    "notice": NOTICE,
    "reply": Format(Reply, _reply_v1),
    "retire": Format(Retirement, _retirement_v1),
}
KINDS = {format.kind: name for name, format in FORMATS.items()}
