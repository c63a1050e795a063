from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from handlers.i18n.translator import length, translator_for
from handlers.screens.coaching import advice_alert
from rummy import JOKER, Discard, Draw, Match, Setup, Take, parse_cards
from rummy.cards import CARDS, without
from rummy.coaching import Advice, Reason, Why, advise, review, reviewing
from rummy.coaching.reasons import explain
from rummy.games import GAMES, OpenTable
from rummy.games.common.going_out import going_out
from rummy.games.common.plays import additions, opening_points
from rummy.games.indian.solver import Lack
from rummy.melds import as_meld
from rummy.moves import Add, Drop, Knock, Lay, Swap
from rummy.record import steps
from rummy.tables import tutorial
from tests.rummy.logs import played

SAMPLE = {"indian": 10, "rummy": 20}  # their hands take longest to solve


def positions(game):
    for seats in {2, max(GAMES[game].seats)}:
        table = played(game, seats, rounds=2)
        states = [
            after
            for _, _, after in steps(table.match.setup, table.unsaved)
            if after.turn is not None
        ]
        yield from Random(seats).sample(states, min(len(states), SAMPLE.get(game, 40)))


def holds(match, move, reason):
    """Checks a claim against the real match: its stock and hands, and what the move leads to."""
    game, seat, round = match.game, match.turn, match.round
    after = match.apply(seat, move)[0]
    hand, kept, top = round.hand, after.round.hands[seat], round.top
    view, n, of = match.view(seat), reason.n, reason.of
    others = [other for other in range(round.seats) if other != seat]
    hidden = Counter(round.stock) + Counter(card for other in others for card in round.hands[other])
    hidden -= Counter(card for other in others for card in view.taken_by(other))

    def best(cards):
        return game.arrange(tuple(sorted(cards)), round.cut)

    def melded(cards):
        return [card for meld in best(cards).melds + best(cards).pending for card in meld.cards]

    def fits(card, meld):
        return card in {each for each, _ in additions(meld, game.rules.ace_high)}

    def helps(card, cards):
        more = len(melded((*cards, card))) > len(melded(cards))
        return more or any(fits(card, meld) for meld in round.melds)

    def counted(cards):
        return (n, of) == (sum(k for c, k in hidden.items() if helps(c, cards)), hidden.total())

    def moves_next():
        return game.moves(after.view(seat))

    match reason.why:
        case Why.WINS:
            return after.result.winner == seat
        case Why.WAY_OUT if isinstance(game, OpenTable):
            for play in going_out(game.position(after.round)):
                after = after.apply(seat, play)[0]
            after = after if after.result else after.apply(seat, Discard(after.round.hand[0]))[0]
            return after.result.winner == seat
        case Why.WAY_OUT:
            return any(after.apply(seat, each)[0].round.winner == seat for each in moves_next())
        case Why.KNOCK:
            return after.result.hands[seat].penalty == n
        case Why.DROP:
            return game.score(after.round)[1][seat] == n and best(hand).penalty == of
        case Why.WILD:
            return top == JOKER or top.rank == game.wild_rank(round.cut)
        case Why.PURE_RUN:
            return best(hand).lacks == Lack.PURE_RUN != best(kept).lacks and top in reason.cards
        case Why.MELDS:
            wild = game.wild_rank(round.cut)
            plain = [JOKER if card.rank == wild else card for card in reason.cards]
            real = as_meld(reason.cards, game.rules) or as_meld(plain, game.rules)
            return real and top in reason.cards and Counter(reason.cards) <= Counter(kept)
        case Why.FITS:
            return fits(top, round.melds[n - 1])
        case Why.LETS_OPEN:
            return seat not in round.opened and of == game.threshold and moves_next()
        case Why.PLAYABLE:
            return game.position(after.round).can_place()
        case Why.LOWERS:
            left = min(best(without(kept, card)).penalty for card in hand if card != top)
            return (of, n) == (best(hand).penalty, left) and n < of
        case Why.NO_CHOICE:
            return Take() not in game.moves(view)
        case Why.USELESS | Why.STOCK:
            return helps(top, hand) == (reason.why == Why.STOCK) and counted(hand)
        case Why.PROMISING | Why.KEEPS:
            return counted(kept)
        case Why.PLAYS_ON:
            return counted(kept) and any(isinstance(each, Knock) for each in game.moves(view))
        case Why.SURVIVES:
            return best(kept).penalty == n and round.totals[seat] + n < of == game.target
        case Why.STARVES:
            obvious, taken = reason.cards
            near = any(as_meld((obvious, taken, third), game.rules) for third in CARDS[:52])
            next_hand = round.hands[after.round.turn]
            return near and obvious in kept and taken in next_hand
        case Why.LOOSE:
            card, now = move.card, melded(hand).count(move.card)
            outs = [
                k
                for new, k in hidden.items()
                if melded((*hand, new)).count(card) > now + (new == card)
            ]
            return now < hand.count(card) and (n, of) == (sum(outs), game.rules.points[card])
        case Why.SPARE:
            return move.card in melded(hand) and len(melded(kept)) >= 3
        case Why.OPENS:
            laid = round.melds[len(round.melds) - len(round.draft) :]
            needed = game.threshold - sum(map(opening_points, laid))
            return (n, of) == (opening_points(after.round.melds[-1]), needed)
        case Why.OWED:
            return round.barred is not None and after.round.barred is None
        case Why.JOKER:
            return kept.count(JOKER) == hand.count(JOKER) + 1
        case Why.SHEDS:
            return game.rules.count(move.cards if isinstance(move, Lay) else [move.card]) == n
    return reason.why == Why.JUDGED


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_is_true_and_nearly_every_hint_has_one(game):
    hints = Counter()
    for match in positions(game):
        view = match.view(match.turn)
        advice, moves = advise(view), match.game.moves(view)
        hints[advice.reason.why] += 1
        assert holds(match, advice.move, advice.reason), (view, advice)
        other = moves[match.step % len(moves)]  # a true reason is true of a poor move as well
        assert holds(match, other, explain(view, other)), (view, other, explain(view, other))
    assert len(hints) >= 4
    assert hints[Why.JUDGED] <= hints.total() / 10


def dealt(mine, top, stock="2D", game="rummy", **round):
    theirs = "AH AD AC 2H 2C 3D 3C 4H 4D 4C 6D 6C 8D"
    match = Match.start(Setup(game=game, prepared=parse_cards(f"{mine} {theirs} {top} {stock}")))
    return replace(match, round=replace(match.round, **round))


def test_near_100_a_discard_is_explained_by_staying_in_the_match():
    match = dealt("5S 6S 7S 9H 10H JH QS QH QD QC 2S KD 9D", "7C", "3H", totals=(84, 0))
    match = match.apply(0, Draw())[0]
    reason = explain(match.view(0), Discard(*parse_cards("KD")))
    assert reason == Reason(Why.SURVIVES, n=14, of=100)


def test_dropping_is_explained_by_its_price():
    match = dealt("5S 7S 9S JS KS 7H 9H JH KH 9D JD KD QC", "7C", game="indian")
    assert explain(match.view(0), Drop()) == Reason(Why.DROP, n=20, of=80)


@pytest.mark.parametrize("language", ["en", "fa"])
def test_the_longest_wording_of_every_reason_fits_an_alert(language):
    view, ten, run = Match.start(Setup()).view(0), CARDS[9], CARDS[:13]
    for why in Why:
        long = why in (Why.MELDS, Why.PURE_RUN)
        reason = Reason(why, run if long else (ten,), 100, 100)
        at_table = why in (Why.WINS, Why.WAY_OUT, Why.OPENS, Why.OWED, Why.SHEDS, Why.JOKER)
        for move in (Lay(run), Add(ten, 20), Swap(ten, 20)) if at_table else (Knock(ten), Draw()):
            assert length(advice_alert(translator_for(language), view, Advice(move, reason))) <= 200


def lesson(*moves, actor="person"):
    return review(Setup(prepared=tutorial.DEAL), [(0, actor, move) for move in moves], 0)


def test_breaking_a_run_is_a_mistake_that_shows_the_position_as_it_was():
    found = lesson("take", "discard JC")
    (mistake,) = found.mistakes
    assert (found.judged, found.sound, str(mistake.played)) == (2, 1, "discard JC")
    assert mistake.played.card in mistake.view.hand
    assert mistake.better.move.card in parse_cards("KH QD 9H")
    assert 0.01 < mistake.chance < 0.5


@pytest.mark.parametrize("actor", ["clock", "computer"])
def test_moves_made_for_the_player_are_not_judged(actor):
    found = lesson("take", "discard JC", actor=actor)
    assert (found.decisions, found.mistakes) == (0, ())


@pytest.mark.parametrize("game", GAMES)
def test_hard_makes_no_mistakes_and_easy_does(game):
    hard, easy = played(game, rounds=1, level="hard"), played(game, rounds=3, level="easy")
    flawless = review(hard.match.setup, hard.unsaved, 0)
    assert flawless.judged == flawless.sound > 0
    flawed = review(easy.match.setup, easy.unsaved, 0)
    assert 1 <= len(flawed.mistakes) <= reviewing.MOST_SHOWN
    assert all(each.view.seat == 0 and each.played != each.better.move for each in flawed.mistakes)


def test_a_long_match_is_judged_by_its_last_decisions(monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_JUDGED", 4)
    table = played("gin")
    found = review(table.match.setup, table.unsaved, 0)
    assert found.judged == 4 < found.decisions
