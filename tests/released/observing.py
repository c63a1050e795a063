"""What a table and a profile hold, as plain values that today's code and the release can agree on.

The keys are those of the data files. When an attribute is renamed, only its reading changes here.
"""

import json

from prometheus_client import REGISTRY

_SETTINGS = (
    *("name", "language", "chose_language", "reachable", "welcomed", "private_hands"),
    *("grouped", "four_colour", "text_only", "muted"),
)


def of_profile(profile):
    if profile is None:
        return {"known": False}
    config = profile.config
    return {
        "known": True,
        **{name: getattr(profile, name) for name in _SETTINGS},
        "choice": [config.game.name, config.game.options, config.seats, config.level, config.pace],
    }


def of_table(table, cards=True):
    """Without `cards`, nothing that depends on a seed."""
    facts = {
        "kind": table.kind,
        "game": table.game.name,
        "options": table.game.options,
        "pace": table.pace,
        "topic": table.room,
        "host": table.host,
        "expected": table.expected,
        "rematch": table.rematch,
        "day": table.day,
        "closed": table.closed,
        "started": table.match is not None,
        "seats": [[seat.person, seat.name, seat.level] for seat in table.seats],
        "status": [seat.status for seat in table.seats],
        "missed": [seat.missed for seat in table.seats],
        "ready": [seat.ready for seat in table.seats],
        "votes": [seat.wants_end for seat in table.seats],
    }
    if table.match and cards:
        facts |= _of_match(table.match, len(table.seats))
    return json.loads(json.dumps(facts))


def _of_match(match, seats):
    views = [match.view(seat) for seat in range(seats)]
    view = views[match.round.turn]
    return {
        "seed": match.setup.seed,
        "step": match.step,
        "turn": match.turn,
        "phase": view.phase,
        "totals": match.totals,
        "sheet": match.sheet,
        "winners": match.winners,
        "hands": [_codes(*each.hand) for each in views],
        "stock": _codes(*match.round.stock),
        "discards": _codes(*view.discards),
        "drawn": _codes(view.drawn),
        "barred": _codes(view.barred),
        "cut": _codes(view.cut),
        "out": view.out,
        "melds": [_codes(*meld.cards) for meld in view.melds],
        "draft": [_codes(*event.cards) for event in view.draft],
        "events": len(view.history),
        "taken": [_codes(*view.taken_by(seat)) for seat in range(seats)],
        "result": match.result and _of_result(match.result),
    }


def _of_result(result):
    return {
        "ending": result.ending,
        "winner": result.winner,
        "points": result.points,
        "penalties": [hand.penalty for hand in result.hands],
        "laid_off": [_codes(*(each.card for each in hand.laid_off)) for hand in result.hands],
        "knocker": result.knocker,
        "bonus": result.bonus,
        "doubled": result.doubled,
        "dropped": result.dropped,
        "unopened": result.unopened,
    }


def refusals():
    """How many updates the bot has refused, by its own metric."""
    return REGISTRY.get_sample_value("rummy_updates_total", {"outcome": "refused"}) or 0


def changes(before, after):
    return {key: value for key, value in after.items() if value != before.get(key)}


def _codes(*cards):
    return " ".join(card.code for card in cards if card is not None)
