"""The bot's validated settings, and the error that stops a start or an operator's command."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit


class OperatorError(Exception):
    """An error for the operator. Its text is one line that says what to do."""


@dataclass(frozen=True)
class Config:
    token: str = field(repr=False)
    database_url: str = field(repr=False)
    api_url: str = field(repr=False)
    proxy: str | None = field(default=None, repr=False)
    webhook_url: str | None = None
    webhook_secret: str = field(default="", repr=False)
    listen: tuple[str, int] | None = None
    ephemeral: bool = True
    keep_days: int | None = None
    proxy_setting: str = "RUMMY_PROXY"
    """The variable that `proxy` came from."""
    public_port: bool = False
    """Whether `listen` is the host's PORT, which anyone can reach."""
    owner: int | None = field(default=None, repr=False)

    @property
    def api_host(self) -> str:
        """The API's host alone, which is safe to print. The rest of the URL may hold a secret."""
        return urlsplit(self.api_url).netloc.rpartition("@")[2]
