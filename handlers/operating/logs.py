"""Logs on standard error, with no secret in them."""

import logging
from collections.abc import Iterable
from urllib.parse import quote

_SHORTEST = 6
"""Anything shorter occurs in ordinary words and numbers, where hiding it would give it away."""


class _Redacting(logging.Formatter):
    """The last guard: the libraries put the token in URLs and in the text of errors."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = [
            form for each in secrets if len(each) >= _SHORTEST for form in (each, quote(each))
        ]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return line


def start_logging(secrets: Iterable[str], level: int = logging.INFO) -> None:
    """Libraries stay at WARNING, since their debug lines quote messages, and so hands."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("rummy").setLevel(level)
