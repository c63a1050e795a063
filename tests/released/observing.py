"""What tables, cups, profiles and chats hold, as plain values that any release can agree on.

The keys are those of the data files. When an attribute is renamed, only its reading changes here.
"""

import json

_SETTINGS = (
    *("name", "language", "chose_language", "reachable", "welcomed", "private_hands"),
    *("grouped", "four_colour", "text_only", "muted"),
)


def upgraded(profile_facts):
    """Releases stored the order by suit for all who had not chosen, and the upgrade replaces it."""
    return profile_facts | {"grouped": True} if profile_facts["known"] else profile_facts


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
        "topic": _room(table.room),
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


def added_to_profile(profile):
    """What the second release stored and the first did not."""
    return {
        "remarks_muted": profile.remarks_muted,
        "rounds": profile.config.rounds,
        "active_on": profile.active_on,
    }


def added_to_table(table):
    """What the second release stored and the first did not, and a closed table's standings."""
    remark = next(iter(table.remarks), None)
    facts = {
        "group": table.group,
        "rounds": table.rounds,
        "cup": table.cup,
        "places": table.places,
        "remark": remark and [remark.seat, remark.phrase, remark.at_turn],
        "turns": [[seat.own_turns, seat.absent_turns] for seat in table.seats],
        "ratings": [seat.rating for seat in table.seats],
        "head_to_head": [[each.seats, each.wins] for each in table.head_to_head],
        "standings": [[s.seat, s.place, s.total, s.resigned, s.won] for s in table.standings],
    }
    return json.loads(json.dumps(facts))


def of_cup(cup):
    return {
        "group": cup.group,
        "pace": cup.pace,
        "host": cup.host,
        "closed": cup.closed,
        "champion": cup.champion and cup.champion.person,
        "entrants": [[each.person, each.name, each.away] for each in cup.entrants],
        "stages": [[_of_cup_table(table) for table in stage] for stage in cup.stages],
    }


def _of_cup_table(table):
    seats = [[seat.entrant, seat.total, seat.through] for seat in table.seats]
    return {"id": table.id, "finished": table.finished, "seats": seats}


def messages(tg):
    """The words and buttons of every message in the sandbox, by chat and message id."""
    return {
        chat.id: {id: _wording(message) for id, message in chat.messages.items()}
        for chat in tg.chats.values()
    }


def _wording(message):
    return message.html, [button.text for button in message.buttons if button.data]


def deliveries(tg, before):
    """What was sent, edited and deleted in each chat since `before` was taken with `messages`."""
    found = {}
    for id, now in messages(tg).items():
        was, chat = before[id], tg.chats[id]
        if now != was:
            found[id] = {
                "sent": [_of_message(chat.messages[each]) for each in now if each not in was],
                "edited": [each for each in was if now.get(each, was[each]) != was[each]],
                "deleted": [each for each in was if each not in now],
            }
    return found


def _of_message(message):
    return {
        "receiver": message.receiver and message.receiver.id,
        "topic": message.topic,
        "thread": message.thread,
        "mentioned": message.mentioned,
        "file": message.content.file and message.content.file.kind,
    }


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


def _room(room):
    """The releases stored a topic's id, or the negated id of a post with comments."""
    return room and (room.id if room.kind == "topic" else -room.id)


def _codes(*cards):
    return " ".join(card.code for card in cards if card is not None)
