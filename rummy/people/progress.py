"""All that one person has to show for their play in one game."""

from dataclasses import dataclass

from rummy.games import GAMES, MAIN_GAME
from rummy.players import LEVELS
from rummy.storage import puzzles, results, reviews
from rummy.storage.puzzles import PuzzleRating
from rummy.storage.results import Record, Tally
from rummy.storage.transaction import Transaction
from rummy.tables.days import day_of, open_day, streak
from rummy.tables.standings import shown_rating

_MOST_ACCURACIES = 20


@dataclass(frozen=True)
class Progress:
    game: str
    games: list[str]
    """Every game that the person has played."""
    record: Record
    rating: int | None
    accuracies: list[int]
    """Of the latest reviewed matches, oldest first."""
    days: list[str]
    """The day on which each of those matches ended."""
    costliest: str | None
    """The kind of mistake that lost most in those matches."""
    puzzles: PuzzleRating | None
    dailies: Tally
    daily_streak: int

    @property
    def rivals(self) -> dict[str, Tally]:
        """The matches against each level of computer, and then against people."""
        against = self.record.against
        return {rival: against.get(rival, Tally(0, 0)) for rival in (*LEVELS, results.PEOPLE)}


def progress_of(tx: Transaction, person: int, game: str | None, *, in_public: bool) -> Progress:
    """With no `game`, it is the one played last. `in_public` leaves out daily deals still open."""
    # A group must not learn from the wins or the streak how a day that is still open went.
    hidden = (open_day(tx.wall), day_of(tx.wall)) if in_public else ()
    dailies = [each for each in results.dailies(tx, person) if each.day not in hidden]
    finished = {each.day for each in dailies if not each.resigned}
    played = results.games_played(tx, person) + ([MAIN_GAME.name] if dailies else [])
    game = game or next(iter(played), MAIN_GAME.name)
    ratings = {each.game: shown_rating(each) for each in results.ratings_of(tx, person)}
    reviewed = reviews.accuracies(tx, person, game, _MOST_ACCURACIES)
    return Progress(
        game=game,
        games=[name for name in GAMES if name in played],
        record=results.record(tx, person, game),
        rating=ratings.get(game),
        accuracies=[each.percent for each in reviewed],
        days=[day_of(each.ended - tx.skew) for each in reviewed],
        costliest=reviews.costliest_kind(tx, person, [each.table_id for each in reviewed]),
        puzzles=puzzles.rating_of(tx, person),
        dailies=Tally(len(dailies), sum(each.won for each in dailies)),
        daily_streak=streak(finished, hidden[0] if hidden else day_of(tx.wall)),
    )
