"""A turn's buttons and prompts, put together from what the game declares that it has."""

from handlers.screens.context import ScreenContext
from handlers.screens.games.controls import Controls
from handlers.screens.games.drop import DropButton
from handlers.screens.games.knock import KnockRow
from handlers.screens.games.open_table import OpenTableControls
from rummy.games import OpenTable


def controls_for(context: ScreenContext) -> Controls:
    view, game = context.view, context.view.game
    controls = OpenTableControls(context) if isinstance(game, OpenTable) else Controls(context)
    if game.knock_limit is not None:
        controls.extra_moves.append(KnockRow(controls))
    if (price := game.drop_price(view, view.turn)) is not None:
        controls.extra_moves.append(DropButton(controls, price))
    return controls
