"""Each game's own buttons and prompts. A game that is not listed gets the plain ones."""

from handlers.screens.context import ScreenContext
from handlers.screens.games.controls import Controls
from handlers.screens.games.gin import GinControls
from handlers.screens.games.indian import IndianControls
from handlers.screens.games.open_table import OpenTableControls
from rummy.games import OpenTable

_OWN: dict[str, type[Controls]] = {"gin": GinControls, "indian": IndianControls}


def controls_for(context: ScreenContext) -> Controls:
    plain = OpenTableControls if isinstance(context.table.game, OpenTable) else Controls
    return _OWN.get(context.table.game_name, plain)(context)
