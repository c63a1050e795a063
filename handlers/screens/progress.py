"""The page of /stats: a picture with a short caption, or all of it in words."""

from functools import partial
from statistics import fmean

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines, translator_for
from handlers.screens.buttons import play_button
from handlers.screens.context import look_for
from handlers.screens.page import Page, button, option, rows
from handlers.storage.profiles import Profile
from handlers.telegram.outgoing import Keyboard
from render.progress import Bar, Figure, ProgressCard, progress_picture
from rummy.games import GAMES
from rummy.people.progress import Progress
from rummy.players import LEVELS
from rummy.tables.public import Person

_AVERAGED = 10
_NOTHING = "\N{EN DASH}"


def progress_page(progress: Progress, whose: Person, reader: Profile, bot: str) -> Page:
    """`bot` is the bot's name in a group, and empty in private."""
    t, dailies = translator_for(reader.language, bot), progress.dailies
    title, keyboard = t("stats", name=t.name(whose.name)), _keyboard(t, progress, whose.id)
    if not (progress.games or progress.accuracies):
        return Page(t.text(title, t("stats-none"), _puzzles(t, progress)), keyboard)
    title = t("stats-of-game", name=t.name(whose.name), game=t(f"game-{progress.game}"))
    daily = t("stats-daily", n=dailies.matches, wins=dailies.wins) if dailies.matches else None
    costliest = progress.costliest and t("stats-costliest", kind=t(f"mistake-{progress.costliest}"))
    if not reader.text_only:
        means = t("stats-accuracy-means" if progress.accuracies else "stats-accuracy-none")
        caption = t.text(lines(title, _record(t, progress), daily), lines(means, costliest))
        picture = partial(progress_picture, progress_card(t, progress), look_for(reader))
        return Page(caption, keyboard, picture)
    wins = [
        t("stats-against", rival=_rival(t, rival), wins=tally.wins, n=tally.matches)
        for rival, tally in progress.rivals.items()
        if tally.matches
    ]
    streak = t("daily-streak", n=progress.daily_streak) if progress.daily_streak else None
    text = t.text(
        lines(title, _record(t, progress)),
        lines(*wins),
        lines(_accuracy(t, progress.accuracies), costliest),
        lines(_puzzles(t, progress), daily, streak),
    )
    return Page(text, keyboard)


def _record(t: Translator, progress: Progress) -> Markup | None:
    record, (matches, wins) = progress.record, progress.record.total
    if not matches:
        return None
    average = t("stats-no-rounds")
    if record.rounds:
        key = "stats-penalty" if GAMES[progress.game].lowest_wins else "stats-points"
        average = t(key, average=round(record.points / record.rounds))
    return lines(
        t("stats-matches", n=matches, wins=wins, share=round(100 * wins / matches)),
        average,
        t("stats-streaks", now=record.streak, best=record.best_streak),
        None if progress.rating is None else t("stats-rating", rating=progress.rating),
    )


def _accuracy(t: Translator, accuracies: list[int]) -> Markup:
    if not accuracies:
        return t("stats-accuracy-none")
    latest, before = accuracies[-_AVERAGED:], accuracies[:-_AVERAGED]
    each = t.listed(t("progress-percent", percent=percent) for percent in latest)
    return lines(
        t("stats-accuracy", percent=round(fmean(latest)), n=len(latest)),
        t("stats-accuracy-each", figures=each) if latest[1:] else None,
        t("stats-accuracy-before", percent=round(fmean(before)), n=len(before)) if before else None,
        t("stats-accuracy-means"),
    )


def _puzzles(t: Translator, progress: Progress) -> Markup | None:
    return t("stats-puzzles", **progress.puzzles._asdict()) if progress.puzzles else None


def _rival(t: Translator, rival: str) -> Markup:
    if rival in LEVELS:
        return t("progress-computer", level=t(f"level-{rival}"))
    return t("progress-people")


def progress_card(t: Translator, progress: Progress) -> ProgressCard:
    accuracy = Figure(t("progress-accuracy"), "", t("progress-no-accuracy"))
    if latest := progress.accuracies[-_AVERAGED:]:
        average = t("progress-percent", percent=round(fmean(latest)))
        accuracy = Figure(accuracy.name, average, t("progress-average", n=len(latest)))
    bars = [
        Bar(_rival(t, rival), t("progress-share", part=wins, whole=matches), wins / matches)
        if matches
        else Bar(_rival(t, rival), t("progress-unplayed"), 0)
        for rival, (matches, wins) in progress.rivals.items()
    ]
    return ProgressCard(
        accuracy=accuracy,
        accuracies=tuple(progress.accuracies),
        dates=tuple(map(t.date, sorted({*progress.days[:1], *progress.days[-1:]}))),
        percent=t("progress-percent", percent=""),
        wins=t("progress-wins"),
        bars=tuple(bars),
        figures=_figures(t, progress),
    )


def _figures(t: Translator, progress: Progress) -> tuple[Figure, ...]:
    rating = Figure(t("progress-rating"), _NOTHING, t("progress-unrated"))
    if progress.rating is not None:
        rating = Figure(rating.name, t.number(progress.rating), t("progress-rated"))
    puzzles = Figure(t("progress-puzzles"), _NOTHING, t("progress-no-puzzles"))
    if own := progress.puzzles:
        solved = t("progress-solved", solved=own.solved, tried=own.tried)
        puzzles = Figure(puzzles.name, t.number(own.rating), solved)
    days = progress.daily_streak
    shown = t.number(days) if days else t("picture-zero")
    return rating, puzzles, Figure(t("progress-daily"), shown, t("progress-days", n=days))


def _keyboard(t: Translator, progress: Progress, whose: int) -> Keyboard:
    games = [
        option(t.plain(f"button-game-{game}"), game == progress.game, "stats", whose, game)
        for game in progress.games
    ]
    steps = [
        play_button(t),
        button(t.plain("button-stats-puzzle"), "puzzle"),
    ]
    if progress.games:
        steps.append(button(t.plain("button-stats-recent"), "recent"))
    return [*rows(games if games[1:] else [], 3), steps]
