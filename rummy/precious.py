"""Which discards are probably slips, so that the player should be asked first."""

from rummy.cards import Card, without
from rummy.games import OpenTable
from rummy.games.common.going_out import going_out
from rummy.moves import Declare, Knock
from rummy.state import View


def is_precious(view: View, card: Card) -> bool:
    """Whether to ask before a discard that does not win: it gives up a win, a joker or a meld."""
    game = view.game
    if game.is_wild(card, view.cut) or can_win(view):
        return True

    def melded(hand: tuple[Card, ...]) -> list[Card]:
        best = game.arrange(hand, view.cut)
        return [each for meld in best.melds + best.pending for each in meld.cards]

    now = melded(view.hand)
    spare = now.count(card) < view.hand.count(card)
    return not spare and len(melded(without(view.hand, card))) < len(now) - 1


def can_win(view: View) -> bool:
    """Whether the player could now win the round, whatever the others hold."""
    game = view.game
    if isinstance(game, OpenTable):
        return going_out(game.position(view)) is not None
    return any(
        move == Declare()
        or (isinstance(move, Knock) and not game.arrange(without(view.hand, move.card)).penalty)
        for move in game.moves(view)
    )
