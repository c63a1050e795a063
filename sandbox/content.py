"""What a message shows: its text, its file and its keyboard."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sandbox.files import File
from sandbox.keyboards import Keyboard
from sandbox.markup import FormattedText


class Document(NamedTuple):
    name: str
    bytes: bytes


@dataclass(frozen=True)
class Content:
    """All that an edit can change."""

    formatted: FormattedText = field(default_factory=FormattedText)
    file: File | None = None
    keyboard: Keyboard = field(default_factory=list)
