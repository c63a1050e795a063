"""The id by which a bot knows a message that was posted through it."""

import base64
import secrets
import struct
from typing import NamedTuple

# The chat, the message and a random number, much as Telegram packs its own.
LAYOUT = struct.Struct("<qqq")


class Address(NamedTuple):
    chat: int
    message: int


def new_inline_id(address: Address) -> str:
    return base64.urlsafe_b64encode(LAYOUT.pack(*address, secrets.randbits(63))).decode()


def read_inline_id(id: object) -> Address | None:
    try:
        chat, message, _ = LAYOUT.unpack(base64.urlsafe_b64decode(str(id)))
    except (ValueError, struct.error):
        return None
    return Address(chat, message)
