"""A match: rounds of one game, dealt from one seed. No clock, no I/O, no global randomness."""

from dataclasses import dataclass, field, fields, replace
from functools import cache

from rummy import chance
from rummy.cards import Cards, without
from rummy.games import GAMES, Game
from rummy.games.common import turn
from rummy.games.game import MAX_TURNS, RULES_VERSION, Bonus, Points
from rummy.moves import IllegalMove, Move, TimeOut, TurnRule
from rummy.state import Ending, Event, EventKind, Phase, Public, Result, Round, View

_PUBLIC = [each.name for each in fields(Public)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    """With its moves, all that there is to a match."""

    seed: str = field(default_factory=chance.new_seed, repr=False)
    game: str = "rummy"
    seats: int = 2
    options: dict[str, int] = field(default_factory=dict)
    """Every option of the game: those not given are filled in with their defaults."""
    rounds: int | None = None
    """End after this many rounds, if the game has not ended by then."""
    prepared: Cards = ()
    """The top of the first deck: each hand in turn, the face-up card, then the stock.
    Seat 0 starts a prepared deal."""
    rules_version: int = RULES_VERSION

    def __post_init__(self) -> None:
        if (game := GAMES.get(self.game)) is None:
            raise ValueError(f"There is no game {self.game!r}. Choose from: {', '.join(GAMES)}.")
        if self.seats not in game.seats:
            raise ValueError(f"{self.game} is not played by {self.seats}.")
        if self.rules_version not in range(1, RULES_VERSION + 1):
            raise ValueError(f"This release has no rules version {self.rules_version}.")
        object.__setattr__(self, "options", game.with_options(self.options).options)


@dataclass(frozen=True, slots=True)
class Match:
    setup: Setup
    round: Round
    step: int = 0
    """The number of moves and deals since the first deal."""
    deals: int = 1
    sheet: tuple[Points, ...] = ()
    """Each scored round's points."""
    result: Result | None = None
    """Set from the end of a round until the next deal."""

    @staticmethod
    def start(setup: Setup) -> "Match":
        return Match(setup, _deal(setup, deal=1, number=1, totals=(0,) * setup.seats))

    @property
    def game(self) -> Game:
        return _game(self.setup.game, self.setup.rules_version, *self.setup.options.items())

    @property
    def rounds(self) -> int | None:
        """The set-up's length or the game's own, whichever is sooner, if there is either."""
        return min(filter(None, (self.setup.rounds, self.game.rounds)), default=None)

    @property
    def turn(self) -> int | None:
        """The seat that must move; None between rounds."""
        return None if self.result else self.round.turn

    @property
    def totals(self) -> Points:
        return (self.result or self.round).totals

    @property
    def over(self) -> bool:
        rounds = len(self.sheet)
        return bool(self.result) and (
            rounds == self.setup.rounds or self.game.is_over(self.totals, rounds)
        )

    @property
    def bonuses(self) -> list[Bonus]:
        return self.game.bonuses(self.totals, self.sheet) if self.over else []

    @property
    def final_totals(self) -> Points:
        """The totals, with whatever bonuses the game adds once the match is over."""
        return self.game.final_totals(self.totals, self.sheet) if self.over else self.totals

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        totals = self.totals  # a game's bonuses can lift the loser's sheet above the winner's
        best = min(totals) if self.game.lowest_wins else max(totals)
        return tuple(seat for seat, total in enumerate(totals) if total == best)

    def view(self, seat: int | None) -> View:
        """What `seat` may know, or a spectator if it is None. Secrets have no other door."""
        mine = seat == self.round.turn
        round = self.round if mine else turn.undone(self.round, keep=0)
        return View(
            **{name: getattr(round, name) for name in _PUBLIC},
            game=self.game,
            seat=seat,
            hand=() if seat is None else round.hands[seat],
            drawn=round.drawn if mine and round.drawn in round.hand else None,
            hand_sizes=tuple(len(hand) for hand in round.hands),
            stock_size=len(round.stock),
            draft=tuple(drafted.event for drafted in round.draft),
            rounds=self.rounds,
        )

    def apply(self, seat: int, move: Move) -> tuple["Match", tuple[Event, ...]]:
        """The match after the move, and what everyone saw. Raises `IllegalMove`."""
        if self.result:
            raise IllegalMove(TurnRule.ROUND_OVER)
        if seat != self.round.turn:
            raise IllegalMove(TurnRule.NOT_YOUR_TURN)
        if isinstance(move, TimeOut):
            round = turn.undone(self.round, keep=0)
            round = replace(round, history=turn.noted(round, EventKind.TIMED_OUT))
        else:
            round = self._ready(self.game.play(self.round, move))
        match = replace(self, round=round, step=self.step + 1)
        return match._scored(), round.history[len(self.round.history) :]

    def next_round(self) -> "Match":
        if self.over or not self.result:
            raise IllegalMove(TurnRule.MATCH_OVER if self.result else TurnRule.ROUND_NOT_OVER)
        round = _deal(self.setup, self.deals + 1, len(self.sheet) + 1, self.totals)
        return replace(self, round=round, step=self.step + 1, deals=self.deals + 1, result=None)

    def _ready(self, round: Round) -> Round:
        """Before a turn begins: void an endless round, and refill an empty stock."""
        if round.phase == Phase.DRAW and round.turns >= MAX_TURNS:
            return turn.end(round, Ending.VOID)
        while round.phase == Phase.DRAW and not round.stock:
            if ending := self.game.exhausted(round):
                return turn.end(round, ending)
            label = f"reshuffle/{self.deals}/{round.reshuffles + 1}"
            round = replace(
                round,
                stock=chance.shuffled(round.discards[:-1], self.setup.seed, label)[::-1],
                discards=round.discards[-1:],
                reshuffles=round.reshuffles + 1,
                history=turn.noted(round, EventKind.RESHUFFLED),
            )
        return round

    def _scored(self) -> "Match":
        round = self.round
        if round.ending is None:
            return self
        hands, points = self.game.score(round)
        if void := round.ending == Ending.VOID:
            points = (0,) * round.seats
        totals = tuple(total + more for total, more in zip(round.totals, points, strict=True))
        result = Result(
            round.number, round.ending, round.winner, hands, points, totals, round.melds, round.cut
        )
        result = self.game.explain(round, result)
        return replace(self, result=result, sheet=self.sheet if void else (*self.sheet, points))


@cache
def _game(name: str, rules_version: int, *options: tuple[str, int]) -> Game:
    return replace(GAMES[name], rules_version=rules_version).with_options(dict(options))


def _deal(setup: Setup, deal: int, number: int, totals: Points) -> Round:
    game = _game(setup.game, setup.rules_version, *setup.options.items())
    prepared = setup.prepared if deal == 1 else ()
    rest = without(game.deck(setup.seats), *prepared)
    cards = prepared + chance.shuffled(rest, setup.seed, f"deal/{deal}")
    size, out, hands = game.hand_size(setup.seats), game.sitting_out(totals), []
    for seat in range(setup.seats):
        count = 0 if seat in out else size
        hands.append(tuple(sorted(cards[:count])))
        cards = cards[count:]
    first = 0 if setup.prepared else chance.number(setup.seed, "starter") % setup.seats
    round = Round(
        number=number,
        totals=totals,
        turn=turn.next_seat(first + number - 2, setup.seats, out),
        hands=tuple(hands),
        discards=cards[:1],
        stock=cards[:0:-1],
        out=out,
    )
    return game.begin(round)
