"""A chat and its messages, as people see them and as the bot receives them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from sandbox.backend import Backend
from sandbox.content import Content, Document
from sandbox.flood import FloodControl
from sandbox.inline_ids import Address, new_inline_id
from sandbox.keyboards import Button, Keyboard, write_keyboard
from sandbox.observable import Observable
from sandbox.protocol import Json, bad_request
from sandbox.users import ANONYMOUS_ADMIN, CHANNEL_SENDER, POST_FORWARDER, User

RECENT_MESSAGES = 50
NOTIFIED_MENTIONS = 5
MEMBER = {"status": "member"}
KICKED = {"status": "kicked", "until_date": 0}
LINKED_CHANNEL = {"id": -1_002_000_000_001, "type": "channel", "title": "News"}


class Chat(Observable, ABC):
    def __init__(self, tg: Backend, id: int, members: list[User]) -> None:
        super().__init__()
        self.tg = tg
        self.id = id
        self.members = members
        self.topics: dict[int, str] = {}
        self.closed_topics: set[int | None] = set()
        self.messages: dict[int, Message] = {}
        self.last_message_id = 0
        self.flood_control = FloodControl(group=id < 0)

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def check_access(self) -> None:
        """Raise Telegram's error if the bot may not act here at all."""

    def check_topic(self, topic: int | None) -> None:
        """Raise Telegram's error if the bot may not post in this topic."""
        if topic and topic not in self.topics:
            raise bad_request("message thread not found")
        if topic in self.closed_topics:
            raise bad_request("TOPIC_CLOSED")

    def check_rights(self, file_kind: str | None) -> None:
        """Raise Telegram's error if the bot may not write a text, or a file of this kind."""

    def check_slow_mode(self) -> None:
        """Raise Telegram's error if it is too soon for the bot's next public message."""

    def topic(self, name: str) -> int:
        """Open a topic and return its id. General's is None."""
        # A topic's id is that of the message that opened it, and 1 belongs to General.
        self.last_message_id = max(self.last_message_id, 1)
        topic = self.next_message_id()
        self.topics[topic] = name
        self.changed()
        return topic

    def next_message_id(self) -> int:
        self.last_message_id += 1
        return self.last_message_id

    def post(self, message: Message) -> Message:
        message.id = self.next_message_id()
        message.chat_json = self.to_json()
        message.date = self.tg.clock()
        message.mentioned = message.content.formatted.mentioned[:NOTIFIED_MENTIONS]
        if message.via_bot and message.keyboard and not message.forwarded:
            message.inline_message_id = new_inline_id(Address(self.id, message.id))
        message.revision = self.changed()
        self.messages[message.id] = message
        if not self.tg.keep_history:
            self.trim()
        return message

    def trim(self) -> None:
        """Forget the messages untouched for longest. Talk never pushes out the bot's."""
        for bots in (True, False):
            side = [one for one in self.messages.values() if (one.from_bot or one.via_bot) == bots]
            for old in sorted(side, key=lambda one: one.revision)[:-RECENT_MESSAGES]:
                del self.messages[old.id]

    def changed(self) -> int:
        self.wake()
        return self.tg.changed()

    def report_bot_status(self, by: User, old: Json, new: Json) -> None:
        self.tg.updates.add(
            "my_chat_member",
            {
                "chat": self.to_json(),
                "from": by.to_json(),
                "date": int(self.tg.clock()),
                "old_chat_member": {"user": self.tg.bot_user, **old},
                "new_chat_member": {"user": self.tg.bot_user, **new},
            },
        )
        self.changed()


@dataclass(eq=False, repr=False)
class Message:
    """Edits change a message in place. To press a stale button, keep the Button."""

    chat: Chat
    content: Content
    sender: User | None = None
    topic: int | None = None
    receiver: User | None = None
    anonymous: bool = False
    as_channel: bool = False
    # A comment has the id of the channel post that it stands under.
    thread: int | None = None
    # The id of the message that a person's message answers.
    reply_to: int | None = None
    # Fields that only the bot sees, such as `forward_origin` or `sticker`.
    extras: Json = field(default_factory=dict)
    # The server accepts a lost message, but never shows it.
    lost: bool = False
    # `content` is what the phone shows. These are an edit and a deletion that never reached it.
    missed_edit: Content | None = None
    missed_deletion: bool = False
    # The chat fills in the rest. `chat_json` keeps the id that a group had before an upgrade.
    id: int = 0
    chat_json: Json = field(default_factory=dict)
    date: float = 0
    edited: float | None = None
    revision: int = 0
    # Only an inline result that was posted with a keyboard has one.
    inline_message_id: str | None = None
    # These are the ids of its first mentions when it was sent. Later ones and edits notify nobody.
    mentioned: list[int] = field(default_factory=list)
    # Those of them who have had it on the page's screen.
    seen_by: list[int] = field(default_factory=list)
    # The data of each person's latest press on it, by their id.
    pressed: dict[int, str] = field(default_factory=dict)

    @property
    def from_bot(self) -> bool:
        return self.sender is None

    @property
    def via_bot(self) -> bool:
        return "via_bot" in self.extras

    @property
    def forwarded(self) -> bool:
        return "forward_origin" in self.extras

    @property
    def is_channel_post(self) -> bool:
        return self.sender is POST_FORWARDER

    @property
    def stored(self) -> Content:
        """The content as the server has it."""
        return self.missed_edit or self.content

    @property
    def text(self) -> str:
        return self.content.formatted.text

    @property
    def html(self) -> str:
        return self.content.formatted.html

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
        if self.receiver and not self.receiver.online:
            self.missed_edit = content
            return
        self.content, self.missed_edit = content, None
        self.edited = self.chat.tg.clock()
        self.revision = self.chat.changed()

    def delete(self) -> None:
        """Remove it as a person would: the bot is not told."""
        self.chat.messages.pop(self.id, None)
        self.chat.changed()

    def withdraw(self) -> None:
        """Remove it as the bot would."""
        if self.receiver and not self.receiver.online:
            self.missed_deletion = True
        else:
            self.delete()

    def to_json(self) -> Json:
        formatted, file = self.content.formatted, self.content.file
        fields: Json = {
            "message_id": self.id,
            "chat": self.chat_json,
            "date": max(int(self.date), 1),  # Zero would mean "inaccessible".
            **self._sender_json(),
            **self.extras,
        }
        if self.receiver:
            # A person's ephemeral message is a command, which goes to the bot.
            receiver = self.chat.tg.bot_user if self.sender else self.receiver.to_json()
            fields |= {"message_id": 0, "ephemeral_message_id": self.id, "receiver_user": receiver}
        if self.topic:
            fields |= {"message_thread_id": self.topic, "is_topic_message": True}
        if self.thread:
            fields["message_thread_id"] = self.thread
        if self.sender and (parent := self.chat.messages.get(self.reply_to or self.thread or 0)):
            fields["reply_to_message"] = parent.to_json()
            fields["reply_to_message"].pop("reply_to_message", None)
        if self.edited is not None:
            fields["edit_date"] = int(self.edited)
        if file:
            fields |= file.to_json()
        if formatted.text:
            fields["caption" if file else "text"] = formatted.text
        if formatted.entities:
            fields["caption_entities" if file else "entities"] = formatted.entities
        if self.keyboard:
            fields["reply_markup"] = write_keyboard(self.keyboard)
        return fields

    def _sender_json(self) -> Json:
        if self.anonymous:
            return {"from": ANONYMOUS_ADMIN.to_json(), "sender_chat": self.chat_json}
        if self.as_channel:
            return {"from": CHANNEL_SENDER.to_json(), "sender_chat": LINKED_CHANNEL}
        fields: Json = {"from": self.sender.to_json() if self.sender else self.chat.tg.bot_user}
        if self.is_channel_post:
            fields |= {"sender_chat": LINKED_CHANNEL, "is_automatic_forward": True}
        return fields

    def __repr__(self) -> str:
        labels = [button.text for button in self.buttons]
        return f"<Message {self.id} in {self.chat.id}: {self.text!r} {labels}>"
