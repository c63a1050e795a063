from dataclasses import FrozenInstanceError

import pytest

from rummy import Match, Setup
from rummy.games import GAMES
from rummy.games.game import RULES_VERSION

OPTIONS = [
    (name, option, value)
    for name, game in GAMES.items()
    for option, values in game.allowed_options.items()
    for value in values
]


@pytest.mark.parametrize(("name", "option", "value"), OPTIONS)
def test_a_match_and_its_views_hold_the_game_with_the_chosen_option(name, option, value):
    match = Match.start(Setup(game=name, options={option: value}))
    assert match.view(None).game == match.game == GAMES[name].with_options({option: value})
    assert match.setup.options == match.game.options == GAMES[name].options | {option: value}


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_a_set_up_spells_out_the_defaults(game):
    defaults = {option: values[0] for option, values in game.allowed_options.items()}
    assert Setup(game=game.name).options == game.options == defaults


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_a_game_is_frozen(game):
    with pytest.raises(FrozenInstanceError):
        game.target = 1


@pytest.mark.parametrize("options", [{"opening": 31}, {"threshold": 30}])
def test_an_unknown_option_or_value_is_an_error(options):
    with pytest.raises(ValueError, match="iranian has no option"):
        GAMES["iranian"].with_options(options)


@pytest.mark.parametrize("version", [0, RULES_VERSION + 1])
def test_an_unknown_rules_version_is_an_error(version):
    with pytest.raises(ValueError, match=f"rules version {version}"):
        Setup(rules_version=version)
