"""Finding the best melds in a hand."""

from rummy.solver.search import arrange, best_discard, penalty, short_runs

__all__ = ["arrange", "best_discard", "penalty", "short_runs"]
