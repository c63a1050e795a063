"""Key the outbox by named addresses, and keep each table's screens and prompts in one document.

Until now an address was a chat and a receiver, an inline message was a chat below -2**60, a cup was
a negative table id, and a comment thread was a negative topic. Also adds the counts of incidents,
and starts the clock that never goes back from the last heartbeat.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Json = dict[str, Any]

_INLINE = -(2**60)
_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_OLD = ("screens", "prompts", "outbox_messages", "destinations", "outages", "inline_messages")


def upgrade() -> None:
    old = {name: _rows(f"SELECT * FROM {name}") for name in _OLD}
    inline = {_INLINE - row.id: row.inline_message_id for row in old["inline_messages"]}
    languages = {
        row.id: _document(row.data).get("language", "en")
        for row in _rows(f"SELECT * FROM profiles WHERE id < {_INLINE}")
    }
    for name in _OLD:
        op.drop_table(name)
    op.execute(f"DELETE FROM profiles WHERE id < {_INLINE}")
    op.execute(
        "INSERT INTO key_values SELECT 'clock', value FROM key_values WHERE name = 'heartbeat'"
    )
    for name, rows in old.items():  # An erased table's inline message may have left rows behind.
        if name != "inline_messages":
            old[name] = [row for row in rows if row.chat > _INLINE or row.chat in inline]

    def address(row: Any) -> str:
        if row.chat in inline:
            return f"inline/{inline[row.chat]}"
        if row.receiver:
            return f"ephemeral/{row.chat}/{row.receiver}"
        return (
            "everywhere" if not row.chat else f"{'private' if row.chat > 0 else 'group'}/{row.chat}"
        )

    _create(
        "displays",
        [_key("subject"), _required("data", sa.Text)],
        _displays(old["screens"], old["prompts"], address),
    )
    _create(
        "destinations",
        [
            _key("address"),
            sa.Column("owner", sa.BigInteger, index=True),
            sa.Column("due_at", sa.Double),
            _required("leased_until", sa.Double),
            _required("data", sa.Text),
        ],
        _destinations(old, address),
    )
    _create(
        "outbox_messages",
        [
            sa.Column("id", _SERIAL, primary_key=True),
            _required("address", sa.Text),
            sa.Column("table_id", sa.BigInteger),
            sa.Column("room", sa.Text),
            _required("kind", sa.Text),
            _required("data", sa.Text),
            sa.Column("file", sa.LargeBinary),
            _required("loud", sa.Boolean),
        ],
        (_message(row, address(row)) for row in sorted(old["outbox_messages"], key=lambda r: r.id)),
        sqlite_autoincrement=True,
    )
    _create(
        "outages",
        [
            sa.Column("id", _SERIAL, primary_key=True),
            _required("address", sa.Text),
            _required("began", sa.Double),
            _required("ended", sa.Double),
        ],
        (
            {"address": address(row), "began": row.began, "ended": row.ended}
            for row in old["outages"]
        ),
    )
    _create(
        "inline_messages",
        [_key("message_id"), _required("table_id", sa.BigInteger), _required("language", sa.Text)],
        (
            {
                "message_id": inline[row.chat],
                "table_id": row.table_id,
                "language": languages.get(row.chat, "en"),
            }
            for row in old["screens"]
            if row.chat in inline
        ),
    )
    slot = sa.Column("slot", sa.Double, primary_key=True, autoincrement=False)
    _create("incidents", [slot, _key("kind"), _key("detail"), _required("count", sa.Integer)], [])
    op.create_index("ix_destinations_due_at", "destinations", ["due_at", "leased_until"])
    op.create_index("ix_outbox_messages_address", "outbox_messages", ["address", "id"])
    op.create_index("ix_outages_address", "outages", ["address", "ended"])


def _rows(query: str) -> list[Any]:
    return list(op.get_bind().execute(sa.text(query)))


def _key(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, primary_key=True, autoincrement=False)


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _create(name: str, columns: list[sa.Column[Any]], rows: Iterable[Json], **options: Any) -> None:
    table = op.create_table(name, *columns, **options)
    if filled := list(rows):
        op.get_bind().execute(sa.insert(table), filled)


def _document(text: str) -> Json:
    """A document with no version leaves out its defaults, so every key is read with `get`."""
    with suppress(ValueError):
        if isinstance(data := json.loads(text), dict):
            return data
    return {}


def _dumps(data: Json) -> str:
    return json.dumps({"version": 1, **data}, separators=(",", ":"))


def _subject(table_id: int) -> str:
    return f"table {table_id}" if table_id > 0 else f"cup {-table_id}"


def _message(row: Any, address: str) -> Json:
    room = row.topic and f"{'topic' if row.topic > 0 else 'comments'} {abs(row.topic)}"
    table_id = row.table_id if (row.table_id or 0) > 0 else None
    payload = {"kind": row.kind, "data": row.data, "file": row.file, "loud": row.kind == "notice"}
    return {"address": address, "table_id": table_id, "room": room or None, **payload}


def _displays(screens: list[Any], prompts: list[Any], address: Any) -> Iterable[Json]:
    in_groups = _rows("SELECT id, state FROM tables WHERE open AND group_id IS NOT NULL")
    in_cups = {row.id for row in in_groups if _document(row.state).get("cup")}
    slow = {row.id for row in in_groups if _document(row.state).get("pace") == 86_400}
    displays: dict[int, Json] = defaultdict(
        lambda: {
            "screens": [],
            "prompts": [],
            "awaiting_start": [],
            "unconfirmed": [],
            "failing": [],
            "group_closed": False,
        }
    )
    for row in in_groups:  # A table with no screen in its group had been shut out of it.
        displays[row.id]["group_closed"] = True
    for row in screens:
        display, at, state = displays[row.table_id], address(row), _document(row.data)
        if at.startswith("group"):
            display["group_closed"] = False
            if row.table_id in in_cups or not (state.get("shown") or row.stale):
                continue  # A cup's table had a screen there that was never drawn.
            if row.table_id in slow and (state.get("shown") or {}).get("page", "").startswith(
                "deal"
            ):
                state["shown"]["page"] = "deal"  # All the rounds of a slow match share one message.
        if state.get("displaced") and state.get("failed") and not state.get("shown"):
            display["awaiting_start"].append(row.chat)
            continue
        display["screens"].append(_screen(at, state))
        display["failing"] += [at] * bool(state.get("failed"))
    for row in prompts:
        prompt: Json = {"turn": []} | _document(row.data)
        prompt.pop("version", None)
        sent = {"address": address(row), "message": row.message, "prompt": prompt}
        displays[row.table_id]["prompts"].append(sent)
    for id, display in displays.items():
        yield {"subject": _subject(id), "data": _dumps({"subject": _subject(id), **display})}


def _screen(at: str, state: Json) -> Json:
    message = None
    if shown := state.get("shown") or ({"message": 0} if at.startswith("inline") else None):
        kind, _, number = shown.get("page", "").partition(":")
        message = {
            "id": shown["message"],
            "page": {"kind": kind or "reply", "number": int(number or 0)},
            "has_photo": bool(shown.get("picture")),
            "has_buttons": not shown.get("bare"),
            "sent_at": shown.get("at", 0),
        }
    defaults = {"repost": False, "panel": "", "step": 0, "displaced": False}
    defaults |= {"loud": False, "rang_at": 0}
    return {"address": at, "message": message} | {k: state.get(k, v) for k, v in defaults.items()}


def _destinations(old: dict[str, list[Any]], address: Any) -> Iterable[Json]:
    stale = defaultdict(list)
    for row in old["screens"]:
        if row.stale:
            stale[address(row)].append(_subject(row.table_id))
    with_messages = set(map(address, old["outbox_messages"]))
    for row in old["destinations"]:
        at, state = address(row), _document(row.data)
        budget = {
            "sent": state.get("sent", []),
            "sent_ephemeral": state.get("whispered", []),
            "sent_optional": [],
            "refilled_at": state.get("cleared_at", 0),
            "verdict": state.get("verdict", "unknown"),
        }
        for name in ("paused_until", "probing_until", "no_photos_until", "verdict_until"):
            budget[name] = state.get(name, 0)
        data = {
            "address": at,
            "stale": stale[at],
            "redrawing": None,
            "digests": {},
            "has_messages": at in with_messages,
            "budget": budget,
            "failing_since": state.get("failing_since"),
            **{name: state.get(name, 0) for name in ("failures", "rejections", "retry_at")},
        }
        owner = row.receiver or (row.chat if row.chat > 0 else None)
        times = {"due_at": row.due_at, "leased_until": row.leased_until}
        yield {"address": at, "owner": owner, "data": _dumps(data), **times}
