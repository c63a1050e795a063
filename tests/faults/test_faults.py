"""A short run of the fault harness, and proof that each of its checks can fail."""

import asyncio
from copy import copy, deepcopy
from dataclasses import replace

import pytest

from handlers.telegram.addresses import Private
from rummy.record import LogEntry
from sandbox.presses import Answer
from sandbox.protocol import ErrorResponse
from tests.faults.audit import audit
from tests.faults.crowd import lowest
from tests.faults.network import Meter
from tests.faults.trial import Trial
from tests.postgres import Postgres
from tests.rummy.logs import replay


def short_run(folder, postgres):
    trial = Trial(folder, postgres, seed=1, parties=12, brief=True)
    evidence = asyncio.run(trial.run(moves=400, kills=2, seated=10))
    problems, tally = audit(evidence)
    assert problems == []
    assert tally["acknowledged"] > 50 and tally["screens"] >= 10 and trial.tally["kill -9"] == 2
    assert any(table.group and table.logged for table in evidence.tables.values())
    return trial, evidence


def test_two_webhook_workers_on_postgresql_lose_nothing(tmp_path):
    with Postgres() as server:  # its own, since it is made to crash
        short_run(tmp_path, server)


def test_sqlite_loses_nothing_and_the_audit_would_have_noticed(tmp_path):
    trial, evidence = short_run(tmp_path, None)
    alone = [table for table in evidence.tables.values() if table.alone]
    table = max((each for each in alone if each.id in evidence.phones), key=lambda t: t.logged)
    for tamper, kind in [
        (_lose_a_move, "lost"),
        (_acknowledge_twice, "lost"),
        (_store_a_move_twice, "replay"),
        (_alter_the_state, "replay"),
        (_forget_the_presses, "extra"),
        (_time_out, "time-out"),
        (_freeze_the_screen, "screen"),
    ]:
        diary = replace(evidence.diary, presses=list(evidence.diary.presses))
        forged = replace(evidence, diary=diary, phones=dict(evidence.phones))
        forged.tables, forged.logs = deepcopy((evidence.tables, evidence.logs))
        tamper(forged, forged.tables[table.id])
        problems, _ = audit(forged)
        assert any(each.startswith(f"{kind}: table {table.id} ") for each in problems), tamper

    assert audit(replace(evidence, deadlocks=1))[0] == ["deadlock: the bot met 1"]

    meter = Meter(trial.tg.groups[0], evidence.floods)
    with pytest.raises(ErrorResponse):
        for second in range(21):
            meter.spend(second)
    assert [each.partition(":")[0] for each in audit(evidence)[0]] == ["budget"]


def _draws(evidence, table):
    """Its acknowledged presses that began a turn."""
    return [
        press
        for press in evidence.diary.presses
        if press.data.startswith(f"move:{table.id}:")
        and press.data.endswith(("draw", "take"))
        and press.reply == Answer()
    ]


def _rewind(evidence, table, *more):
    """To just before its last acknowledged draw, with a log and a state that agree."""
    step = int(_draws(evidence, table)[-1].data.split(":")[2])
    log = evidence.logs[table.id] = [*evidence.logs[table.id][:step], *more]
    table.match, table.logged = replay(table.match.setup, log), len(log)
    del evidence.phones[table.id]


def _lose_a_move(evidence, table):
    _rewind(evidence, table)


def _time_out(evidence, table):
    evidence.diary.ignored = set()
    _rewind(evidence, table, LogEntry(0, "clock", "timeout"))
    # That draw may have been stored only after the people left, when a time-out is excused.
    evidence.diary.left_at = evidence.diary.left_at | {table.id: table.match.step}


def _acknowledge_twice(evidence, table):
    evidence.diary.presses.append(_draws(evidence, table)[0])


def _store_a_move_twice(evidence, table):
    log = evidence.logs[table.id]
    log.insert(0, log[0])
    table.logged += 1


def _alter_the_state(evidence, table):
    round = table.match.round
    table.match = replace(table.match, round=replace(round, turns=round.turns + 1))


def _forget_the_presses(evidence, table):
    evidence.diary.presses.clear()


def _freeze_the_screen(evidence, table):
    """Its buttons are those of the step before."""
    destination = Private(table.people[0])
    old = copy(lowest(evidence.phones[table.id][destination], table.id))
    earlier = [
        [replace(b, data=b.data and _step_back(b.data, table)) for b in row] for row in old.keyboard
    ]
    old.content = replace(old.content, keyboard=earlier)
    evidence.phones[table.id] = {destination: [old]}


def _step_back(data, table):
    number = table.match.deals if table.match.result else table.match.step
    return data.replace(f":{table.id}:{number}", f":{table.id}:{number - 1}")
