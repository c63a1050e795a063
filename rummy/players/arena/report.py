"""What an arena found."""

from dataclasses import dataclass
from math import sqrt

from rich.table import Table
from rich.text import Text

_Z = 1.96


def interval(wins: float, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins.

    >>> [round(end, 3) for end in interval(50, 100)]
    [0.404, 0.596]
    """
    middle = wins + _Z**2 / 2
    reach = _Z * sqrt(max(0, wins * (matches - wins)) / matches + _Z**2 / 4)
    return max(0, (middle - reach) / (matches + _Z**2)), min(
        1, (middle + reach) / (matches + _Z**2)
    )


@dataclass(frozen=True, slots=True)
class Report:
    players: tuple[str, ...]
    matches: int
    """All that were begun, the unfinished too."""
    unfinished: int
    turns_per_round: float
    """All seats together."""
    rounds_per_match: float
    wins: tuple[float, ...]
    """A shared win is split among its winners."""
    ms_per_turn: tuple[float, ...]
    """CPU time."""

    def as_json(self) -> dict[str, object]:
        """Ready for `json.dumps`."""
        return {
            "matches": self.matches,
            "unfinished": self.unfinished,
            "turns_per_round": round(self.turns_per_round, 2),
            "wins": [round(wins, 2) if wins % 1 else int(wins) for wins in self.wins],
            "ms_per_turn": [round(ms, 3) for ms in self.ms_per_turn],
        }

    def table(self) -> Table:
        table = Table(
            "Player",
            caption=f"{self.matches} matches, {self.unfinished} unfinished\n"
            f"{self.rounds_per_match:.1f} rounds a match, {self.turns_per_round:.1f} turns a round",
        )
        for heading in ("Wins", "Share", "95% interval", "ms a turn"):
            table.add_column(heading, justify="right")
        for name, wins, ms in zip(self.players, self.wins, self.ms_per_turn, strict=True):
            low, high = interval(wins, self.matches)
            share = f"{wins / self.matches:.1%}"
            table.add_row(
                Text(name), f"{round(wins, 2):g}", share, f"{low:.1%}–{high:.1%}", f"{ms:.2f}"
            )
        return table
