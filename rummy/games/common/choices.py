"""An open table's plays as ready-made choices, so that no one picks a meld card by card.

Every legal `Lay`, `Add` and `Swap` is a choice of its own. Going out, opening, and winning a
joker with two cards are shortcuts for several of them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2s
from itertools import islice
from typing import Literal

from rummy.cards import JOKER, Card, Cards
from rummy.games.common.going_out import going_out
from rummy.games.common.open_table import OpenTable
from rummy.games.common.plays import laid, opening_points
from rummy.games.common.position import Plays, Position
from rummy.melds import Meld
from rummy.moves import Discard, Lay, Move, Swap
from rummy.solver.packing import tally
from rummy.state import Phase, View

_OPENINGS, _OPENINGS_TRIED = 3, 30


class ChoiceKind(StrEnum):
    GO_OUT = "go_out"
    OPEN = "open"
    WIN_JOKER = "win_joker"
    LAY = "lay"
    ADD = "add"


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice:
    kind: ChoiceKind
    moves: tuple[Move, ...]
    """To be applied together, in order. Only going out ends the turn."""
    cards: Cards
    """The cards that go on the table."""
    melds: tuple[Meld, ...]
    """The new melds; or, if there is a `target`, that meld as it will be."""
    points: int = 0
    """What the new melds are worth towards opening, while the player has not opened."""
    target: int | None = None
    """An index into the table's melds: for `ADD`, `WIN_JOKER` and `GO_OUT` by one last add."""
    end: Literal["low", "high"] | None = None
    """Where `ADD` puts its card on a run."""
    discard: Card | None = None
    """The last card, if `GO_OUT` has one."""

    @property
    def lead(self) -> Card:
        """The card that it starts with, which is a joker only if it plays nothing else."""
        return next((card for card in self.cards if card != JOKER), JOKER)

    @property
    def key(self) -> str:
        """Twelve characters that name this choice in a button, for `find`."""
        return blake2s(",".join(map(str, self.moves)).encode(), digest_size=6).hexdigest()


@dataclass(frozen=True, slots=True)
class Menu:
    choices: list[Choice]
    """The best first."""
    to_open: int
    """The points that the player must still lay to be open; 0 if none."""
    may_discard: bool
    """False while an opening is half laid or the taken card is owed to the table."""


def menu(view: View) -> Menu:
    if (position := _position(view)) is None:
        return Menu([], to_open=0, may_discard=False)
    to_open = position.opening.points if position.opening else 0
    return Menu(_ranked(position), to_open, may_discard=position.settled)


def choices(view: View) -> list[Choice]:
    """Every choice, best first. None unless this seat has drawn at an open table."""
    position = _position(view)
    return _ranked(position) if position else []


def find(view: View, key: str) -> Choice | None:
    return next((choice for choice in choices(view) if choice.key == key), None)


def _position(view: View) -> Position | None:
    if isinstance(view.game, OpenTable) and view.my_turn and view.phase == Phase.DISCARD:
        return view.game.position(view)
    return None


def _ranked(position: Position) -> list[Choice]:
    def rank(choice: Choice) -> tuple[int, ...]:
        return (
            choice.kind != ChoiceKind.GO_OUT,
            position.owed not in choice.cards,
            choice.kind != ChoiceKind.WIN_JOKER,
            choice.cards.count(JOKER),
            -len(choice.cards),
            -sum(map(opening_points, choice.melds)),
        )

    singles: list[Plays] = [(play,) for play in position.plays()]
    if not position.opening:
        wins = (win for win in position.joker_wins() if len(win) > 1)
        singles += [win for win in wins if position.after_all(win).can_finish()]
    ranked = sorted((_single(position, plays) for plays in singles), key=rank)
    ready = [*_ways_out(position), *_openings(position)]
    taken = {choice.moves for choice in ready}
    return ready + [choice for choice in ranked if choice.moves not in taken]


def _ways_out(position: Position) -> Iterator[Choice]:
    if (plays := going_out(position)) is not None:
        left = position.after_all(plays).hand
        if left or len(plays) > 1:  # a last play that empties the hand is a choice already
            yield _choice(ChoiceKind.GO_OUT, position, plays, left[0] if left else None)


def _openings(position: Position) -> list[Choice]:
    """The dearest opening, then some that just pass the threshold, sparing jokers first."""
    if not position.opening or not position.can_open():
        return []
    melds = position.opening.melds.best(tally(position.hand), position.rules.keep)
    dearest = tuple(Lay(meld.cards) for meld in melds)
    found = [
        _choice(ChoiceKind.OPEN, position, plays)
        for plays in islice(position.finishes(), _OPENINGS_TRIED)
    ]
    found.sort(key=lambda choice: (choice.cards.count(JOKER), -choice.points))
    if position.after_all(dearest).settled:
        found.insert(0, _choice(ChoiceKind.OPEN, position, dearest))
    distinct: dict[Cards, Choice] = {}
    for choice in found:
        distinct.setdefault(tuple(sorted(choice.cards)), choice)
    return list(distinct.values())[:_OPENINGS]


def _single(position: Position, plays: Plays) -> Choice:
    last = plays[-1]
    if isinstance(last, Lay):
        out = len(last.cards) == len(position.hand)
        return _choice(ChoiceKind.GO_OUT if out else ChoiceKind.LAY, position, plays)
    done = position.after_all(plays)
    before, after = position.melds[last.meld], done.melds[last.meld]
    kind = ChoiceKind.WIN_JOKER if isinstance(last, Swap) else ChoiceKind.ADD
    end: Literal["low", "high"] = "low" if after.rank < before.rank else "high"
    return Choice(
        kind=kind if done.hand else ChoiceKind.GO_OUT,
        moves=plays,
        cards=_cards(plays),
        melds=(after,),
        target=last.meld,
        end=None if isinstance(last, Swap) or after.kind == "set" else end,
    )


def _choice(
    kind: ChoiceKind, position: Position, plays: Plays, discard: Card | None = None
) -> Choice:
    melds = tuple(laid(p.cards, position.rules.melds) for p in plays if isinstance(p, Lay))
    return Choice(
        kind=kind,
        moves=(*plays, Discard(discard)) if discard else plays,
        cards=_cards(plays),
        melds=melds,
        points=sum(map(opening_points, melds)) if position.opening else 0,
        discard=discard,
    )


def _cards(plays: Plays) -> Cards:
    return tuple(
        c for play in plays for c in (play.cards if isinstance(play, Lay) else [play.card])
    )
