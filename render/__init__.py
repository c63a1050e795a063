"""Pictures: a view in, JPEG bytes out. Their words come ready-made, in a `Look`."""

from render.analysis import arrangement_picture, decision_picture
from render.backs import backs_picture
from render.bracket import Bracket, BracketEntry, bracket_picture
from render.chart import chart_picture
from render.example import melds_example_picture
from render.hand import hand_picture, shown_arrangement
from render.hand_order import hand_rows
from render.result import result_picture
from render.table import table_picture
from render.theme import SEAT_MARKS, Look, Nameplate
from render.week import Week, WeekEntry, week_picture

__all__ = [
    "SEAT_MARKS",
    "Bracket",
    "BracketEntry",
    "Look",
    "Nameplate",
    "Week",
    "WeekEntry",
    "arrangement_picture",
    "backs_picture",
    "bracket_picture",
    "chart_picture",
    "decision_picture",
    "hand_picture",
    "hand_rows",
    "melds_example_picture",
    "result_picture",
    "shown_arrangement",
    "table_picture",
    "week_picture",
]
