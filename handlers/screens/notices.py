"""Messages that call a player to the table. An edit notifies nobody, so these are new ones."""

from markupsafe import Markup

from handlers.page import Page
from handlers.screens import story
from handlers.screens.scene import Scene
from handlers.words import lines
from rummy.tables.announce import Notice


def notice_page(scene: Scene, notice: Notice) -> Page | None:
    """None if it has been overtaken."""
    words, table = scene.words, scene.table
    seat = table.seat_of(notice.person)
    if seat is None or table.closed or (notice.turn and notice.turn != table.turn_key):
        return None
    if notice.about == "missed" and not table.seats[seat].missed:
        return None
    name = scene.name(seat)
    if scene.public:
        name = Markup('<a href="tg://user?id={}">{}</a>').format(notice.person, name)
    told = story.since_last_turn(scene, scene.view)[1 - len(table.seats) :]
    text = words.text(
        words(f"notice-{notice.about}", name=name, time=scene.time_left() or "—"),
        lines(*told) if notice.about == "turn" else None,
    )
    return Page(text, [[scene.my_hand(), scene.button("mute", "mute")]])
