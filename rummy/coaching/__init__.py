"""Hints and reviews (docs/players.md). Both judge a seat's view and nothing else."""

from rummy.coaching.advice import Advice, advise
from rummy.coaching.claims import MistakeKind, Reason, Why
from rummy.coaching.judging import Mistake, compare
from rummy.coaching.reviewing import Review, review

__all__ = [
    "Advice",
    "Mistake",
    "MistakeKind",
    "Reason",
    "Review",
    "Why",
    "advise",
    "compare",
    "review",
]
