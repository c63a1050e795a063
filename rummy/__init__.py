"""Rummy and four of its relatives, with no knowledge of Telegram or pictures.

The names exported here are the public ones (docs/library.md). The modules under this package
are private, and may change.
"""

from rummy.cards import JOKER, Card, Suit
from rummy.match import Match, Setup
from rummy.melds import Arrangement, Meld
from rummy.moves import Declare, Discard, Draw, IllegalMove, Move, Take
from rummy.notation import UnreadableCard, parse_cards
from rummy.solver import arrange, best_discard
from rummy.state import Event, EventKind, View

__all__ = [
    "JOKER",
    "Arrangement",
    "Card",
    "Declare",
    "Discard",
    "Draw",
    "Event",
    "EventKind",
    "IllegalMove",
    "Match",
    "Meld",
    "Move",
    "Setup",
    "Suit",
    "Take",
    "UnreadableCard",
    "View",
    "arrange",
    "best_discard",
    "parse_cards",
]
