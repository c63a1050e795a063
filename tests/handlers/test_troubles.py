"""Which incidents need the operator."""

import pytest

from handlers.jobs.troubles import remedy_for
from handlers.storage.incident_counts import IncidentCount

ONCE, BURST, LASTING, ENDED, ALL_ALONG = (1, 1, 5), (90, 2, 5), (3, 3, 5), (9, 9, 70), (900, 60, 5)
"""Times, slots and age."""


@pytest.mark.parametrize(
    ("detail", "how_often", "remedy"),
    [
        ("sendMessage: 403 Forbidden: bot was blocked by the user", ALL_ALONG, None),
        ("sendPhoto: 403 Forbidden: bot was kicked from the group chat", ALL_ALONG, None),
        ("sendPhoto: 400 Bad Request: not enough rights to send photos", ALL_ALONG, None),
        ("editMessageMedia: 400 Bad Request: message to edit not found", ALL_ALONG, None),
        ("deleteMessage: 400 Bad Request: message can't be deleted", ALL_ALONG, None),
        ("answerCallbackQuery: 400 Bad Request: query is too old", ALL_ALONG, None),
        ("sendMessage: 400 Bad Request: can't parse entities", ONCE, "rummy-bot report"),
        ("sendMessage: 403 Forbidden", ONCE, "rummy-bot report"),
        ("sendMessage: 401 Unauthorized", ONCE, "RUMMY_TOKEN"),
        ("editEphemeralMessageMedia: 404 Not Found", ONCE, "RUMMY_API_URL"),
        ("sendMessage: 429 Too Many Requests: retry after N", LASTING, None),
        ("sendMessage: 429 Too Many Requests: retry after N", ALL_ALONG, "slowing"),
        ("getUpdates: 409 Conflict: terminated by other getUpdates request", ONCE, None),
        ("getUpdates: 409 Conflict: terminated by other getUpdates request", BURST, "Stop one"),
        ("getUpdates: 400 Bad Request", ONCE, "RUMMY_API_URL"),
        ("getUpdates: 502 Bad Gateway", BURST, None),
        ("getUpdates: 502 Bad Gateway", LASTING, "network"),
        ("getUpdates: 502 Bad Gateway", ENDED, None),
        ("getUpdates: no answer (TimeoutError)", LASTING, "network"),
        ("getUpdates: HTTP 403, not from the Bot API", LASTING, "network"),
    ],
)
def test_a_refusal_needs_the_operator_unless_it_is_ordinary_or_brief(detail, how_often, remedy):
    found = remedy_for(IncidentCount("refusal", detail, *how_often))
    assert remedy in found if remedy else found is None


@pytest.mark.parametrize(
    ("kind", "detail", "remedy"),
    [
        ("error", "update: KeyError at rummy/match.py:7", "bug"),
        ("error", "update: the database is damaged, so restore a backup", "Stop the bot"),
        ("error", "the daily backup failed", "free space"),
        ("fallback", "a chat gets text, as Telegram refused a picture", None),
        ("fallback", "the server posts ephemeral messages in public", "RUMMY_EPHEMERAL"),
    ],
)
def test_every_error_needs_the_operator_and_most_fallbacks_do_not(kind, detail, remedy):
    found = remedy_for(IncidentCount(kind, detail, *ONCE))
    assert remedy in found if remedy else found is None
