import re
from typing import get_args

import pytest

from handlers.commands.rules import Tab, rules_text
from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import length, plain, translator_for
from rummy.games import GAMES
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


def test_every_page_fits_in_a_message(language):
    for game in GAMES.values():
        for tab in get_args(Tab):
            assert 0 < length(plain(rules_text(translator_for(language), game, tab))) <= 4096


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
