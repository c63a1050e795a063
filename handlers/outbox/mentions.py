"""Only a message's first five mentions notify anyone, so the others get messages of their own."""

import re

from markupsafe import Markup

from handlers.i18n.translator import lines, plain

_NOTIFIED = 5
_MENTION = re.compile(r'<a href="tg://user\?id=\d+">.*?</a>')


def follow_ups(text: str) -> list[Markup]:
    """Each repeats the message's first line, and mentions five more of its people."""
    mentions, heading = _MENTION.findall(text), plain(text.partition("\n")[0])
    return [
        lines(heading, Markup(" · ".join(mentions[start : start + _NOTIFIED])))
        for start in range(_NOTIFIED, len(mentions), _NOTIFIED)
    ]
