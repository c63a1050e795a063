"""Reading a picture back from the placements that it is painted from."""

from io import BytesIO
from itertools import combinations

from PIL import Image

from handlers.screens.context import look_for
from handlers.storage.profiles import Profile
from render import Look
from render.canvas import WIDTH, Box, Canvas
from rummy import Card, Match, Setup, View, parse_cards


def dealt(hand: str, rest: str = "", game: str = "rummy", seats: int = 2) -> Match:
    """A match in which seat 0 holds `hand` and starts; `rest` is dealt next."""
    prepared = parse_cards(f"{hand} {rest}")
    return Match.start(Setup(seed="picture", game=game, seats=seats, prepared=prepared))


def shown(canvas: Canvas, top: int = 0, bottom: int = 10_000) -> list[object]:
    return [
        placement.sprite.shows
        for placement in canvas.placements
        if top <= placement.box.middle < bottom
    ]


def cards(canvas: Canvas, top: int = 0, bottom: int = 10_000) -> list[Card]:
    """The faces between two heights, in reading order."""
    placements = sorted(
        canvas.placements, key=lambda placement: (placement.box.middle, placement.box.x)
    )
    return [
        sprite.shows
        for sprite, box, _ in placements
        if isinstance(sprite.shows, Card) and top <= box.middle < bottom
    ]


def places(canvas: Canvas, shows: object) -> list[Box]:
    return [placement.box for placement in canvas.placements if placement.sprite.shows == shows]


def rule(canvas: Canvas) -> int:
    """The height of the gold line, under which the hand lies."""
    return places(canvas, "rule")[0].y


def level_with(canvas: Canvas, box: Box) -> list[object]:
    return shown(canvas, box.y, box.bottom)


def trays(canvas: Canvas) -> list[tuple[str, str]]:
    """Each group of the hand in reading order, as its label and its cards."""
    found, held = [], []
    for sprite, box, _ in canvas.placements:
        if isinstance(sprite.shows, Card) and box.y > rule(canvas):
            held.append(sprite.shows.code)
        elif held and sprite.shows != "panel":
            found.append((sprite.shows, " ".join(held)))
            held = []
    return found


def reader(language: str = "en", view: View | None = None, **settings: bool) -> Look:
    """A look with the catalogue's own words."""
    return look_for(Profile(0, language=language, **settings), view=view)


def overlap(one: Box, other: Box) -> bool:
    across = one.x < other.right and other.x < one.right
    return across and one.y < other.bottom and other.y < one.bottom


def assert_tidy(canvas: Canvas) -> None:
    """Nothing is cut off, only badges lie on other placements, and no badge hides a rank."""
    for sprite, box, _ in canvas.placements:
        assert 0 <= box.x < box.right <= WIDTH, sprite.shows
        assert 0 <= box.y < box.bottom <= canvas.height, sprite.shows
    flat = [each for each in canvas.placements if each.background and each.sprite.shows != "panel"]
    for one, other in combinations(flat, 2):
        assert not overlap(one.box, other.box), (one.sprite.shows, other.sprite.shows)
    ranks = [
        box._replace(height=box.height // 2)
        for sprite, box, _ in flat
        if isinstance(sprite.shows, Card)
    ]
    for sprite, box, background in canvas.placements:
        assert background or not any(overlap(box, rank) for rank in ranks), sprite.shows


def assert_sendable(data: bytes) -> None:
    image = Image.open(BytesIO(data))
    image.load()
    assert (image.format, image.width) == ("JPEG", WIDTH)
    assert len(data) <= 60_000
