"""Pictures: a view in, JPEG bytes out. They hold cards, numbers and seat marks, never words."""

from render.analysis import arrangement_picture, decision_picture
from render.backs import backs_picture
from render.chart import chart_picture
from render.hand import hand_picture
from render.hand_order import hand_rows
from render.result import result_picture
from render.table import table_picture
from render.theme import SEAT_MARKS, Look

__all__ = [
    "SEAT_MARKS",
    "Look",
    "arrangement_picture",
    "backs_picture",
    "chart_picture",
    "decision_picture",
    "hand_picture",
    "hand_rows",
    "result_picture",
    "table_picture",
]
