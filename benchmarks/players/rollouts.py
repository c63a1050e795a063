"""A rival design for hard: sample the hidden hands, and play each choice to the round's end.

rummy-bot arena benchmarks/players/rollouts.py:Rollouts greedy

Hard does not work this way, because the noise in so few samples is larger than the gaps between
moves. With seed 2026, at 25 ms a turn, this player wins 48% of 120 matches against greedy (the 95%
interval is 40 to 57). Against three greedy players it wins 28% of 200 (22 to 35).
"""

from random import Random

import numpy as np
from numba import njit

from rummy.cards import CARDS
from rummy.games import GAMES
from rummy.games.rummy.players import WEIGHTS
from rummy.moves import Declare, Discard, Draw, Move, Take
from rummy.players.learned.compiled import Floats, Ints
from rummy.players.learned.draw_analysis import NEVER, analyse_draws, penalties
from rummy.players.learned.match_equity import UNLIMITED, match_equity
from rummy.players.learned.network import load
from rummy.players.learned.observation import NO_CARD, observe
from rummy.players.learned.value_network import candidates
from rummy.players.learned.variant import WILD, variant_of
from rummy.state import Phase, View

RUMMY = variant_of(GAMES["rummy"], 2)
POINTS = RUMMY.points
WORLDS = 48
DISCARDS = 4


@njit
def _shed(hand: Ints, barred: int) -> tuple[int, int]:
    """Discard greedily. Returns the card, and the penalty left."""
    left = penalties(hand, RUMMY)
    if barred != NO_CARD:
        left[barred] = NEVER
    card = (16 * left - POINTS % 20).argmin()
    hand[card] -= 1
    return card, left[card]


@njit
def _world(known: Ints, unseen: Ints, seat: int, turns: int) -> tuple[Ints, Ints, Ints]:
    """Hands, their penalties and a stock. Each other hand has been improved for `turns` turns."""
    hands, pool, dealt = known.copy(), np.random.permutation(unseen), 0
    left = np.zeros(len(hands), np.int64)
    for other in range(len(hands)):
        hand = hands[other]
        if other == seat:
            continue
        for _ in range(13 - hand.sum()):
            hand[pool[dealt]] += 1
            dealt += 1
        left[other] = analyse_draws(hand, RUMMY).penalty
        for _ in range(turns):
            place = np.random.randint(dealt, len(pool))
            hand[pool[place]] += 1
            card, penalty = _shed(hand, NO_CARD)
            if penalty and hand[card] >= known[other, card]:
                pool[place], left[other] = card, penalty
            else:  # it has not declared, nor given up a card that it was seen to take
                hand[card] += 1
                hand[pool[place]] -= 1
    return hands, left, pool[dealt:]


@njit
def _play_out(hands: Ints, left: Ints, stock: Ints, seat: int, top: int) -> None:
    """Greedy play from the seat after this one, until someone declares or the stock ends."""
    drawn = 0
    for _ in range(60):
        if not left[seat] or drawn == len(stock):
            return
        seat = (seat + 1) % len(hands)
        hand = hands[seat]
        hand[top] += 1
        after = penalties(hand, RUMMY)
        took = top == WILD or (after + POINTS).min() < left[seat] + POINTS[top]
        if not took:
            hand[top] -= 1
            hand[stock[drawn]] += 1
            drawn += 1
        top, left[seat] = _shed(hand, top if took else NO_CARD)


@njit
def _chances(
    known: Ints,
    unseen: Ints,
    seat: int,
    turns: int,
    choices: Ints,
    totals: Ints,
    odds: Floats,
    seed: int,
) -> Floats:
    """A choice is a discard; or, for a hand of 13, the card to take or `NO_CARD` for the stock."""
    np.random.seed(seed)
    chances = np.zeros(len(choices), np.float32)
    for _ in range(WORLDS):
        sampled, sampled_left, stock = _world(known, unseen, seat, turns)
        for i, card in enumerate(choices):
            hands, left, rest = sampled.copy(), sampled_left.copy(), stock
            if hands[seat].sum() == 14:
                left[seat] = penalties(hands[seat], RUMMY)[card]
                hands[seat, card] -= 1
            else:
                hands[seat, stock[0] if card == NO_CARD else card] += 1
                rest = stock[1:] if card == NO_CARD else stock
                card, left[seat] = _shed(hands[seat], card)
            _play_out(hands, left, rest, seat, card)
            chances[i] += match_equity(totals + left, seat, UNLIMITED, RUMMY, odds) / WORLDS
    return chances


class Rollouts:
    def move(self, view: View, rng: Random) -> Move:
        here, seat = observe(view), view.turn
        moves: list[Move]
        if view.phase == Phase.DRAW:
            choices, moves = np.array([NO_CARD, view.discards[-1]]), [Draw(), Take()]
        elif Declare() in view.game.moves(view):
            return Declare()
        else:
            barred = NO_CARD if view.barred is None else int(view.barred)
            choices = candidates(here.hand, RUMMY, barred, DISCARDS)
            moves = [Discard(CARDS[card]) for card in choices]
        held = (view.hand if each == seat else view.taken_by(each) for each in range(view.seats))
        known = np.array([np.bincount(np.array(cards, int), minlength=53) for cards in held])
        unseen = np.repeat(np.arange(53), view.game.unseen(view))
        turns = -(-view.turns // view.seats)
        if not view.stock_size:
            return moves[0]
        seed = rng.getrandbits(32)
        chances = _chances(
            known, unseen, seat, turns, choices, here.totals, load(WEIGHTS).odds, seed
        )
        return moves[chances.argmax()]
