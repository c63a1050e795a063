"""The turn of the games that lay melds on the table. Plays are a draft until the turn ends."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar

from rummy.cards import Card, Cards
from rummy.games.common import turn
from rummy.games.common.plays import LayingRule, opening_points
from rummy.games.common.position import Play, Position, TableRules
from rummy.games.game import Game
from rummy.melds import Arrangement
from rummy.moves import Add, Discard, Draw, IllegalMove, Lay, Move, Rule, Swap, Take, TurnRule, Undo
from rummy.solver.packing import tally
from rummy.state import Drafted, Ending, Event, EventKind, Phase, Round, View

_DID = {Lay: EventKind.LAID, Add: EventKind.ADDED, Swap: EventKind.WON_JOKER}


class OpenTable(Game):
    """`rummy.games.common.choices` offers its plays."""

    table: ClassVar[TableRules]

    @abstractmethod
    def refusal(self, stuck: Position) -> Rule:
        """The rule that keeps this turn from ending, as it stands or at all."""

    def position(self, state: Round | View) -> Position:
        """Where the seat on turn stands, once it has drawn."""
        position = Position(self.table, state.hand, state.melds, state.barred)
        if not self.threshold or state.turn in state.opened:
            return position
        draft = [each.event if isinstance(each, Drafted) else each for each in state.draft]
        new = state.melds[len(state.melds) - sum(event.kind == EventKind.LAID for event in draft) :]
        return position.needing(self.threshold - sum(map(opening_points, new)), bool(new))

    def towards_opening(self, view: View) -> int | None:
        """The most that the viewer could open with, counting this turn's melds. None once open."""
        if view.seat in view.opened:
            return None
        waiting = Position(self.table, view.hand, view.melds).needing(self.threshold)
        if not (opening := (self.position(view) if view.draft else waiting).opening):
            return None
        held = max(0, opening.melds.most(tally(view.hand), self.table.keep))
        return self.threshold - opening.points + int(held)

    def if_taken(self, state: Round | View, card: Card) -> Position:
        hand = tuple(sorted((*state.hand, card)))
        points = 0 if state.turn in state.opened else self.threshold
        return Position(self.table, hand, state.melds, card).needing(points)

    def moves(self, view: View) -> list[Move]:
        if view.phase == Phase.DRAW:
            may_take = view.top and self.if_taken(view, view.top).can_finish()
            return [Draw(), Take()] if may_take else [Draw()]
        position = self.position(view)
        free = dict.fromkeys(view.hand if position.settled else ())
        discards = [Discard(card) for card in free if card != view.barred]
        return [*position.plays(), *discards, *([Undo()] if view.draft else [])]

    def play(self, round: Round, move: Move) -> Round:
        match move:
            case Draw():
                return turn.draw(round)
            case Take():
                taken = turn.take(round)
                self._require_way_out(self.position(taken))
                return taken
            case Lay() | Add() | Swap():
                turn.require_drawn(round)
                round = self._drafted(round, move)
                return round if round.hand else _go_out(_shown(round))
            case Undo():
                if not round.draft:
                    raise IllegalMove(LayingRule.NOTHING_TO_UNDO)
                return turn.undone(round, keep=len(round.draft) - 1)
            case Discard(card):
                ended = turn.discard(_shown(round), card)
                if not (position := self.position(round)).settled:
                    raise IllegalMove(self.refusal(position), points=self.threshold)
                return turn.pass_turn(ended) if ended.hand else _go_out(ended)
        raise IllegalMove(TurnRule.NOT_IN_THIS_GAME)

    def on_timeout(self, view: View) -> Move:
        if view.phase == Phase.DISCARD and (plays := self.position(view).shortest_finish()):
            return plays[0]
        return super().on_timeout(view)

    def exhausted(self, round: Round) -> Ending | None:
        return Ending.EXHAUSTED if round.reshuffles >= 2 else None

    def left_in(self, hand: Cards) -> Arrangement:
        """A hand at the end of a round, when a meld that was never laid counts in full."""
        return Arrangement((), hand, self.rules.count(hand))

    def _require_way_out(self, position: Position) -> None:
        if not position.can_finish():
            raise IllegalMove(self.refusal(position), points=self.threshold)

    def _drafted(self, round: Round, play: Play) -> Round:
        after = self.position(round).after(play)
        self._require_way_out(after)
        if isinstance(play, Lay):
            event = Event(round.turn, EventKind.LAID, after.melds[-1].cards, len(round.melds))
        else:
            event = Event(round.turn, _DID[type(play)], (play.card,), play.meld)
        return replace(
            round,
            hands=turn.holding(round, after.hand),
            melds=after.melds,
            barred=after.taken,
            draft=(*round.draft, Drafted(event, round.hand, round.melds, round.barred)),
        )


def all_at_once(round: Round) -> bool:
    """Whether the round was won by a seat that had laid nothing before its last turn."""
    if round.ending != Ending.WENT_OUT:
        return False
    drew = max(
        i for i, event in enumerate(round.history) if event.kind in (EventKind.DREW, EventKind.TOOK)
    )
    return round.winner not in replace(round, history=round.history[:drew]).opened


def _shown(round: Round) -> Round:
    events = tuple(drafted.event for drafted in round.draft)
    return replace(round, history=round.history + events, draft=()) if events else round


def _go_out(round: Round) -> Round:
    return turn.win(round, EventKind.WENT_OUT, Ending.WENT_OUT)
