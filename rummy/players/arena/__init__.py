"""Seeded matches between computer players, in any game."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from multiprocessing import get_context
from random import Random
from time import thread_time

from rummy import chance
from rummy.games import GAMES
from rummy.match import Match, Setup
from rummy.moves import IllegalMove, Move, TimeOut
from rummy.players import ROSTERS
from rummy.players.arena.loader import ArenaError, load_player, one_line
from rummy.players.arena.report import Report
from rummy.state import Ending

__all__ = ["ArenaError", "Report", "compete"]

MAX_VOIDS = 3
MAX_DEALS = 500
"""For games whose rounds can end with no score and yet not be void."""
MAX_MOVES_A_TURN = 1000


@dataclass(slots=True)
class Played:
    """One match. The lists are by player, not by seat."""

    wins: list[float]
    seconds: list[float]
    turns: list[int]
    rounds: int = 0


def compete(
    players: list[str],
    *,
    game: str = "rummy",
    matches: int = 100,
    seed: int = 0,
    rounds: int | None = None,
    workers: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Report:
    """Play the matches, each deal from every seat. Raises `ArenaError`.

    `rounds` ends each match after so many, unless it has ended sooner.
    `workers` defaults to every core, and changes no result. `progress` is called after each match
    with the number played so far.
    """
    _check(players, game, matches=matches, workers=workers, rounds=rounds)
    played: list[Played] = []
    one_match = partial(play, players, game, seed, rounds=rounds)
    for one in _play_all(one_match, matches, workers or _cores()):
        played.append(one)
        if progress:
            progress(len(played))
    each, deals = range(len(players)), sum(one.rounds for one in played)
    turns = [sum(one.turns[i] for one in played) for i in each]
    return Report(
        players=tuple(players),
        matches=matches,
        unfinished=sum(not any(one.wins) for one in played),
        turns_per_round=sum(turns) / deals,
        rounds_per_match=deals / matches,
        wins=tuple(sum(one.wins[i] for one in played) for i in each),
        ms_per_turn=tuple(
            1000 * sum(one.seconds[i] for one in played) / max(1, turns[i]) for i in each
        ),
    )


def play(names: list[str], game: str, seed: int, number: int, rounds: int | None = None) -> Played:
    """The arena's match of this number. Neighbours share a deal, with the players moved round."""
    seats = len(names)
    deal, shift = divmod(number, seats)
    setup = Setup(
        seed=chance.derive(str(seed), f"arena/{deal}").hex(), game=game, seats=seats, rounds=rounds
    )
    players = [load_player(name, game) for name in names]
    for name in set(names) & set(ROSTERS[game].names):
        _rehearse(name, game)
    rngs = [Random(chance.number(setup.seed, f"player/{shift}/{i}")) for i in range(seats)]
    played = Played([0.0] * seats, [0.0] * seats, [0] * seats)
    match, voids = Match.start(setup), 0
    while True:
        last, moves = None, 0
        while (seat := match.turn) is not None:
            i = (seat + shift) % seats
            moves = moves + 1 if seat == last else 1
            played.turns[i] += seat != last
            who, view, last = f"In match {number + 1}, {names[i]}", match.view(seat), seat
            if moves > MAX_MOVES_A_TURN:
                raise ArenaError(f"{who} made {MAX_MOVES_A_TURN} moves without ending its turn.")
            began = thread_time()
            try:
                move = players[i].move(view, rngs[i])
            except (Exception, SystemExit) as error:
                raise ArenaError(f"{who} raised {one_line(error)}") from error
            played.seconds[i] += thread_time() - began
            match = _after(match, seat, move, who)
        played.rounds += 1
        voids = voids + 1 if match.round.ending == Ending.VOID else 0
        if match.over or voids == MAX_VOIDS or played.rounds == MAX_DEALS:
            break
        match = match.next_round()
    for seat in match.winners:
        played.wins[(seat + shift) % seats] = 1 / len(match.winners)
    return played


@cache
def _rehearse(name: str, game: str) -> None:
    """A turn off the record, so that loading and compiling are not timed as thinking."""
    match, player = Match.start(Setup(seed="rehearsal", game=game)), load_player(name, game)
    for _ in range(2):
        if (seat := match.turn) is not None:
            match, _events = match.apply(seat, player.move(match.view(seat), Random(0)))


def _after(match: Match, seat: int, move: object, who: str) -> Match:
    shown = " ".join(repr(move).split())[:80]
    if not isinstance(move, Move) or isinstance(move, TimeOut):
        raise ArenaError(f"{who} returned {shown}, which is not a move.")
    try:
        return match.apply(seat, move)[0]
    except IllegalMove as error:
        raise ArenaError(f"{who} made an illegal move: {shown} ({error.rule}).") from error


def _check(players: list[str], game: str, **counts: int | None) -> None:
    if game not in GAMES:
        raise ArenaError(f"There is no game {game!r}. Choose from: {', '.join(GAMES)}.")
    if len(players) not in (seats := GAMES[game].seats):
        wanted = f"{seats[0]} to {seats[-1]}" if seats[1:] else seats[0]
        raise ArenaError(f"{game} needs {wanted} players, not {len(players)}.")
    for what, count in counts.items():
        if count is not None and count < 1:
            raise ArenaError(f"The number of {what} must be at least 1, not {count}.")
    for name in players:
        load_player(name, game)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play_all(one: Callable[[int], Played], matches: int, workers: int) -> Iterator[Played]:
    if (workers := min(workers, matches)) == 1:
        yield from map(one, range(matches))
        return
    # Not fork: the caller may have threads, such as a progress bar's.
    pool = ProcessPoolExecutor(workers, mp_context=get_context("spawn"))
    try:
        yield from pool.map(one, range(matches))
    except BrokenExecutor as error:
        raise ArenaError("A worker process died in the middle of a match.") from error
    finally:
        pool.shutdown(cancel_futures=True)
