"""What must be true after any run. Each check yields a line for everything that is not."""

import time
from collections import Counter, defaultdict
from copy import copy
from dataclasses import dataclass
from functools import partial
from itertools import count, takewhile

from sqlalchemy import func, select
from telegram import User

from handlers.i18n.translator import plain
from handlers.outbox import displays
from handlers.outbox.contexts import screen_context
from handlers.outbox.displays import TableId
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.screens.current import page_for
from handlers.storage import schema as bot_schema
from handlers.telegram.addresses import Ephemeral, Group, Private
from rummy.games.common import choices
from rummy.moves import Discard, IllegalMove, Undo, parse_move
from rummy.precious import is_precious
from rummy.record import steps
from rummy.storage import schema, tables
from rummy.tables import repository
from tests.faults.crowd import MOVING, buttons, lowest

_BOT = User(1, "Rummy", is_bot=True, username="bot")
_IS_MOVE = schema.log.c.seat.is_not(None) & schema.log.c.what.not_in(["away", "back", "resign"])
_DEADLOCKS = select(func.sum(bot_schema.incidents.c["count"])).filter_by(detail="a deadlock")


def count_moves(tx):
    return tx(select(func.count()).where(_IS_MOVE)).scalar_one()


def work_left(tx, damaged):
    """How much the bot itself believes that it has yet to do."""
    rows = schema.tables.c
    waiting = (
        select(func.count()).where(rows.think_at.is_not(None), rows.id.not_in(damaged)),
        select(func.count()).where(bot_schema.destinations.c.due_at.is_not(None)),
        select(func.count()).select_from(bot_schema.outbox_messages),
    )
    return sum(tx(query).scalar_one() for query in waiting)


@dataclass
class Evidence:
    """The database and the phones at one moment, and what the people did before it."""

    diary: object
    tables: dict
    logs: dict
    screens: dict
    contexts: dict
    phones: dict
    """For each party's table, the messages at each address."""
    floods: list
    deadlocks: int

    @classmethod
    def collect(cls, tx, diary, parties, floods):
        ids = set(tx(select(schema.tables.c.id)).scalars()) - diary.damaged
        showing = {id: displays.load(tx, TableId(id)).screens for id in ids}
        phones = defaultdict(lambda: defaultdict(list))
        for party in parties:
            for chat in {party.chat, *(person.chat for person in party.people)}:
                for each in list(chat.messages.values()):
                    at = Private(chat.id) if chat.id > 0 else Group(chat.id)
                    at = Ephemeral(chat.id, each.receiver.id) if each.receiver else at
                    phones[party.table][at].append(copy(each))
        return cls(
            diary,
            {id: repository.load(tx, id) for id in ids},
            {id: tables.entries(tx, id) for id in ids},
            showing,
            {
                (id, screen.address): screen_context(UnitOfWork(tx), id, screen, _BOT, photos=True)
                for id in ids
                for screen in showing[id]
            },
            {id: dict(destinations) for id, destinations in phones.items() if id in ids},
            floods,
            tx(_DEADLOCKS).scalar() or 0,
        )


def audit(evidence):
    """The problems, and a count of what was checked."""
    tally, pressed = Counter(), defaultdict(lambda: defaultdict(list))
    for press in evidence.diary.presses:
        action, *rest = press.data.split(":")
        if action in MOVING and int(rest[0]) not in evidence.diary.damaged:
            pressed[int(rest[0])][int(rest[1])].append(press)
    problems = [f"budget: {line}" for line in evidence.floods]
    problems += [f"deadlock: the bot met {evidence.deadlocks}"] * bool(evidence.deadlocks)
    problems += [f"player: {line}" for line in sorted(evidence.diary.confusions)]
    problems += [f"lost: table {id} is gone" for id in pressed.keys() - evidence.tables.keys()]
    for id, table in sorted(evidence.tables.items()):
        found = [*_history(evidence, table, pressed[id], tally), *_screens(evidence, table, tally)]
        problems += [f"{kind}: table {id} ({table.game.name}) {what}" for kind, what in found]
    return problems, tally


def _history(evidence, table, pressed, tally):
    if table.match is None:
        return
    log = evidence.logs[table.id]
    try:
        history = list(steps(table.match.setup, log))
    except ValueError as error:
        yield "replay", f"has a log that breaks the rules ({error})"
        return
    if table.logged != len(log) or (history[-1][2] if log else table.match) != table.match:
        yield "replay", "does not replay to its stored state"
    tally["matches"] += 1
    tally["matches finished"] += bool(table.closed)
    made = {before.step: (before, entry) for before, entry, after in history if before != after}
    explained = set()
    for step, presses in pressed.items():
        yield from _presses(table, step, presses, made, explained, tally)
    for step, (_, entry) in made.items():
        if entry.seat is None:
            continue
        tally[f"moves by {entry.actor}"] += 1
        if entry.actor == "person" and step not in explained:
            yield "extra", f"has a move at step {step} that no press made"
        # The bot may take longer than a turn to settle, and by then the people have gone.
        attended = step < evidence.diary.left_at.get(table.id, 0)
        if entry.what == "timeout" and attended and (table.id, step) not in evidence.diary.ignored:
            tried = [(time.ctime(p.at), p.data, p.reply) for p in pressed.get(step, ())]
            yield "time-out", f"timed out an attentive player at step {step}, who pressed {tried}"
        tally["time-outs"] += entry.what == "timeout"


def _presses(table, step, presses, made, explained, tally):
    """The presses on one step's buttons. One of them at most can have made its move."""
    match = made[step][0] if step in made else table.match
    accepted = 0
    for press in presses:
        seat = table.seat_of(press.person.id)
        moves = _meaning(press, match, seat) if match.step == step else None
        logged = [made.get(step + i, (None, None))[1] for i in range(len(moves or ()))]
        stored = bool(moves) and logged == [(seat, "person", str(move)) for move in moves]
        if stored:
            explained.update(range(step, step + len(moves)))
            if moves == [Undo()]:  # which takes back every play of the last tap
                explained.update(takewhile(partial(_is_undo, made), count(step)))
        if press.reply is None or press.reply.text or moves == []:
            continue
        if stored:
            accepted += 1
            tally["acknowledged"] += 1
        else:
            yield "lost", f"lacks the acknowledged move {press.data}"
    if accepted > 1:
        yield "lost", f"acknowledged {accepted} moves for step {step}"


def _is_undo(made, step):
    return step in made and made[step][1].what == "undo"


def _meaning(press, match, seat):
    """The moves that a press asks for: None if illegal, and none if it only opens a question."""
    action, _, _, text = press.data.split(":", 3)
    if action == "play":
        choice = choices.find(match.view(seat), text)
        return choice and list(choice.moves)
    try:
        after, _ = match.apply(seat, move := parse_move(text))
    except IllegalMove:
        return None
    doubtful = action == "move" and isinstance(move, Discard)
    wins = after.result and after.result.winner == seat
    return [] if doubtful and not wins and is_precious(match.view(seat), move.card) else [move]


def _screens(evidence, table, tally):
    if (phones := evidence.phones.get(table.id)) is None:
        return  # its people saw it end, and have moved on
    showing = evidence.screens[table.id]
    if (table.group or table.people[0]) not in [
        screen.address.chat for screen in showing if not isinstance(screen.address, Ephemeral)
    ]:
        yield "screen", "is shown nowhere"
    for screen in showing:
        context = evidence.contexts[table.id, screen.address]
        tally["screens"] += 1
        message = lowest(phones.get(screen.address, []), table.id)
        if message is None or not _is_current(message, table, context):
            yield "screen", f"is behind in {screen.address}: {message!r}"


def _is_current(message, table, context):
    playing = table.turn is not None
    on_turn = playing and table.turn == context.seat

    def keys(rows):
        """A waiting hand is not redrawn for each step that others make."""
        pairs = [(b.text, b.data.split(":")) for row in rows for b in row if b.data]
        return [(text, data if on_turn or data[0] != "move" else data[3:]) for text, data in pairs]

    if keys(message.keyboard) != keys(page_for(context).keyboard):
        return False
    if playing and not on_turn and not context.ephemeral and not table.asleep:
        waits_for = plain(context.translator("turn-of", name=context.name(table.turn)))
        return "back" in buttons(message) or waits_for in message.text
    return True
