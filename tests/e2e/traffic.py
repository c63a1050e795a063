"""Checks on the calls that the bot made."""

import json
import re
from functools import cache

from render import Look, backs_picture, chart_picture, hand_picture, result_picture, table_picture
from rummy import Match, parse_cards
from rummy.moves import parse_move
from tests.shared import FOLDER

_PLAIN = {"Integer": int, "String": str, "Boolean": bool, "Float": float}


@cache
def _api():
    file = FOLDER / "bot-api.json"
    return json.loads(file.read_text()) if file.exists() else None


def check_against_the_api(calls):
    """Every method, parameter and type is Telegram's. Needs the reference file."""
    if _api():
        for call in calls:
            assert _has_fields(call.params, _api()["methods"][call.method]["params"]), call


def _has_fields(value, fields):
    required = {name for name, field in fields.items() if field["required"]}
    return required <= value.keys() <= fields.keys() and all(
        any(_fits(each, kind) for kind in fields[name]["types"]) for name, each in value.items()
    )


def _fits(value, kind):
    if isinstance(value, bytes):  # an upload, which a String field names by attach://
        return kind in ("InputFile", "String")
    if kind in _PLAIN:
        return type(value) is _PLAIN[kind]
    if kind.startswith("Array of "):
        return isinstance(value, list) and all(_fits(each, kind[9:]) for each in value)
    described = _api()["types"].get(kind)
    return isinstance(value, dict) and bool(described) and _has_fields(value, described["fields"])


def failures(calls):
    failed = [
        call for call in calls if call.status != 200 and "not modified" not in call.description
    ]
    return [(call.method, call.status, call.description) for call in failed]


def busiest_minute(calls, chat):
    """The most public messages and edits that the chat got in any 60 seconds."""
    times = [
        call.at
        for call in calls
        if call.params.get("chat_id") == chat.id
        and call.method.startswith(("send", "editMessage"))
        and not _receiver(call)
    ]
    return max(sum(start <= at < start + 60 for at in times) for start in times)


def _receiver(call):
    send_ephemeral = call.params.get("ephemeral_message_parameters", {})
    return call.params.get("receiver_user_id") or send_ephemeral.get("receiver_user_id")


def check_secrecy(calls, table, entries):
    """Every picture and every card that was sent is one that its audience may see.

    The match is played again from its log, to learn what each seat could see at each step. A
    picture must be, byte for byte, one drawn from that audience's own views or from a result. A
    whisper's first message counts as public, because a server may make it so.
    """
    seats = {seat.person: index for index, seat in enumerate(table.seats)}
    matches = [Match.start(table.match.setup)]
    for entry in entries:
        if entry.what == "deal":
            matches.append(matches[-1].next_round())
        elif entry.what.split()[0] not in ("away", "back", "resign", "end"):
            matches.append(matches[-1].apply(entry.seat, parse_move(entry.what))[0])
    results = {result_picture(m.result, table.game_name) for m in matches if m.result}
    chart = chart_picture(table.match.sheet, table.game_name, table.match.winners)
    harmless = {backs_picture(), chart, *results}
    cursors = dict.fromkeys([None, *range(len(table.seats))], 0)
    hands = 0
    for call in calls:
        params = call.params
        if "chat_id" not in params or call.status != 200:
            continue
        seat = seats.get(params.get("receiver_user_id", params["chat_id"]))
        media = params.get("media", {})
        picture = params.get("photo") or media.get("media")
        text = params.get("text") or params.get("caption") or media.get("caption", "")
        rows = params.get("reply_markup", {}).get("inline_keyboard", [])
        named = set(_cards(f"{text} {[button['text'] for row in rows for button in row]}"))
        if picture and picture not in harmless:
            later = range(cursors[seat], len(matches))
            step = next((i for i in later if _picture(matches[i].view(seat)) == picture), None)
            assert step is not None, f"a picture that seat {seat} may not see: {call.method}"
            cursors[seat], hands = step, hands + (seat is not None)
        if named:
            nearby = [match.view(seat) for match in matches[cursors[seat] :][:40]]
            assert any(named <= _visible(view) for view in nearby), (seat, text)
        assert table.match.setup.seed not in text or "wins" in text or "won the" in text
    assert hands > len(table.match.sheet), "the check saw no hands"


def _cards(text):
    return parse_cards(" ".join(sorted(set(re.findall(r"(?:10|[2-9AJQK])[♠♥♦♣]", text)))))


def _visible(view):
    return {*view.hand, *view.discards, *(card for event in view.history for card in event.cards)}


def _picture(view):
    return table_picture(view) if view.seat is None else hand_picture(view, Look())
