"""The round's story, and the part of it that a hand retells."""

import re
from dataclasses import replace

import pytest

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import length, plain
from handlers.screens import captions, news
from handlers.screens.hand import hand_page
from rummy.games import GAMES
from rummy.tables.config import LIVE, ONE_DAY
from tests.handlers.hands import a_round, context_of


@pytest.mark.parametrize("game", GAMES)
def test_the_pages_of_a_story_fit_a_caption_and_hold_every_turn_in_order(game):
    *_, match = a_round(game)
    for language in LANGUAGES:
        context, pages, buttons = context_of(match, language), [], []
        while not pages or any(b.data == f"story:1993:{len(pages)}" for b in buttons):
            page = hand_page(replace(context, panel=f"story {len(pages)}"))
            buttons = [each for row in page.keyboard for each in row]
            pages.insert(0, plain(page.text))
            assert length(pages[0]) <= captions.MAX_CAPTION
        shown = [line for page in pages for line in page.split("\n\n")[0].splitlines()[1:]]
        told = [plain(line) for line in news.story(context)]
        assert [line.lstrip("\u200e\u200f") for line in shown] == told


@pytest.mark.parametrize("pace", [LIVE, ONE_DAY])
def test_a_hand_counts_the_turns_played_for_its_owner_that_it_has_no_room_for(pace):
    match = next(each for each in a_round("classic") if each.round.turns == 16)
    context = context_of(match)
    context.table.pace, context.table.seats[context.seat].seen_events = pace, 0
    text = plain(hand_page(context).text)
    counted = int(text.split("⏰ ")[1].split()[0])
    assert counted + len(re.findall("(game|computer) played for you", text)) == 4
