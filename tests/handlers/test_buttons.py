"""The buttons and the news of a live hand."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import plain
from handlers.screens.hand import hand_page
from rummy import Match, Setup
from rummy.games import GAMES
from rummy.games.common.choices import find
from rummy.moves import IllegalMove, parse_move
from rummy.state import Phase
from tests.e2e.playing import CARD
from tests.handlers.hands import a_round, context_of
from tests.rummy.deals import at_table, dealt, played, refused, timed_out

TWO_OPENINGS_OF_57 = """
draw, lay 2S 2H 2D, lay 3S 3D 3C, lay KS KC JK, lay 9H 9D 9C, discard JH, draw, discard KD, draw,
discard KH, take, lay AH AC JK, lay KH KD KC, discard QD, draw, add AD 5, discard 5H, draw,
discard 9S, draw
"""
A_JOKER_GOES_OUT = """
draw, discard QS, draw, discard AD, draw, discard AS, draw, discard AS, take, lay AS AH AC,
lay 6S 6H 6C, discard QS, draw, discard TC, draw, discard KH, draw, lay TH JK QH, lay JD JC JK,
discard QC, draw, discard TD, draw, discard AH, draw, discard 8C, draw, add 9H 3, add 8H 3,
discard QC, draw, add 7H 3, discard 9D, draw, discard AD, draw, lay 6S 6H 6D, lay TS TH TD,
lay JD QD KD, discard QH, draw, discard 8C, draw, discard KD, draw, discard JH, take, swap JH 3,
lay 3D 4D JK, discard 9S, draw, swap 5D 8, lay 3C JK 5C, add 2D 8, discard KC, draw, add 2C 9,
discard KC, draw, discard JS, take, add JS 4, discard 7D, draw, discard 7H, draw, add 6D 2,
discard 8H, draw, discard 8S, draw, discard 7C, draw, discard 3S, draw, discard 7S, draw,
discard 9S, draw, discard 5S, draw, discard 5S, draw, discard 7S, draw, discard 8S, draw,
discard 9C, draw, add TC 6, discard 4H, draw, discard 8D, draw, discard 9H, draw
"""


def iranian(seed, moves):
    match = Match.start(Setup(seed=f"{seed:064x}", game="iranian", seats=4, rounds=1))
    return played(match, *map(str.strip, moves.split(",")))


def press_everything(match, language="en"):
    """Open every panel and make every move. Returns the labels of each panel."""
    seen, panels, view = {}, [""], match.view(match.turn)
    while panels:
        if (panel := panels.pop()) in seen:
            continue
        page = hand_page(context_of(match, language, panel))
        buttons = [each for row in page.keyboard for each in row]
        assert max(map(len, page.keyboard)) <= 7
        labels = seen[panel] = [each.text for each in buttons]
        assert all(n == 1 or CARD.fullmatch(text) for text, n in Counter(labels).items()), labels
        for each in buttons:
            match each.data.split(":"):
                case ["panel", _, name]:
                    panels.append("" if name == "hand" else name)
                case ["plays" | "story" as kind, _, *arguments]:
                    panels.append(" ".join([kind, *arguments]))
                case ["pile", _]:
                    panels.append("story 0")
                case ["play", _, _, key]:
                    played(match, *find(view, key).moves)
                case ["move" | "sure", _, _, move]:
                    try:
                        played(match, move)
                    except IllegalMove:  # the cards stay in view while they cannot be discarded
                        assert move.startswith("discard") and parse_move(move).card in view.hand
                case ["why", _, sign]:
                    assert sign in ("tap-a-card", "empty-slot")
        if not panel and view.phase == Phase.DISCARD:
            panels.append(f"discard {view.hand[0].code}")
    return seen


@pytest.mark.parametrize("game", GAMES)
def test_every_button_of_every_panel_works_and_has_its_own_label(game):
    for number, match in enumerate(list(a_round(game))[::5]):
        press_everything(match, [*LANGUAGES][number % len(LANGUAGES)])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_joker_that_goes_out_by_adding_can_be_listed(language):
    assert "plays JK 0" in press_everything(iranian(0x32, A_JOKER_GOES_OUT), language)


def test_openings_of_equal_worth_are_numbered_on_their_buttons_and_in_the_caption():
    match = iranian(0x17, TWO_OPENINGS_OF_57)
    openings = [text for text in press_everything(match)["plays all 0"] if "Open for 57" in text]
    caption = plain(hand_page(context_of(match, panel="plays all 0")).text)
    assert len(openings) == 2 and all(f"\n{text[:3]}" in caption for text in openings)


def test_two_identical_melds_and_both_ends_of_a_run_make_no_repeated_label():
    melds = ("5S 6S 7S", "5S 6S 7S", "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH")
    match = played(at_table("iranian", "4S AH KD 9C", *melds), "draw")
    assert "4♠ to 5♠6♠7♠" in press_everything(match)["plays all 0"]


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_no_card_or_tool_moves_between_the_draw_and_the_discard(game, large):
    def under_the_top_row(match):
        context = context_of(match)
        context.reader.large = large
        return hand_page(context).keyboard[1:]

    for match in [each for each in a_round(game) if each.round.phase == Phase.DRAW][:8]:
        before, after = under_the_top_row(match), under_the_top_row(played(match, "draw"))
        for old, new in zip(before, after, strict=True):
            if [each.text for each in old] != ["Rules"]:
                pairs = zip(old, new, strict=True)
                assert all(a.text in (b.text, "·", "Rules") for a, b in pairs)
            assert len(new) <= (6 if large else 7)  # two melds of three may share a row


def test_the_fifteenth_card_lies_in_the_spare_row_so_that_no_row_has_eight():
    match = played(Match.start(Setup(seed="a", game="iranian")), "draw")
    _, first, second, spare, _ = hand_page(context_of(match)).keyboard
    assert (len(first), len(second), len(spare)) == (7, 7, 2)
    assert spare[-1].text == str(match.view(match.turn).drawn)


def test_loose_cards_have_their_suits_colour_and_melded_or_wild_ones_have_none():
    mine = "2S 3S 4S QH KH JK 8S 8C 2H 5D AC TD 4C"
    match = dealt("rummy", mine, "AS 5S 7S TS 3H 4H 8H JH 3D 6D KD 2C 9C", rest="9D")
    styles = {b.text: b.style for row in hand_page(context_of(match)).keyboard for b in row}
    loose = [styles[card] for card in ("8♠", "8♣", "2♥", "5♦")]
    assert loose == ["primary", "success", "danger", "danger"]
    assert styles["2♠"] is styles["3♠"] is styles["🃏"] is None


@pytest.mark.parametrize("game", GAMES)
def test_a_time_out_is_told_however_little_room_there_is_and_others_keep_their_names(game):
    match = next(m for m in a_round(game) if m.round.turns > 3 and m.round.phase == Phase.DRAW)
    for _ in range(match.setup.seats):
        match = timed_out(match)
    context = context_of(match)
    for seat in context.table.seats:
        seat.wants_end = True
    text = plain(hand_page(context).text)
    assert re.search("Time ran out.*: drew, discarded", text)
    assert not re.search(r"^\W*:", text, re.MULTILINE)


@pytest.mark.parametrize(
    ("game", "seats", "rounds", "said"),
    [
        ("rummy", 2, 1, []),
        ("rummy", 2, 3, ["The match ends early if someone reaches 100."]),
        ("rummy", 3, None, ["The match ends when someone reaches 100."]),
        ("indian", 2, None, ["The match ends when someone reaches 101."]),
        ("indian", 3, None, ["Whoever reaches 101 is out."]),
    ],
)
def test_text_mode_names_the_target_only_where_it_matters(game, seats, rounds, said):
    context = context_of(Match.start(Setup(seed="a", game=game, seats=seats, rounds=rounds)))
    text = plain(hand_page(replace(context, pictures=False)).text)
    assert re.findall(r"\w.* 10[01]\b.*\.", text) == said


def test_a_card_tapped_during_gins_offer_is_told_to_take_or_pass():
    match = Match.start(Setup(seed="a", game="gin"))
    assert refused(match, f"discard {match.round.hand[0].code}") == "take-or-pass"
