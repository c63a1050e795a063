"""Hints and reviews (docs/players.md). Both judge a seat's view and nothing else."""

from rummy.coaching.advice import Advice, advise
from rummy.coaching.claims import Reason, Why
from rummy.coaching.reviewing import Mistake, Review, review

__all__ = ["Advice", "Mistake", "Reason", "Review", "Why", "advise", "review"]
