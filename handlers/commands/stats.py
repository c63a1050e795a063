"""/stats and /top."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from handlers.commands.anonymous import ask_who
from handlers.commands.registry import command
from handlers.commands.request import Request
from handlers.i18n.translator import Translator, lines
from handlers.outbox.names import names_of
from handlers.screens.page import Page, button
from rummy.games import GAMES
from rummy.storage import cups, leagues, results
from rummy.storage.results import PlayerResult
from rummy.tables.days import day_of, open_day
from rummy.tables.standings import shown_rating

_LISTED = 10


@command("stats", order=100, section="learning", ephemeral=True, read_only=True)
def stats(request: Request) -> None:
    if request.incoming.anonymous:
        ask_who(request, "stats")
        return
    t, me = request.chat_translator, request.me
    everything = results.of_person(request.tx, me.id)
    finishes = [each for each in everything if not each.day]
    ratings = {each.game: shown_rating(each) for each in results.ratings_of(request.tx, me.id)}
    by_game = [
        _record(t, game, played, ratings.get(game))
        for game in GAMES
        if (played := [each for each in finishes if each.game == game])
    ]
    # A group must not learn from the count of wins how a day that is still open went.
    now = request.tx.wall
    hidden = (open_day(now), day_of(now)) if request.incoming.in_group else ()
    if dailies := [each.won for each in everything if each.day and each.day not in hidden]:
        by_game.append(t("stats-daily", n=len(dailies), wins=sum(dailies)))
    text = t.text(t("stats", name=t.name(me.name)), *by_game or [t("stats-none")])
    request.say(Page(text, [[button(t.plain("button-play"), "new")]]))


def _record(t: Translator, game: str, played: Sequence[PlayerResult], rating: int | None) -> Markup:
    streaks = [len(list(run)) * won for won, run in groupby(each.won for each in played)]
    wins, rounds = sum(streaks), sum(each.rounds for each in played)
    average = t("stats-no-rounds")
    if rounds:
        key = "stats-penalty" if GAMES[game].lowest_wins else "stats-points"
        average = t(key, average=round(sum(each.points for each in played) / rounds))
    return lines(
        t("stats-game", game=t(f"game-{game}")),
        t("stats-matches", n=len(played), wins=wins, share=round(100 * wins / len(played))),
        average,
        t("stats-streaks", now=streaks[-1], best=max(streaks)),
        None if rating is None else t("stats-rating", rating=rating),
    )


@command("top", "group", order=60, in_menu=None, read_only=True)
def top(request: Request) -> None:
    tx, t = request.tx, request.chat_translator
    ranked = results.ranked_in(tx, request.incoming.chat)
    ranked.sort(key=lambda row: -shown_rating(row[0]))
    titles = {
        kind: store.won_in(tx, request.incoming.chat)[:_LISTED]
        for kind, store in (("week", leagues), ("cup", cups))
    }
    people = {each.person for each, _ in ranked} | {
        who for won in titles.values() for who, _ in won
    }
    names = names_of(request.uow, t, people)
    by_game = []
    for game in GAMES:
        best = [(each, wins) for each, wins in ranked if each.game == game][:_LISTED]
        places = [
            t(
                "top-place",
                place=place,
                name=t.name(names[each.person]),
                rating=shown_rating(each),
                n=each.matches,
                wins=wins,
            )
            for place, (each, wins) in enumerate(best, 1)
        ]
        if places:
            by_game.append(lines(t("stats-game", game=t(f"game-{game}")), *places))
    for kind, holders in titles.items():
        won = [t(f"top-{kind}", name=t.name(names[who]), n=n) for who, n in holders]
        if won:
            by_game.insert(0, lines(t(f"top-{kind}s"), *won))
    request.say(Page(t.text(t("top"), *by_game or [t("top-none")])))
