"""OpenSpiel's simple Gin bot as an arena player. It needs `pip install open_spiel==2.0.2`.

    rummy-bot arena --game gin --matches 400 hard benchmarks/open_spiel_gin.py:SimpleBot

The match is played and scored by our engine. The bot decides from its hand and the face-up card
alone, so each question is put to it in a new OpenSpiel game dealt to look the same.

OpenSpiel's Gin differs from ours in these ways:

- It has no big gin. Here the bot declares big gin whenever it has one.
- Its melds have five cards at most. Here our solver arranges both hands. A longer run splits into
  shorter ones, so the counts agree.
- Its bot never lays off. Here our solver lays off for it, as well as can be done.
- Its `min_deadwood` is not exact on 11 cards. Here the bot chooses whether to knock, and our solver
  picks the discard that leaves it least. If our rules forbid the knock, the bot only discards.
- It lets a player throw back the card just taken. If the bot tries that here, it makes the best
  legal discard instead.
- With two cards left in the stock, it lets a player take the face-up card to knock. Here the round
  is void for both players.
"""

from random import Random
from typing import Any

import pyspiel  # type: ignore[import-not-found, unused-ignore]

from rummy.cards import CARDS, Card, Cards, without
from rummy.games import GAMES
from rummy.moves import Declare, Discard, Draw, Knock, Move, Pass, Take
from rummy.state import Phase, View

GIN = GAMES["gin"]
THEIR_GAME = pyspiel.load_game("gin_rummy")
THEIR_CARDS = [Card.of(rank, suit) for suit in (0, 3, 2, 1) for rank in range(1, 14)]
TAKE, KNOCK = pyspiel.gin_rummy.DRAW_UPCARD_ACTION, pyspiel.gin_rummy.KNOCK_ACTION


def dealt(hand: Cards, face_up: Card) -> Any:
    state = THEIR_GAME.new_initial_state()
    for card in (*hand, *without(CARDS[:52], *hand, face_up)[:10], face_up):
        state.apply_action(THEIR_CARDS.index(card))
    return state


class SimpleBot:
    def __init__(self) -> None:
        self.bot = pyspiel.make_simple_gin_rummy_bot(THEIR_GAME.get_parameters(), 0)

    def move(self, view: View, rng: Random) -> Move:
        self.bot.restart()
        legal = GIN.moves(view)
        if view.phase != Phase.DISCARD:
            if view.top and Take() in legal and self.bot.step(dealt(view.hand, view.top)) == TAKE:
                return Take()
            return Pass() if view.phase == Phase.OFFER else Draw()
        if Declare() in legal:
            return Declare()
        state = dealt(view.hand[1:], view.hand[0])
        state.apply_action(TAKE)
        action = self.bot.step(state)
        best = GIN.best_discard(view.hand, view.barred)
        if action == KNOCK and Knock(best) in legal:
            return Knock(best)
        if action == KNOCK or THEIR_CARDS[action] == view.barred:  # our rules forbid its choice
            return Discard(best)
        return Discard(THEIR_CARDS[action])
