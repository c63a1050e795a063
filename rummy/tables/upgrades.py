"""The steps from each version of a stored table to the next. A released step never changes.

Version 0 left out whatever was at its default, so the defaults of that time are written out here.
"""

from typing import Any

from rummy.storage.documents import Json, Upgrade, defaults

_DEFAULT_OPTIONS_V0 = {"iranian": {"opening": 51}}
_DEFAULT_ROUNDS_V1 = {"classic": 3}


def _with(upgrade: Upgrade, **parts: Upgrade) -> Upgrade:
    """Run `upgrade`, then upgrade each named part, which may be an object, a list or null."""

    def each(step: Upgrade, part: Any) -> Any:
        if isinstance(part, list):
            return [step(one) for one in part]
        return None if part is None else step(part)

    def whole(data: Json) -> Json:
        data = upgrade(data)
        return data | {name: each(step, data[name]) for name, step in parts.items()}

    return whole


def _without(data: Json, *keys: str) -> Json:
    return {key: value for key, value in data.items() if key not in keys}


def _game_v1(name: str, data: Json) -> Json:
    return {"name": name, "options": _DEFAULT_OPTIONS_V0.get(name, {}) | data.get("options", {})}


def _setup_v1(data: Json) -> Json:
    data = defaults(game="rummy", seats=2, rounds=None, prepared=[], rules_version=1)(data)
    return data | {"options": _game_v1(data["game"], data)["options"]}


def _timer_v1(data: Json) -> Json:
    """`called_at` is set because an alert for this turn may still be waiting to be sent."""
    next_call = data["ends"] - data["warning"] if "warning" in data else None
    return _without(data, "warning") | {"next_call": next_call, "called_at": data["since"]}


_event_v1 = defaults(cards=[], meld=None)
_result_v1 = _with(
    defaults(melds=[], cut=None, knocker=None, bonus=0, doubled=False, dropped=[], unopened=[]),
    hands=defaults(laid_off=[], lacks=None, pending=[]),
)
_round_defaults_v0 = defaults(
    **{key: [] for key in ("history", "melds", "out", "draft")},
    **dict.fromkeys(("barred", "cut", "ending", "winner", "drawn")),
    phase="draw",
    turns=0,
    reshuffles=0,
)
_round_v1 = _with(
    lambda data: _round_defaults_v0(_without(data, "options")),  # The set-up holds them too.
    history=_event_v1,
    draft=_with(defaults(), event=_event_v1),
)
_match_v1 = _with(
    defaults(step=0, deals=1, sheet=[], result=None),
    setup=_setup_v1,
    round=_round_v1,
    result=_result_v1,
)
_seat_v1 = defaults(
    **dict.fromkeys(("nudged", "ready", "wants_end"), False),
    person=None,
    name="",
    level=None,
    status="here",
    missed=0,
    own_turns=0,
    absent_turns=0,
    rating=None,
)
_table_defaults_v0 = _with(
    defaults(
        **dict.fromkeys(("host", "rematch", "day", "match", "timer", "closed", "rounds")),
        seats=[],
        paused=False,
        undo_marks=[],
        host_seen=0,
        invitation="",
        expected=[],
        logged=0,
        endings_version=0,
        cup=None,
        places=0,
        remark=None,
        head_to_head=[],
    ),
    seats=_seat_v1,
    timer=_timer_v1,
    match=_match_v1,
)

round_ended_v1 = _with(defaults(last_lap=[]), result=_result_v1)


def table_v1(data: Json) -> Json:
    table = _table_defaults_v0(_without(data, "game_name", "options", "chat", "topic"))
    return table | {"game": _game_v1(data["game_name"], data), "room": data.get("topic")}


def config_v1(data: Json) -> Json:
    config = defaults(seats=2, level="medium", pace=40)(_without(data, "options"))
    name = data.get("game", "rummy")
    return config | {"game": _game_v1(name, data), "rounds": _DEFAULT_ROUNDS_V1.get(name)}


def table_v2(data: Json) -> Json:
    """A closed table stores its standings. Migration 0007 has counted an open table's turns."""
    if data["endings_version"] not in (0, 1):
        raise ValueError("unknown rule for endings")
    timer = data["timer"] and data["timer"] | {"stopped_until": None, "nudged": False, "early": 0}
    data = data | {"rematch_of": None, "timer": timer, "past_rounds": [], "clock_draws": []}
    standings = _standings_v2(data) if data["closed"] and data["match"] else []
    new = {"standings": standings, "room": _room_v2(data), "seats": _seats_v2(data)}
    remarks = [data["remark"]] if data["remark"] else []
    return _without(data, "endings_version", "remark") | new | {"remarks": remarks}


def _seats_v2(table: Json) -> list[Json]:
    """Version 1 did not record who had seen their hand, so all who were dealt one have come.

    So has anyone who is waiting for a rematch or a stranger.
    """
    opened = bool(table["match"] or table["expected"]) or table["kind"] == "strangers"
    new = {"opened": opened, "no_show": False, "resignation": 0, "waited_for": False}
    new |= {"needs_alert": False, "holiday_until": None, "seen_deal": 1, "seen_events": 0}
    new |= {"opened_at": 0, "blocked_bot": False, "gone_since_sleep": False}
    if match := table["match"]:
        new |= {"seen_deal": match["deals"], "seen_events": len(match["round"]["history"])}
    return [seat | new for seat in table["seats"]]


def cup_v2(data: Json) -> Json:
    return data | {"room": _room_v2(data)}


def _room_v2(data: Json) -> Json | None:
    """Version 1 stored a forum topic's id, or the negated id of a post with comments."""
    room = data["room"]
    return {"kind": "topic" if room > 0 else "comments", "id": abs(room)} if room else None


def _standings_v2(table: Json) -> list[Json]:
    """The standings by the rule under which the table was closed, which `endings_version` names."""
    match = table["match"]
    totals = (match["result"] or match["round"])["totals"]
    sign = -1 if table["game"]["name"] in ("classic", "gin") else 1
    decisive = table["closed"] in ("finished", "resigned")
    scores = [sign * total if decisive else 0 for total in totals]
    if table["endings_version"] == 0:
        # Anyone who was away had resigned, and the others won even a match that was called off.
        gone = [seat["status"] != "here" for seat in table["seats"]]
        decisive |= any(gone)
    else:
        # Only those who resigned or abandoned had left, and they shared the last place.
        gone = [seat["status"] in ("resigned", "abandoned") for seat in table["seats"]]
        scores = [0 if left else score for left, score in zip(gone, scores, strict=True)]
    keys, final = list(zip(gone, scores, strict=True)), _final_totals_v2(match, totals)
    standings = []
    for seat, key in enumerate(keys):
        place = 1 + sum(other < key for other in keys)
        won = decisive and place == 1 and not gone[seat]
        standings.append(
            {"seat": seat, "place": place, "total": final[seat], "resigned": gone[seat], "won": won}
        )
    return sorted(standings, key=lambda each: (each["place"], sign * each["total"]))


def _final_totals_v2(match: Json, totals: list[int]) -> list[int]:
    """Only a Gin match that was played to its end had bonuses."""
    setup, sheet = match["setup"], match["sheet"]
    over = match["result"] and (len(sheet) == setup["rounds"] or max(totals) >= 100)
    if setup["game"] != "gin" or not over:
        return totals
    rounds_won = [sum(points[seat] > 0 for points in sheet) for seat in (0, 1)]
    final = [total + 25 * won for total, won in zip(totals, rounds_won, strict=True)]
    if totals[0] != totals[1]:
        winner = totals.index(max(totals))
        final[winner] += 100
        if not rounds_won[1 - winner]:
            final[winner] *= 2
    return final
