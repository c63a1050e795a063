"""Deep links to the bot."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


class DeepLink(NamedTuple):
    # The apps leave out a payload that breaks Telegram's rules, so it is None here.
    payload: str | None
    to_group: bool


def read_link(url: str, username: str) -> DeepLink | None:
    """What a link asks of this bot, or None if it leads elsewhere."""
    link = re.fullmatch(rf"(?:https?://)?t\.me/{username}/?(?:\?(.*))?", url, re.IGNORECASE)
    if not link:
        return None
    query = dict(parse_qsl(link[1] or "", keep_blank_values=True))
    payload = query.get("startgroup", query.get("start", ""))
    return DeepLink(payload if PAYLOAD.fullmatch(payload) else None, "startgroup" in query)
