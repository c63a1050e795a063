import pytest

from handlers.i18n.translator import plain, translator_for
from rummy import Setup, parse_cards, players
from rummy.coaching import Advice, Mistake, MistakeKind, Reason, Why, advise, compare, review
from rummy.coaching.contrasts import contrast
from rummy.coaching.judging import Decision
from rummy.games import GAMES
from rummy.moves import Drop, parse_move
from rummy.players.dominance import beaten_by, corrected
from rummy.tables import tutorial
from tests.rummy import deals
from tests.rummy.coaching.audit import lesson, read_hint, read_lesson
from tests.rummy.coaching.positions import gin, indian
from tests.rummy.coaching.reader import Reader
from tests.rummy.logs import played

THREE_SETS = "2S 2H 2C 4S 4H 4D QS QD QC 3C"
TWO_JACKS = "AS 2S 3S 4H 5H 6H JS JC 8D 2D"


def said(match, move):
    """The lesson's reason, once the reader has found it true."""
    mistake = compare(match.view(0), parse_move(move))
    read_lesson(match, mistake)
    return mistake, plain(lesson(translator_for("en"), mistake)).split("\n")[2]


def made_up(match, played, better, reason):
    advice = Advice(parse_move(better), reason)
    return Mistake(match.view(0), parse_move(played), advice, MistakeKind.COSTLY, 1)


def test_a_lesson_compares_the_better_move_with_the_played_one():
    mistake, words = said(gin("AS 2S 3S 4H 5H 6H 8C 8D 2D 5C", drew="KH"), "discard AS")
    better = mistake.better.move.card
    assert words == f"Throwing {better} keeps 6 of your cards in melds. Throwing A♠ kept only 3."
    assert (mistake.kind, mistake.countable) == (MistakeKind.USEFUL, True)


def test_two_discards_that_no_count_tells_apart_make_no_lesson():
    view = gin(TWO_JACKS, drew="7C").view(0)
    assert contrast(view, parse_move("discard JS"), parse_move("discard JC")) is None


def test_the_audit_refuses_a_reason_that_is_true_of_both_moves():
    match = gin(TWO_JACKS, drew="7C")
    with pytest.raises(AssertionError, match="true of both"):
        read_lesson(match, made_up(match, "discard JC", "discard JS", Reason(Why.LEAST, n=27)))


def test_the_audit_refuses_a_lesson_about_a_third_move():
    match = gin("AS 2S 3S 4H 5H 6H 8C 8D QC TD", drew="KH")
    reader = Reader(match, parse_move("discard KH"))
    outs = [reader.outs(Reader(match, parse_move(f"discard {c}")).kept, "") for c in ("KH", "8C")]
    reason = Reason(Why.KEEPS, parse_cards("8C"), *outs)
    with pytest.raises(AssertionError, match="another move"):
        read_lesson(match, made_up(match, "discard AS", "discard KH", reason))


@pytest.mark.parametrize(
    "reason",
    [
        Reason(Why.THREW_WILD, parse_cards("JS 2D")),
        Reason(Why.BROKE_MELD, parse_cards("JS 2D"), 6, 6),
        Reason(Why.THREW_FIT, parse_cards("JS 3D 4D 5D 2D")),
        Reason(Why.FED, parse_cards("JS 3D 2D")),
        Reason(Why.MORE_OUTS, parse_cards("JS 2D"), 9, 2),
        Reason(Why.LEAVES_LESS, parse_cards("JS 2D"), 27, 36),
        Reason(Why.LEAVES_LESS, parse_cards("JS 8D"), 27, 29),
    ],
)
def test_the_audit_refuses_a_false_comparison(reason):
    match = gin(TWO_JACKS, drew="7C")
    true = Reason(Why.LEAVES_LESS, parse_cards("JS 2D"), 27, 35)
    assert read_lesson(match, made_up(match, "discard 2D", "discard JS", true)) == "leaves_less"
    with pytest.raises(AssertionError, match="false of the better move"):
        read_lesson(match, made_up(match, "discard 2D", "discard JS", reason))


def test_a_knock_with_more_left_unmelded_is_never_right():
    match = gin(THREE_SETS, drew="KC")
    view, good, poor = match.view(0), parse_move("knock KC"), parse_move("knock 3C")
    values = players.values(view, 0)
    assert values[good] > values[poor]
    assert poor not in Decision(view).right
    assert corrected(view, {poor: 0.9, parse_move("discard KC"): 0.8, good: 0.7})[good] == 0.9
    assert contrast(view, good, poor)[1] == Reason(Why.LEAVES_LESS, parse_cards("KC 3C"), 3, 10)
    with pytest.raises(AssertionError, match="beaten"):
        read_hint(match, Advice(poor, Reason(Why.KNOCK, n=10)))


def test_gin_is_compared_with_a_knock_by_what_each_leaves_since_both_may_win():
    view = gin("2S 3S 4S 5S 9H 9D 9C QS QD QC", drew="KC").view(0)
    found = contrast(view, parse_move("knock KC"), parse_move("knock 2S"))
    assert found[1] == Reason(Why.LEAVES_LESS, parse_cards("KC 2S"), 0, 10)


def test_a_wild_card_is_not_thrown_while_another_costs_no_more():
    match = indian("2S 3S 6S 8S 5H JH JH AD 3D 7D 8D JD JC", drew="JK", cut="JS")
    view = match.view(0)
    assert not view.game.is_wild(advise(view).move.card, view.cut)
    assert not any(view.game.is_wild(move.card, view.cut) for move in Decision(view).right)
    assert said(match, "discard JK")[1].startswith("🃏 is wild")
    assert Reader(match, parse_move("discard JH")).is_plainly_beaten()


@pytest.mark.parametrize(("total", "beaten"), [(80, False), (81, True)])
def test_a_drop_that_loses_the_match_is_beaten(total, beaten):
    match = deals.dealt(
        "indian",
        "5S 7S 9S JS KS 7H 9H JH KH 9D JD KD QC",
        "AH AD AC 2H 2C 3D 3C 4H 4D 4C 6D 6C 8D",
        rest="7C 2D",
    )
    match = deals.changed(match, totals=(total, 0))
    view = match.view(0)
    assert bool(beaten_by(view, Drop(), view.game.moves(view))) == beaten
    assert Reader(match, Drop()).is_plainly_beaten() == beaten


@pytest.mark.parametrize("game", GAMES)
def test_accuracy_is_full_for_hard_and_lower_for_easy(game):
    hard, easy = played(game, rounds=1, level="hard"), played(game, rounds=3, level="easy")
    flawless, flawed = (review(each.match.setup, each.unsaved, 0) for each in (hard, easy))
    assert (flawless.accuracy, flawless.lessons) == (100, {})
    assert 14 < flawed.accuracy < 90
    assert all(each.loss >= 1 for each in flawed.lessons.values())


def test_two_decisions_are_too_few_for_an_accuracy():
    entries = [(0, "person", "take"), (0, "person", "discard JC")]
    assert review(Setup(prepared=tutorial.DEAL), entries, 0).accuracy is None


@pytest.mark.parametrize("language", ["en", "fa"])
def test_every_kind_of_mistake_has_a_name_of_its_own(language):
    names = {translator_for(language).plain(f"mistake-{kind}") for kind in MistakeKind}
    assert len(names) == len(MistakeKind)
