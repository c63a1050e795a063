"""A few card backs: the harmless stand-in for a hand. It is seen for a moment, so it is tiny."""

from functools import lru_cache

from PIL import Image

from render.canvas import encode
from render.card_faces import back
from render.theme import FELT


@lru_cache(maxsize=1)
def backs_picture() -> bytes:
    image, card = Image.new("RGB", (320, 96), FELT), back(44).on(FELT)
    for x in (90, 138, 186):
        image.paste(card, (x, 18))
    return encode(image)
