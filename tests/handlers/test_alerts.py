"""Who is told, where and how loudly.

Ana's hand is ephemeral, Ben's is private, and Cyrus has opened none. Dara is only in the group.
"""

import pytest

from handlers.outbox.displays import Display, Screen, TableId
from handlers.placement.alerts import Resend, alerts_for
from handlers.screens.prompts import Prompt
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Ephemeral, Group, Private
from rummy.games import GAMES
from rummy.tables.config import ONE_DAY
from rummy.tables.events import SeatVacated
from rummy.tables.public import PublicTable, Seat, TableKind
from rummy.tables.quiet_hours import QuietHours

ANA, BEN, CYRUS = PEOPLE = (1, 2, 3)
DARA, GROUP = 4, Group(-1)
SLOW = {"pace": ONE_DAY, "reachable": True}


def decide(news, pace=40, muted=False, reachable=False, closed=False, cup=False, asleep=None):
    table = PublicTable(1, TableKind.GROUP, GAMES["rummy"], pace, [*map(Seat, PEOPLE)], group=-1)
    shown = [Ephemeral(-1, ANA), Private(BEN), *([] if closed or cup else [GROUP])]
    display = Display(TableId(1), [*map(Screen, shown)], group_closed=closed)
    profiles = {id: Profile(id, muted=muted, reachable=reachable) for id in (*PEOPLE, DARA)}
    if asleep:
        profiles[asleep].quiet_hours = QuietHours(0, 22, 8)
    return alerts_for(news, table, display, profiles, now=0)


@pytest.mark.parametrize(
    ("news", "given", "told"),
    [
        (Prompt("turn", ANA), {}, [GROUP]),
        (Prompt("turn", BEN), {}, [Private(BEN)]),
        (Prompt("turn", CYRUS), {}, [GROUP]),
        (Prompt("turn", CYRUS), {"closed": True}, []),
        (Prompt("turn", ANA), {"pace": 600}, [GROUP]),
        (Prompt("reminder", BEN), {"pace": 600}, [Private(BEN)]),
        (Prompt("turn", ANA), {"muted": True}, []),
        (Prompt("missed", BEN), {"muted": True}, []),
        (Prompt("private", CYRUS), {"muted": True}, [GROUP]),
        (Prompt("vote", ANA), {"muted": True}, [Private(BEN), GROUP]),
        (Prompt("vote", BEN), {}, [GROUP]),
        (Prompt("rematch", ANA), {}, [Private(BEN)]),
        (SeatVacated(0, "resigned"), {}, [Private(BEN), GROUP]),
        (SeatVacated(1, "resigned"), {"cup": True}, [GROUP]),
        (SeatVacated(1, "away"), {"reachable": True}, [GROUP]),
        (SeatVacated(1, "taken"), {"muted": True}, [GROUP, Private(BEN)]),
        (SeatVacated(0, "taken"), {}, [Private(BEN), GROUP]),
        (SeatVacated(0, "taken"), {"reachable": True}, [Private(BEN), GROUP, Private(ANA)]),
        (Prompt("turn", ANA), {"pace": ONE_DAY}, [GROUP]),
        (Prompt("turn", ANA), SLOW | {"muted": True}, []),
        (Prompt("vote", ANA), SLOW, [Private(BEN), Private(CYRUS)]),
        (Prompt("vote", ANA), {"pace": ONE_DAY}, [Private(BEN), GROUP]),
        (SeatVacated(0, "resigned"), SLOW, [Private(BEN), Private(CYRUS)]),
        (SeatVacated(0, "taken"), SLOW, [Private(BEN), Private(CYRUS), Private(ANA)]),
    ],
)
def test_each_chat_that_must_know_is_told_once(news, given, told):
    assert [alert[:2] for alert in decide(news, **given)] == [(at, news) for at in told]


def test_a_ten_minute_turn_sends_a_private_hand_again_in_place_of_a_message():
    assert decide(Prompt("turn", BEN), pace=600) == [(Private(BEN), Resend.HAND, True)]


@pytest.mark.parametrize("about", ["turn", "reminder", "nudge"])
@pytest.mark.parametrize("person", PEOPLE)
def test_a_slow_turn_goes_to_the_one_private_alert_wherever_the_hand_is(about, person):
    assert decide(Prompt(about, person), **SLOW) == [(Private(person), Resend.WAITING, True)]


@pytest.mark.parametrize(
    ("news", "given", "loud"),
    [
        (Prompt("turn", ANA), {}, [GROUP]),
        (Prompt("turn", ANA), {"asleep": ANA}, []),
        (Prompt("turn", ANA), {"asleep": BEN}, []),
        (Prompt("turn", ANA), {"asleep": DARA}, []),
        (Prompt("turn", BEN), {"asleep": ANA}, [Private(BEN)]),
        (Prompt("turn", BEN), {"asleep": BEN}, []),
        (Prompt("nudge", ANA), SLOW | {"asleep": ANA}, []),
        (Prompt("vote", ANA), SLOW | {"asleep": BEN}, [Private(CYRUS)]),
        (Prompt("rematch", ANA), {}, [Private(BEN)]),
        (Prompt("rematch", ANA), {"muted": True}, []),
        (Prompt("unreachable", ANA), {}, []),
        (SeatVacated(0, "resigned"), {}, []),
        (SeatVacated(0, "taken"), {"reachable": True}, [Private(ANA)]),
    ],
)
def test_a_message_is_loud_only_if_it_asks_someone_to_act_and_wakes_nobody(news, given, loud):
    sent = decide(news, **given)
    assert sent and [alert.at for alert in sent if alert.loud] == loud
