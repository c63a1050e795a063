"""A match as readable text, and the checker that replays it (docs/fairness.md)."""

from rummy.record.checking import Replayed, check
from rummy.record.reading import MAX_BYTES, RecordError
from rummy.record.replaying import LogEntry, steps
from rummy.record.writing import Participant, write

__all__ = [
    "MAX_BYTES",
    "LogEntry",
    "Participant",
    "RecordError",
    "Replayed",
    "check",
    "steps",
    "write",
]
