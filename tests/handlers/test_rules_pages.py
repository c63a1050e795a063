import re
from typing import get_args

import pytest

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import length, plain, translator_for
from handlers.screens import captions
from handlers.screens.rules import PAGE_LINES, Tab, rules_page, rules_text
from rummy.games import GAMES, MAIN_GAME
from rummy.games.gin import rules as gin
from rummy.games.indian import rules as indian
from rummy.games.indian.solver import MOST_POINTS
from rummy.games.iranian import rules as iranian

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

SCORING_CONSTANTS = {
    "gin": {gin.DEAD_STOCK, gin.MATCH_BONUS, gin.ROUND_BONUS, *filter(None, gin.BONUS.values())},
    "indian": {indian.FIRST_DROP, indian.LATER_DROP, MOST_POINTS},
    "iranian": {-iranian.GOING_OUT, iranian.UNOPENED},
}


def numbers_on(language, game):
    page = plain(rules_text(translator_for(language), game, "rules"))
    return [int(digits) for digits in re.findall(r"\d+", page)]


def pages_of(t, game, tab):
    """Every page, reached as a reader would reach it."""
    pages = [rules_page(t, game, tab, 0, own=True)]
    while t.plain("button-next-page") in [each.text for each in pages[-1].keyboard[0]]:
        pages.append(rules_page(t, game, tab, len(pages), own=True))
    return pages


def test_every_page_is_a_short_caption_and_together_they_lose_no_line(language):
    t = translator_for(language)
    general = [(MAIN_GAME, tab) for tab in get_args(Tab)]
    for game, tab in [*general, *((game, "rules") for game in GAMES.values())]:
        pages = [page.text.split("\n", 1)[1] for page in pages_of(t, game, tab)]
        assert all(0 < length(plain(page)) < 900 for page in pages)
        assert max(map(captions.height, pages)) <= PAGE_LINES
        whole = t.text(rules_text(t, game, tab)).split("\n", 1)[1]
        assert re.findall(r"\w+", plain(" ".join(pages))) == re.findall(r"\w+", plain(whole))


def test_a_page_gives_the_numbers_that_its_game_scores_by(language):
    for name, game in GAMES.items():
        declared = {game.target, game.rounds, game.knock_limit, *map(game.hand_size, game.seats)}
        wanted = (declared - {None}).union(
            SCORING_CONSTANTS.get(name, ()), *game.allowed_options.values()
        )
        assert wanted <= set(numbers_on(language, game)), name


def test_a_page_follows_the_games_options(language):
    usual, low = (
        numbers_on(language, GAMES["iranian"].with_options({"opening": points}))
        for points in (51, 30)
    )
    assert usual[usual.index(51) + 1] == 30 == low[low.index(51) - 1]
