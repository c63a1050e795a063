"""Closed hands, just after seat 0 has drawn."""

from rummy import parse_cards
from rummy.cards import without
from rummy.games import GAMES
from tests.rummy import deals


def _against_the_rest(game, mine, drew, cut=""):
    """The other hand and the face-up card are whatever the deck holds, from its end."""
    rest = without(GAMES[game].deck(2), *parse_cards(f"{mine} {drew} {cut}"))[:-2][::-3]
    size = len(mine.split())
    theirs, top = deals.codes(rest[:size]), rest[size].code
    return deals.dealt(game, mine, theirs, rest=f"{top} {cut} {drew}")


def gin(mine, drew):
    return deals.played(_against_the_rest("gin", mine, drew), "pass", "pass", "draw")


def indian(mine, drew, cut):
    return deals.played(_against_the_rest("indian", mine, drew, cut), "draw")
