"""A player's hand: the picture, what happened, what to do, and the buttons to do it."""

from functools import partial

from markupsafe import Markup

from handlers.page import Button, Keyboard, Page
from handlers.screens import public, story
from handlers.screens.games import controls_for
from handlers.screens.games.controls import Controls
from handlers.screens.scene import Scene, page_key
from handlers.words import lines
from render import hand_picture
from rummy.tables import tutorial
from rummy.tables.table import Kind, Status


def hand_page(scene: Scene) -> Page:
    view, controls = scene.view, controls_for(scene)
    prompt, keyboard = _foot(scene, controls)
    text = story.caption(
        scene.words,
        story.head(scene),
        story.since_last_turn(scene, view),
        story.table_melds(scene),
        story.seed_hash(scene) if scene.panel == "more" else public.opening_hash(scene),
        lines(
            story.wild_rank(scene), *controls.summary(), None if scene.pictures else _unseen(scene)
        ),
        lines(public.votes(scene), prompt),
    )
    picture = partial(hand_picture, view, scene.look)
    return Page(text, keyboard, picture, page_key(scene.table))


def _foot(scene: Scene, controls: Controls) -> tuple[Markup, Keyboard]:
    """What to do now, and the buttons for it."""
    words, table, view = scene.words, scene.table, scene.view
    assert view.seat is not None
    status = table.seats[view.seat].status
    if status == Status.RESIGNED:
        return lines(words("you-resigned"), public.whose_turn(scene)), []
    if scene.panel == "more":
        return words("more-prompt"), _more(scene)
    if scene.panel == "resign":
        return words("resign-prompt"), _resign(scene)
    if status == Status.AWAY:
        back = scene.button("come-back", "back", style="primary")
        return words("seat-held"), [[back], _tools(scene)]
    if not view.my_turn:
        idle = table.asleep and not table.computer_to_move
        top = scene.button("resume", "back", style="primary") if idle else controls.waiting()
        return public.whose_turn(scene), [[top], *controls.under(), _tools(scene)]
    if question := controls.question():
        prompt, keyboard = question
        keyboard = keyboard if controls.fills_screen else [*keyboard, _tools(scene)]
    else:
        prompt, keyboard = controls.prompt(), [controls.actions(), *controls.under(), _tools(scene)]
    if table.kind == Kind.TUTORIAL:
        prompt = words(f"lesson-{tutorial.lesson(view) + 1}")
    left = scene.time_left()
    clock = words("paused") if table.asleep else words("time-left", time=left) if left else None
    return lines(prompt, clock), keyboard


def _unseen(scene: Scene) -> Markup:
    """What only the picture would tell."""
    words, view = scene.words, scene.view
    taken = [
        words("taken-by", name=scene.name(seat), cards=words.cards(*cards[-5:]))
        for seat in range(view.seats)
        if seat != view.seat and (cards := view.taken_by(seat))
    ]
    top = words("top-discard", card=words.cards(view.top)) if view.top else None
    return lines(*taken, top)


def _tools(scene: Scene) -> list[Button]:
    grouped = scene.reader.grouped
    hint = [scene.button("hint", "hint", scene.match.step)] if scene.table.kind == Kind.SOLO else []
    return [
        *hint,
        scene.button("by-suit" if grouped else "by-meld", "sort", int(not grouped)),
        scene.button("discards", "pile"),
        scene.rules(),
        scene.button("more", "panel", "more"),
    ]


def _more(scene: Scene) -> Keyboard:
    keyboard = [[scene.button("resign", "panel", "resign")]]
    if scene.seat is not None and len(scene.table.people) > 1:
        agreed = scene.table.seats[scene.seat].wants_end
        keyboard.append([scene.button("unvote" if agreed else "vote", "vote", int(not agreed))])
        keyboard.append([scene.button("step-away", "away")])
    if scene.lane.receiver:
        keyboard.append([scene.private_hand()])
    return [*keyboard, [scene.button("back", "panel", "hand")]]


def _resign(scene: Scene) -> Keyboard:
    """Resign was the top row of `_more`, so its confirmation is the bottom row here."""
    return [
        [scene.button("keep-playing", "panel", "hand", style="primary")],
        [scene.button("confirm-resign", "resign", scene.reader.id, style="danger")],
    ]
