"""Who is told, and where. Ana's hand is ephemeral, Ben's is private, and Cyrus has opened none."""

import pytest

from handlers.outbox.displays import Display, Screen, TableId
from handlers.placement.alerts import alerts_for
from handlers.screens.prompts import Prompt
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Ephemeral, Group, Private
from rummy.games import GAMES
from rummy.tables.events import SeatVacated
from rummy.tables.public import PublicTable, Seat, TableKind

ANA, BEN, CYRUS = PEOPLE = (1, 2, 3)
GROUP = Group(-1)


def decide(news, pace=40, muted=False, reachable=False, closed=False, cup=False):
    table = PublicTable(1, TableKind.GROUP, GAMES["rummy"], pace, [*map(Seat, PEOPLE)], group=-1)
    shown = [Ephemeral(-1, ANA), Private(BEN), *([] if closed or cup else [GROUP])]
    display = Display(TableId(1), [*map(Screen, shown)], group_closed=closed)
    profiles = {id: Profile(id, muted=muted, reachable=reachable) for id in PEOPLE}
    return alerts_for(news, table, display, profiles)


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
    ],
)
def test_each_chat_that_must_know_is_told_once(news, given, told):
    assert decide(news, **given) == [(at, news) for at in told]


def test_a_slow_turn_sends_a_private_hand_again_in_place_of_a_message():
    assert decide(Prompt("turn", BEN), pace=600) == [(Private(BEN), None)]
