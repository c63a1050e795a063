"""/stats and /top."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from handlers.page import Page, button
from handlers.routes import command
from handlers.visit import Visit
from handlers.words import Words, lines
from rummy.games import GAMES
from rummy.store import profiles, results
from rummy.store.results import Finish
from rummy.tables.standings import shown_rating

_LISTED = 10


@command("stats")
def stats(visit: Visit) -> None:
    words, me = visit.aloud, visit.me
    finishes = [each for each in results.of_person(visit.tx, me.id) if not each.day]
    ratings = {each.game: shown_rating(each) for each in results.ratings_of(visit.tx, me.id)}
    by_game = [
        _record(words, game, played, ratings.get(game))
        for game in GAMES
        if (played := [each for each in finishes if each.game == game])
    ]
    text = words.text(words("stats", name=words.name(me.name)), *by_game or [words("stats-none")])
    visit.say(Page(text, [[button(words.plain("button-play"), "new")]]))


def _record(words: Words, game: str, played: Sequence[Finish], rating: int | None) -> Markup:
    streaks = [len(list(run)) * won for won, run in groupby(each.won for each in played)]
    wins, rounds = sum(streaks), sum(each.rounds for each in played)
    average = round(sum(each.points for each in played) / max(1, rounds))
    return lines(
        words("stats-game", game=words(f"game-{game}")),
        words("stats-matches", n=len(played), wins=wins, share=round(100 * wins / len(played))),
        words("stats-penalty" if GAMES[game].lowest_wins else "stats-points", average=average),
        words("stats-streaks", now=streaks[-1], best=max(streaks)),
        None if rating is None else words("stats-rating", rating=rating),
    )


@command("top", "group")
def top(visit: Visit) -> None:
    tx, words = visit.tx, visit.aloud
    ratings = sorted(results.ratings_in(tx, visit.incoming.chat), key=shown_rating, reverse=True)
    by_game = []
    for game in GAMES:
        places = [
            words(
                "top-place",
                place=place,
                name=words.name(profiles.get(tx, each.person).name),
                rating=shown_rating(each),
                n=each.matches,
            )
            for place, each in enumerate([r for r in ratings if r.game == game][:_LISTED], 1)
        ]
        if places:
            by_game.append(lines(words("stats-game", game=words(f"game-{game}")), *places))
    visit.say(Page(words.text(words("top"), *by_game or [words("top-none")])))
