"""Logs on standard error, with no secret in them."""

import logging
from collections.abc import Iterable
from urllib.parse import quote

_SHORTEST = 6
"""Shorter secrets are not hidden: blanking them in ordinary words would reveal what they are."""


class _Redacting(logging.Formatter):
    """Hides secrets in log lines, since libraries put the token in URLs and error messages."""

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
    """Libraries log only warnings, since their debug lines quote messages, which can hold hands."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("rummy").setLevel(level)
