"""What the bot needs in order to start, and why it might not."""

from dataclasses import dataclass, field


class CannotStart(Exception):
    """The text is one line that says what to do."""


@dataclass(frozen=True)
class Config:
    token: str = field(repr=False)
    database_url: str = field(repr=False)
    api_url: str
    proxy: str | None = field(default=None, repr=False)
    webhook_url: str | None = None
    webhook_secret: str = field(default="", repr=False)
    listen: tuple[str, int] | None = None
    ephemeral: bool = True
