"""Check hints and reviews against the reader, over seeded play.

python -m tests.rummy.coaching.audit GAME [POSITIONS]

Each English sentence must be true of the real cards, and the Persian must name the same cards and
numbers. The audit also fails if:

- a hint or a lesson advises a move that another plainly beats, or a hint misses a sure win;
- a lesson's reason is also true of the played move, or compares discards without naming that one;
- a loose card's outs would all take a card from another meld, and the hint does not say so;
- a hint's count favours another loose card, or a discard breaks a shown meld with no word of it;
- a hint to take names a discard other than the one that is advised next.
"""

import re
import sys
from collections import Counter
from itertools import count, islice
from random import Random

from handlers.i18n.translator import length, lines, plain, translator_for
from handlers.screens.coaching import advice_alert, move_text, reason_text
from rummy import Match, Setup, players
from rummy.coaching import Advice, advise
from rummy.coaching.judging import Decision
from rummy.coaching.reasons import explain
from rummy.games import GAMES
from rummy.moves import Discard, Undo
from tests.rummy.coaching.reader import Reader

_CARD = r"\w+[♠♥♦♣]|🃏"
_WINS = "wins", "way_out"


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
    _read_rest(reader, claim, *english.split("\n")[1:])
    assert _facts(english) == _facts(persian), (english, persian)
    assert max(length(english), length(persian)) <= 200, english
    return claim, reader


def _read_rest(reader, claim, sentence, note=None):
    """Checks a reason's note, and that a discard which it names is the one advised next."""
    noted, holds = reader.check(note) if note else (None, True)
    assert holds, (sentence, note)
    if isinstance(reader.move, Discard) and claim not in ("wins", "spare"):
        unmelds = reader.unmelds(reader.card)
        assert unmelds == (noted == "unmelds"), ("breaks a meld unsaid", sentence)
    if note and noted != "unmelds":
        rival = reader.discarding(re.search(_CARD, note)[0])
        if claim in ("tied", "loose"):
            assert rival.alone() and rival.points_and_outs() == reader.points_and_outs(), note
        else:
            assert rival.check(sentence)[1], (sentence, note)
    if claim in ("lowers", "promising"):
        following = advise(reader.after.view(reader.seat)).move
        assert str(following.card) == re.search(_CARD, sentence)[0], (sentence, following)


def read_hint(match, advice):
    """As `read`, for a move that is given as the best."""
    claim, reader = read(match, advice)
    assert not reader.is_plainly_beaten(), ("beaten", advice, match.view(match.turn))
    return claim, reader


def lesson(t, mistake):
    """The played move, the better one, and what tells them apart."""
    view = mistake.view
    return lines(
        t("exercise-tried", move=move_text(t, view, mistake.played)),
        t("mistake-better", move=move_text(t, view, mistake.better.move)),
        reason_text(t, view, mistake.better),
        t("mistake-cost", n=round(100 * mistake.chance)) if mistake.chance else None,
    )


def read_lesson(match, mistake):
    """The name of the lesson's claim. Fails unless it tells the better move from the played one."""
    english, persian = (plain(lesson(translator_for(each), mistake)) for each in ("en", "fa"))
    better, played, sentence = mistake.better.move, mistake.played, english.split("\n")[2]
    reader = Reader(match, better, played)
    claim, true = reader.check(sentence)
    assert true, ("false of the better move", english, mistake.view)
    notes = [line for line in english.split("\n")[3:] if not line.startswith("Your chance")]
    _read_rest(reader, claim, sentence, *notes)
    assert not Reader(match, played, better).check(sentence)[1], ("true of both", english)
    if isinstance(played, Discard) and isinstance(better, Discard) and claim != "wins":
        assert reader.thrown in re.findall(_CARD, sentence), ("another move", english)
    assert not reader.is_plainly_beaten(), ("beaten", english, mistake.view)
    assert _facts(english) == _facts(persian), (english, persian)
    return claim


def _facts(text):
    found = re.findall(r"[0-9AJQK]+[♠♥♦♣]|\d+", text.replace("صفر", "0"))
    return sorted(str(int(each)) if each.isdigit() else each for each in found)


def audit(game, size, seed=0):
    """How often hints, and lessons, made each claim.

    Easy's move is reviewed in every position. In one of four, a random move is hinted and reviewed.
    """
    hints, lessons = Counter(), Counter()
    for match, advice in islice(positions(game, seed), size):
        claim, reader = read_hint(match, advice)
        hints[claim] += 1
        view = match.view(match.turn)
        if reader.can_win():
            assert claim in _WINS, (view, advice)
            medium = players.choose("medium", view, 0)
            assert read(match, Advice(medium, explain(view, medium)))[0] in _WINS, view
        rng, tried = Random(hints.total()), [players.choose("easy", view, match.step)]
        if rng.random() < 0.25 and (other := rng.choice(reader.legal)) != Undo():
            read(match, Advice(other, explain(view, other)))
            tried.append(other)
        decision = Decision(view)
        assert advice.move == decision.right[0], (advice, view)
        for played in tried:
            if mistake := decision.mistake(played):
                lessons[read_lesson(match, mistake)] += 1
    return hints, lessons


if __name__ == "__main__":
    made = audit(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 10_000, seed=1000)
    for name, claims in zip(("hints", "lessons"), made, strict=True):
        print(f"{claims.total()} {name}, none false")
        print(*(f"{n:6} {claim}" for claim, n in claims.most_common()), sep="\n")
