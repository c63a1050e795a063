"""Which page a table shows now."""

from handlers.page import Page
from handlers.screens import hand, lobby, public, results
from handlers.screens.scene import Scene
from rummy.tables.announce import RoundEnd


def page_for(scene: Scene) -> Page:
    match = scene.table.match
    if match is None:
        return lobby.lobby_page(scene)
    if scene.table.closed:
        return results.final_page(scene)
    if match.result:
        return results.round_page(scene, RoundEnd(match.deals, match.result))
    return public.table_page(scene) if scene.seat is None else hand.hand_page(scene)
