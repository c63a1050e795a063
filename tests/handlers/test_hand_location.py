"""Where a hand goes, from every location and on every event."""

from itertools import product

import pytest

from handlers.placement.hand_location import HandEvent, HandLocation, Player, next_location

# A row is an event, the players that it holds for, and where the hand goes from each location.
TRANSITIONS = """
event             player         nowhere   group     private   both      awaiting
SAT_DOWN          wants-private  private   private   private   private   private
SAT_DOWN          wants-group    nowhere   group     private   both      awaiting
SAT_DOWN          unreachable    nowhere   group     private   both      awaiting
LEFT              anyone         nowhere   nowhere   nowhere   nowhere   nowhere
OPENED_IN_GROUP   anyone         group     group     both      both      group
PLAYED_IN_GROUP   anyone         group     group     group     group     group
USED_IN_PRIVATE   anyone         private   private   private   private   private
STARTED_BOT       anyone         nowhere   group     private   both      private
EPHEMERAL_FAILED  reachable      private   private   private   private   private
EPHEMERAL_FAILED  unreachable    nowhere   nowhere   nowhere   nowhere   nowhere
PRIVATE_CLOSED    anyone         nowhere   group     nowhere   group     nowhere
GROUP_CLOSED      reachable      private   private   private   private   private
GROUP_CLOSED      unreachable    awaiting  awaiting  awaiting  awaiting  awaiting
GROUP_REOPENED    anyone         nowhere   group     private   both      nowhere
GROUP_UPGRADED    anyone         nowhere   nowhere   private   private   nowhere
"""
HEADER, *ROWS = map(str.split, TRANSITIONS.strip().splitlines())
LOCATIONS = {
    "nowhere": HandLocation.NOWHERE,
    "group": HandLocation.GROUP,
    "private": HandLocation.PRIVATE,
    "both": HandLocation.BOTH,
    "awaiting": HandLocation.AWAITING_START,
}
EVERYONE = [Player(*traits) for traits in product((True, False), repeat=2)]
PLAYERS = {
    "anyone": EVERYONE,
    "reachable": [each for each in EVERYONE if each.reachable],
    "unreachable": [each for each in EVERYONE if not each.reachable],
    "wants-private": [Player(reachable=True, prefers_private=True)],
    "wants-group": [Player(reachable=True, prefers_private=False)],
}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: "-".join(row[:2]))
def test_an_event_moves_the_hand_as_the_table_says(row):
    event, players, *expected = row
    for player in PLAYERS[players]:
        found = [next_location(LOCATIONS[now], HandEvent[event], player) for now in HEADER[2:]]
        assert found == [LOCATIONS[each] for each in expected]


def test_the_table_covers_every_location_event_and_player():
    covered = {(HandEvent[event], each) for event, players, *_ in ROWS for each in PLAYERS[players]}
    assert covered == set(product(HandEvent, EVERYONE))
    assert {LOCATIONS[each] for each in HEADER[2:]} == set(HandLocation)
