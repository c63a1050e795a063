"""The people and the group that a newcomer finds in the sandbox."""

from functools import partial
from os import PathLike
from pathlib import Path

from sandbox.persistence import autosave, restore
from sandbox.protocol import ErrorResponse
from sandbox.telegram import Telegram

# The ids are fixed because the bot's database remembers them.
FRIENDS = [
    ("Ana", "en", 5_000_000_001),
    ("Ben", "en", 5_000_000_002),
    ("سارا", "fa", 5_000_000_003),
    ("کیان", "fa", 5_000_000_004),
    ("Cleo", "en", 5_000_000_005),
    ("Dan", "en", 5_000_000_006),
    ("مریم", "fa", 5_000_000_007),
    ("رضا", "fa", 5_000_000_008),
    ("Eva", "en", 5_000_000_009),
    ("Finn", "en", 5_000_000_010),
    ("نگار", "fa", 5_000_000_011),
    ("امید", "fa", 5_000_000_012),
    ("Gia", "en", 5_000_000_013),
    ("Hugo", "en", 5_000_000_014),
    ("لیلا", "fa", 5_000_000_015),
    ("بابک", "fa", 5_000_000_016),
]


def demo(state_file: str | PathLike[str]) -> Telegram:
    """Sixteen friends and their forum. While served, their chats are saved to `state_file`."""
    path = Path(state_file)
    tg = _fresh_demo()
    try:
        restore(tg, path)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, ErrorResponse):
        # The file is missing, damaged or in an older format. The demo starts with empty chats.
        tg = _fresh_demo()
    tg.jobs.append(partial(autosave, tg, path))
    return tg


def _fresh_demo() -> Telegram:
    tg = Telegram(inline_mode=True)
    people = [tg.person(*friend) for friend in FRIENDS]
    group = tg.group("Friends", people, admins=people[:1], forum=True)
    group.topic("Card table")
    group.topic("میز بازی")
    return tg
