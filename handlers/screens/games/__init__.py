"""Each game's own buttons and prompts. A game that is not listed gets the plain ones."""

from handlers.screens.games.controls import Controls
from handlers.screens.games.gin import GinControls
from handlers.screens.games.indian import IndianControls
from handlers.screens.games.open_table import OpenTableControls
from handlers.screens.scene import Scene

_OWN: dict[str, type[Controls]] = {"gin": GinControls, "indian": IndianControls}


def controls_for(scene: Scene) -> Controls:
    plain = OpenTableControls if scene.table.game.open_table else Controls
    return _OWN.get(scene.table.game_name, plain)(scene)
