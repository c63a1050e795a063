"""A message, as people see it and as the bot receives it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from sandbox.files import File
from sandbox.keyboards import Button, Keyboard, write_keyboard
from sandbox.markup import Formatted
from sandbox.wire import Json

if TYPE_CHECKING:
    from sandbox.chats import Chat
    from sandbox.people import Person

ANONYMOUS_ADMIN = {
    "id": 1087968824,
    "is_bot": True,
    "first_name": "Group",
    "username": "GroupAnonymousBot",
}


class Document(NamedTuple):
    name: str
    bytes: bytes


@dataclass(frozen=True)
class Content:
    """All that an edit can change."""

    words: Formatted = field(default_factory=Formatted)
    file: File | None = None
    keyboard: Keyboard = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Message:
    """Edits change a message in place. To press a stale button, keep the Button."""

    chat: Chat
    content: Content
    sender: Person | None = None
    topic: int | None = None
    receiver: Person | None = None
    anonymous: bool = False
    # Accepted by the server, but never shown.
    lost: bool = False
    # The chat fills in the rest. `address` outlives a group's change of id.
    id: int = 0
    address: Json = field(default_factory=dict)
    date: float = 0
    edited: float | None = None
    revision: int = 0

    @property
    def from_bot(self) -> bool:
        return self.sender is None

    @property
    def text(self) -> str:
        return self.content.words.text

    @property
    def html(self) -> str:
        return self.content.words.html

    @property
    def photo(self) -> bytes | None:
        file = self.content.file
        return file.content if file and file.kind == "photo" else None

    @property
    def document(self) -> Document | None:
        file = self.content.file
        return Document(file.name, file.content) if file and file.kind == "document" else None

    @property
    def keyboard(self) -> Keyboard:
        return self.content.keyboard

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    def button(self, label: str) -> Button:
        """The button with exactly this label, or else the first whose label contains it."""
        matches = [button for button in self.buttons if label in button.text]
        if not matches:
            raise LookupError(f"no button {label!r} on {self!r}")
        return min(matches, key=lambda button: button.text != label)

    def edit(self, content: Content) -> None:
        self.content = content
        self.edited = self.chat.tg.clock()
        self.revision = self.chat.changed()

    def delete(self) -> None:
        """Remove it as a person would: the bot is not told."""
        self.chat.messages.pop(self.id, None)
        self.chat.changed()

    def to_json(self) -> Json:
        words, file = self.content.words, self.content.file
        fields: Json = {
            "message_id": self.id,
            "from": self.sender.to_json() if self.sender else self.chat.tg.bot_user,
            "chat": self.address,
            "date": max(int(self.date), 1),  # Zero would mean "inaccessible".
        }
        if self.anonymous:
            fields |= {"from": ANONYMOUS_ADMIN, "sender_chat": self.address}
        if self.receiver:
            fields["message_id"] = 0
            fields |= {"ephemeral_message_id": self.id, "receiver_user": self.receiver.to_json()}
        if self.topic:
            fields |= {"message_thread_id": self.topic, "is_topic_message": True}
        if self.edited is not None:
            fields["edit_date"] = int(self.edited)
        if file:
            fields |= file.to_json()
        if words.text:
            fields["caption" if file else "text"] = words.text
        if words.entities:
            fields["caption_entities" if file else "entities"] = words.entities
        if self.keyboard:
            fields["reply_markup"] = write_keyboard(self.keyboard)
        return fields

    def __repr__(self) -> str:
        labels = [button.text for button in self.buttons]
        return f"<Message {self.id} in {self.chat.id}: {self.text!r} {labels}>"
