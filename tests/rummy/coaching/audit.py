"""Check hints and reviews against the reader, over seeded play.

python -m tests.rummy.coaching.audit GAME [POSITIONS]
"""

import re
import sys
from collections import Counter
from itertools import count, islice
from random import Random

from handlers.i18n.translator import length, translator_for
from handlers.screens.coaching import advice_alert, compared
from rummy import Match, Setup, players
from rummy.coaching import Advice, advise
from rummy.coaching.reasons import explain
from rummy.games import GAMES
from rummy.moves import Undo
from tests.rummy.coaching.brute_force import less
from tests.rummy.coaching.reader import Reader


def positions(game, seed=0):
    """Matches of every size and length, played as by someone who takes half of the hints."""
    for number in count(seed):
        rng = Random(number)
        seats, rounds = rng.choice(GAMES[game].seats), rng.choice([1, 3, None])
        options = {name: rng.choice(values) for name, values in GAMES[game].allowed_options.items()}
        match = Match.start(
            Setup(seed=f"audit {number}", game=game, seats=seats, rounds=rounds, options=options)
        )
        while not match.over and match.deals <= 6:
            if match.result:
                match = match.next_round()
                continue
            view = match.view(match.turn)
            advice = advise(view)
            yield match, advice
            move = advice.move if rng.random() < 0.5 else players.choose("easy", view, match.step)
            match = match.apply(match.turn, move)[0]


def read(match, advice):
    """The name of the hint's claim. Fails if it is false, or says more or less in Persian."""
    view, reader = match.view(match.turn), Reader(match, advice.move)
    english, persian = (advice_alert(translator_for(each), view, advice) for each in ("en", "fa"))
    claim, true = reader.check(english.split("\n")[1])
    assert true, (english, view)
    assert _facts(english) == _facts(persian), (english, persian)
    assert max(length(english), length(persian)) <= 200, english
    return claim, reader


def _facts(text):
    found = re.findall(r"[0-9AJQK]+[♠♥♦♣]|\d+", text)
    return sorted(str(int(each)) if each.isdigit() else each for each in found)


def audit(game, size, seed=0):
    """How often hints made each claim. In one position of four, a random move is explained too."""
    claims = Counter()
    for match, advice in islice(positions(game, seed), size):
        claim, reader = read(match, advice)
        claims[claim] += 1
        view = match.view(match.turn)
        if reader.can_win():
            assert claim in ("wins", "way_out"), (view, advice)
            medium = players.choose("medium", view, 0)
            assert read(match, Advice(medium, explain(view, medium)))[0] in ("wins", "way_out"), (
                view
            )
        rng = Random(claims.total())
        if rng.random() < 0.25 and (other := rng.choice(reader.legal)) != Undo():
            read(match, Advice(other, explain(view, other)))
            if said := compared(translator_for("en"), view, other, advice.move):
                left = [less(reader.hand, [str(move.card)]) for move in (advice.move, other)]
                stated = map(int, re.findall(r"\d+", said))
                assert list(stated) == list(map(reader.rules.penalty, left)), (said, view)
    return claims


if __name__ == "__main__":
    made = audit(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 10_000, seed=1000)
    print(
        f"{made.total()} positions, none false; no reason in {made['no_reason'] / made.total():.1%}"
    )
    print(*(f"{n:6} {claim}" for claim, n in made.most_common()), sep="\n")
