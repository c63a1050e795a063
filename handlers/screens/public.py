"""The table as the whole group sees it."""

from functools import partial

from markupsafe import Markup

from handlers.page import Page
from handlers.screens import story
from handlers.screens.scene import Scene, page_key
from handlers.words import lines
from render import table_picture


def table_page(scene: Scene) -> Page:
    words, view = scene.words, scene.view
    top = words("top-discard", card=words.cards(view.top)) if view.top else None
    text = story.caption(
        words,
        story.head(scene),
        story.since_last_turn(scene, view),
        story.table_melds(scene),
        opening_hash(scene),
        lines(story.wild_rank(scene), top, votes(scene), whose_turn(scene)),
    )
    keyboard = [
        [scene.my_hand()],
        [scene.private_hand(), scene.button("discards", "pile"), scene.rules()],
    ]
    return Page(text, keyboard, partial(table_picture, view), page_key(scene.table))


def whose_turn(scene: Scene) -> Markup:
    words, table, name = scene.words, scene.table, scene.name(scene.view.turn)
    if table.asleep and not table.computer_to_move:
        return words("asleep")
    if left := scene.time_left():
        return words("turn-of-timed", name=name, time=left)
    return words("turn-of", name=name)


def votes(scene: Scene) -> Markup | None:
    names = [scene.name(i) for i, seat in enumerate(scene.table.seats) if seat.wants_end]
    return scene.words("votes", names=scene.words.listed(names)) if names else None


def opening_hash(scene: Scene) -> Markup | None:
    """Shown for the match's first lap of the table. It stays in the first round's result."""
    fresh = scene.match.deals == 1 and scene.view.turns < scene.view.seats
    return story.seed_hash(scene) if fresh and not scene.match.setup.prepared else None
