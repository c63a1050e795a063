import re
from dataclasses import replace

import pytest

from handlers.i18n.translator import length, translator_for
from handlers.screens.coaching import advice_alert
from rummy import Discard, Draw, Match, Setup, Take, parse_cards
from rummy.cards import CARDS, without
from rummy.coaching import Advice, Reason, Why, advise, review, reviewing
from rummy.coaching.counting import Aim
from rummy.coaching.reasons import explain
from rummy.games import GAMES
from rummy.moves import Add, Drop, Knock, Lay, Swap
from rummy.tables import tutorial
from tests.rummy import deals
from tests.rummy.coaching.audit import audit, read, read_hint
from tests.rummy.coaching.positions import gin
from tests.rummy.coaching.reader import SENTENCES, Reader
from tests.rummy.logs import played

_THREE = Why.TIED, Why.FED, Why.THREW_FIT


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_is_true_and_nearly_every_hint_has_one(game):
    claims, lessons = audit(game, 60)
    assert lessons
    assert len(claims) >= 5
    assert claims["no_reason"] <= 3


def test_the_reader_has_a_check_for_every_claim_and_catches_a_false_one():
    view, english = Match.start(Setup()).view(0), translator_for("en")
    for why in Why:
        said = advice_alert(
            english,
            view,
            Advice(Draw(), Reason(why, CARDS[:3] if why in _THREE else CARDS[:1], 2, 3)),
        )
        assert any(re.fullmatch(each, said.split("\n")[1]) for each in SENTENCES), said
    reader = Reader(deals.at_table("classic", "KH KD 4S", top="KS"), Draw())
    assert reader.check("K♠ would not meld more of your hand.") == ("useless", False)


def hint(match, move=None):
    """What the hint says, once the reader has found it true."""
    view = match.view(match.turn)
    advice = Advice(move, explain(view, move)) if move else advise(view)
    (read if move else read_hint)(match, advice)
    return advice_alert(translator_for("en"), view, advice).removeprefix("💡 ").replace("\n", " ")


def test_a_take_that_wins_is_hinted():
    wins = "You can then win the round in this very turn."
    assert hint(deals.at_table("classic", "KH KD", top="KS")) == f"Take K♠. {wins}"
    assert hint(deals.at_table("iranian", "4H", "TC JC JK KC", top="QC")) == f"Take Q♣. {wins}"


def test_a_hand_with_no_pure_run_is_told_how_many_cards_make_one():
    match = dealt("8S JS 4H 6H 7H QH 2D TD JD KD 5C 9C JC", "2S", "8C", game="indian")
    # Both copies of 5♥, 8♥, 9♦, Q♦ and 10♣.
    assert hint(match, Draw()).endswith(
        "2♠ would not make the pure run that you need. 10 of the 91 unseen cards would."
    )


def test_a_card_melds_if_any_arrangement_melds_it():
    match = deals.dealt(
        "rummy",
        "6H 6C JK JK JK KS QD 9C 2H 4D JH 8S AC",
        *("2S 3S 4S 5S 7S 9S TS JS QS AS 3H 4H 5H",) * 2,
        rest="6S",
    )
    assert re.fullmatch(r"Take 6♠\. It melds in .*6♠.*", hint(match, Take()))


@pytest.mark.parametrize("game", ["classic", "iranian"])
def test_a_hint_that_holds_a_meld_says_why(game):
    match = deals.at_table(game, "8S 9S TS JS QS KS 2H 6D 9H", opened=False)
    others = parse_cards("AH 3H 5H 7H AD 3D 5D 7D")
    match = deals.played(deals.changed(match, hands=(match.round.hand, others)), "draw")
    assert "going out in one turn doubles the score" in hint(match)


def drawn(game, hand, *melds, stock, opened=True):
    """Seat 0 has drawn, and the other hand is far from out."""
    match = deals.at_table(game, hand, *melds, stock=stock, opened=opened)
    others = parse_cards("AH AD AC 3D 5D 7D KD 3C")
    return deals.played(deals.changed(match, hands=(match.round.hand, others)), "draw")


def unseen(match, cards):
    """The match, with only these cards hidden from seat 0 and the rest in the discards."""
    round, hidden = match.round, parse_cards(cards)
    shown = (*round.hand, *hidden, *(card for meld in round.melds for card in meld.cards))
    rest = without(match.game.deck(2), *shown)
    return deals.changed(match, hands=(round.hand, hidden[:2]), stock=hidden[2:], discards=rest)


def test_outs_count_a_card_that_leads_to_the_table():
    match = unseen(drawn("classic", "3S 6H", "2H 3H 4H", stock="2S"), "5H KD KS QC")
    six = Discard(*parse_cards("6H"))
    assert hint(match, six).endswith("only 1 of the unseen cards would put it in one.")
    assert not believed(match, six, Reason(Why.LOOSE, n=0, of=6))


def test_a_player_who_has_laid_is_not_told_to_put_nothing_down_yet():
    match = deals.played(drawn("classic", "8S 9S TS 4H 4D 4C 2H", stock="KH"), "lay 8S 9S TS")
    assert hint(match).startswith("Discard K♥. Put nothing more down for now")
    assert not believed(match, Discard(*parse_cards("KH")), Reason(Why.WITHHOLDS, n=8))


def test_a_card_whose_partner_is_in_a_set_is_told_so():
    match = gin("7H 9H 9S 9D 2S 2D 4C 4D AH 3S", drew="5C")
    seven = Discard(*parse_cards("7H"))
    assert hint(match, seven).endswith("It could go with 9♥, but you need that for 9♠ 9♥ 9♦.")
    assert not believed(match, seven, Reason(Why.LOOSE, n=1, of=7))


def test_a_draw_that_leaves_a_useful_card_says_what_the_stock_could_add():
    match = deals.at_table("classic", "4S 5S 6S 9H 9D QC KC", top="7S")
    # 9♠, 9♣ and J♣.
    assert hint(unseen_but_top(match, "9S 9C JC 2D AH"), Draw()).endswith(
        "The stock may give more: 3 of the 5 unseen cards would add two or more."
    )


def unseen_but_top(match, cards):
    top, match = match.round.top, unseen(match, cards)
    return deals.changed(match, discards=(*without(match.round.discards, top), top))


def test_a_discard_that_wins_a_joker_is_taken():
    match = deals.at_table("iranian", "4S 7S 4H 8H 9C", "JD JK KD AD", top="QD")
    match = unseen_but_top(match, "2S 4D 6S 7H")
    assert hint(match) == "Take Q♦. It wins the joker from J♦ 🃏 K♦ A♦."
    assert Reader(match, Draw()).is_plainly_beaten()


def believed(match, move, reason):
    said = advice_alert(translator_for("en"), match.view(match.turn), Advice(move, reason))
    return Reader(match, move).check(said.split("\n")[1])[1]


def dealt(mine, top, stock="2D", game="rummy", **round):
    theirs = "AH AD AC 2H 2C 3D 3C 4H 4D 4C 6D 6C 8D"
    match = Match.start(Setup(game=game, prepared=parse_cards(f"{mine} {theirs} {top} {stock}")))
    return replace(match, round=replace(match.round, **round))


def test_near_100_a_discard_is_explained_by_staying_in_the_match():
    match = dealt("5S 6S 7S 9H 10H JH QS QH QD QC 2S KD 9D", "7C", "3H", totals=(84, 0))
    match = match.apply(0, Draw())[0]
    reason = explain(match.view(0), Discard(*parse_cards("KD")))
    assert reason == Reason(Why.SURVIVES, n=14, of=100)


def test_a_discard_that_costs_no_out_to_the_pure_run_says_so():
    mine = "2S JS KS AH 3H 7H 8H 10H 4D 5D 2C 5C 7C"
    match = dealt(mine, "KH", "6D AD", game="indian")
    match = match.apply(0, Draw())[0]
    reason = explain(match.view(0), Discard(*parse_cards("AD")))
    # Two each of Q♠ 2♥ 6♥ 9♥ 3♦ 6♣, and the 6♦ that was not cut.
    assert reason == Reason(Why.NEEDLESS, n=13, aim=Aim.PURE_RUN)


def test_dropping_is_explained_by_its_price():
    match = dealt("5S 7S 9S JS KS 7H 9H JH KH 9D JD KD QC", "7C", game="indian")
    assert re.search(
        r"costs 20.*only \d+ of the unseen cards would make the pure", hint(match, Drop())
    )


@pytest.mark.parametrize("language", ["en", "fa"])
def test_the_longest_wording_of_every_reason_fits_an_alert(language):
    table = deals.at_table("iranian", "2H", "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JK QS KS")
    view, ten, run = table.view(0), CARDS[9], CARDS[:13]
    for why in Why:
        long = why in (Why.MELDS, Why.FITS, Why.WINS_JOKER, Why.SPARE)
        at_table = why in (Why.WINS, Why.WAY_OUT, Why.OPENS, Why.OWED, Why.SHEDS, Why.JOKER)
        for move in (Lay(run), Add(ten, 0), Swap(ten, 0)) if at_table else (Knock(ten), Draw()):
            for aim in Aim:
                advice = Advice(
                    move,
                    Reason(
                        why, run if long else (ten,) * (4 if why == Why.TIED else 1), 100, 100, aim
                    ),
                )
                assert length(advice_alert(translator_for(language), view, advice)) <= 200


@pytest.mark.parametrize("language", ["en", "fa"])
def test_a_discard_with_a_note_fits_an_alert(language):
    view, ten = Match.start(Setup()).view(0), CARDS[9]
    counts = Why.KEEPS, Why.LOOSE, Why.TIED, Why.LEAST
    waits = Why.PLAYS_ON, Why.UNDERCUT, Why.HOLDS, Why.GAMBLES, Why.WITHHOLDS, Why.WITHHOLDS_REST
    for why in (*counts, *waits, Why.SURVIVES, Why.STARVES, Why.NEEDLESS, Why.SAFE, Why.JUDGED):
        note = Reason(Why.ALIKE if why in counts else Why.UNMELDS, (ten,))
        for aim in Aim:
            reason = Reason(why, (ten,) * (4 if why == Why.TIED else 1), 100, 100, aim, note)
            said = advice_alert(translator_for(language), view, Advice(Discard(ten), reason))
            assert length(said) <= 200, said


def test_a_count_that_favours_another_card_is_not_the_reason():
    match = gin("9S 9H 9C 5S 6S 8S KS 3H 6H JD", drew="7C")
    eight = Discard(*parse_cards("8S"))
    assert "counts 8" not in hint(match, eight)
    outs = Reader(match, eight).points_and_outs()[1]
    assert not believed(match, eight, Reason(Why.LOOSE, n=outs, of=8))


def test_a_take_is_refused_for_its_real_cause():
    assert "nothing to discard" in hint(deals.at_table("iranian", "2H 3H", "KS KH KD", top="4H"))
    assert "With one card left" in hint(deals.at_table("classic", "AS", "3H 4H 5H", top="TS"))


def test_a_card_that_wins_a_joker_is_not_thrown_while_holding_back():
    hand = "JS JH JD AH AD AC 5S KS 2H 6H 4D 7C 7C 9C"
    match = drawn("iranian", hand, "8C JK TC JC", stock="KH", opened=False)
    assert not hint(match).startswith("Discard 9♣")
    assert Reader(match, Discard(*parse_cards("9C"))).is_plainly_beaten()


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


def classic_review(mine, *moves, top="2C", stock="KC"):
    theirs = "AH 3H QH 7H 9H AD 3D QD 7D 9D"
    setup = Setup(game="classic", prepared=parse_cards(f"{mine} {theirs} {top} {stock}"))
    return review(setup, [(0, "person", move) for move in moves], 0)


def test_no_move_of_a_winning_turn_is_faulted():
    """The take was a sure win, and the draw only a lucky one."""
    laid = "lay 2S 3S 4S 5S", "lay 8S 9S TS JS", "lay KH KD KC"
    found = classic_review("2S 3S 4S 5S 8S 9S TS JS KH KD", "draw", *laid, top="KS")
    assert found.judged == found.sound == 4


def test_a_meld_laid_so_that_it_spoils_a_win_is_a_mistake_unless_it_was_undone():
    hand, poor = "2S 3S 4S 5S 5H 5D 9S TS JS QS", "lay 2S 3S 4S 5S"
    found = classic_review(hand, "draw", poor, "discard KC")
    assert poor in [str(each.played) for each in found.mistakes]
    found = classic_review(hand, "draw", poor, "undo", "discard KC")
    assert [str(each.played) for each in found.mistakes] == ["discard KC"]


def test_a_short_match_is_reviewed_in_chances_too():
    entries = [(0, "person", "take"), (0, "person", "discard JC")]
    (mistake,) = review(Setup(prepared=tutorial.DEAL, rounds=1), entries, 0).mistakes
    assert mistake.chance > 0.01


def test_a_card_that_melds_more_than_is_shown_is_not_called_useless():
    match = dealt("JH QH KH AH 2H TH 7S 7H 7D 3S 8H 5D 8C", "7H", "TS", game="indian")
    assert "would not meld" not in hint(match, Draw())
    outs = Reader(match, Draw()).outs(Reader(match, Draw()).hand, "")
    assert not believed(match, Draw(), Reason(Why.USELESS, parse_cards("7H"), outs, 91))
