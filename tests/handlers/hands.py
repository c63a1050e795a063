"""Hands as their owners would see them, from seeded matches at full tables."""

from dataclasses import replace
from random import Random

from handlers.screens.context import ScreenContext
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Private
from rummy import Match, Setup, players
from rummy.games import GAMES
from rummy.moves import TimeOut
from rummy.tables import timers
from rummy.tables.public import Seat, TableKind
from rummy.tables.table import Table
from rummy.tables.view import view_table

NAMES = {
    "en": ["Alexandria Smith", "Ben", "Christopher", "Dara"],
    "fa": ["محمدرضا احمدی", "نیما", "Christopher", "فاطمه‌زهرا"],
}


def context_of(match, language="en", panel=""):
    """For the seat on turn."""
    names = NAMES.get(language, NAMES["en"])
    seen = {"seen_deal": match.deals, "seen_events": len(match.round.history)}
    seats = [Seat(i + 1, names[i], opened=True, **seen) for i in range(match.setup.seats)]
    table = Table(1993, TableKind.GROUP, match.game, 40, seats, group=-1, match=match)
    timers.restart(table, 0, touched=False)
    reader = Profile(match.turn + 1, language=language)
    return ScreenContext(
        view_table(table, reader.id, 0), reader, Private(reader.id), "bot", 0, panel=panel
    )


def a_round(game):
    """Each state of a round in which people play simply, and now and then run out of time."""
    rng = Random(game)
    match = Match.start(Setup(seed=game, game=game, seats=max(GAMES[game].seats)))
    match = replace(match, round=replace(match.round, totals=(88,) * match.setup.seats))
    while match.turn is not None and match.step < 110:
        yield match
        if rng.random() < 0.05:
            match, _ = match.apply(match.turn, TimeOut())
        move = players.choose("medium", match.view(match.turn), match.step)
        match, _ = match.apply(match.turn, move)
