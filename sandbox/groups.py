"""Groups: members, topics, the bot's rights, and what the bot is told when these change."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from sandbox.chats import KICKED, MEMBER, Chat
from sandbox.messages import Content, Message
from sandbox.wire import Json, bad_request, forbidden

if TYPE_CHECKING:
    from sandbox.people import Person
    from sandbox.world import Telegram

SUPERGROUP_IDS = -(10**12)
LEFT = {"status": "left"}
NO_PHOTOS = {
    "status": "restricted",
    "is_member": True,
    "until_date": 0,
    "can_send_messages": True,
    "can_send_documents": True,
    "can_send_photos": False,
    "can_send_audios": False,
    "can_send_videos": False,
    "can_send_video_notes": False,
    "can_send_voice_notes": False,
    "can_send_polls": False,
    "can_send_other_messages": False,
    "can_add_web_page_previews": False,
    "can_react_to_messages": False,
    "can_edit_tag": False,
    "can_change_info": False,
    "can_invite_users": False,
    "can_pin_messages": False,
    "can_manage_topics": False,
}


class Group(Chat):
    """The bot is a member from the start, in privacy mode and with no admin rights."""

    def __init__(
        self,
        tg: Telegram,
        id: int,
        title: str,
        members: Iterable[Person],
        admins: Iterable[Person],
        forum: bool,
    ) -> None:
        self.admins = list(admins)
        everyone = list(dict.fromkeys([*members, *self.admins]))
        if not everyone:
            raise ValueError("a group needs a member")
        super().__init__(tg, id + SUPERGROUP_IDS if forum else id, everyone)
        self.title = title
        # Whoever is named as having kicked the bot, closed a topic, and so on.
        self._manager = (self.admins or self.members)[0]
        self.forum = forum
        self.bot_status: Json = MEMBER

    @property
    def kind(self) -> str:
        return "supergroup" if self.id < SUPERGROUP_IDS else "group"

    @property
    def has_bot(self) -> bool:
        return self.bot_status != KICKED

    def to_json(self) -> Json:
        fields = {"id": self.id, "type": self.kind, "title": self.title}
        return {**fields, "is_forum": True} if self.forum else fields

    def admit_bot(self) -> None:
        if not self.has_bot:
            raise forbidden(f"bot was kicked from the {self.kind} chat")

    def admit_photo(self) -> None:
        if self.bot_status == NO_PHOTOS:
            raise bad_request("not enough rights to send photos to the chat")

    def topic(self, name: str) -> int:
        """Open a topic and return its id. General's is None."""
        if not self.forum:
            raise ValueError("only a forum has topics")
        # A topic's id is that of the message that opened it, and 1 belongs to General.
        self.last_message_id = max(self.last_message_id, 1)
        topic = self.next_message_id()
        self.topics[topic] = name
        self.changed()
        return topic

    def close_topic(self, topic: int | None) -> None:
        self.closed_topics.add(topic)
        self._announce({"forum_topic_closed": {}}, topic=topic)

    def reopen_topic(self, topic: int | None) -> None:
        self.closed_topics.discard(topic)
        self._announce({"forum_topic_reopened": {}}, topic=topic)

    def join(self, person: Person) -> None:
        if person not in self.members:
            self.members.append(person)
            self._announce({"new_chat_members": [person.to_json()]}, by=person)

    def leave(self, person: Person) -> None:
        self.members.remove(person)
        if person in self.admins:
            self.admins.remove(person)
        self._announce({"left_chat_member": person.to_json()}, by=person)

    def kick_bot(self) -> None:
        self._announce({"left_chat_member": self.tg.bot_user})
        self._set_bot_status(KICKED)

    def add_bot(self) -> None:
        self.bot_status = LEFT
        self._set_bot_status(MEMBER)
        self._announce({"new_chat_members": [self.tg.bot_user]})

    def forbid_photos(self) -> None:
        self._set_bot_status(NO_PHOTOS)

    def allow_photos(self) -> None:
        self._set_bot_status(MEMBER)

    def upgrade(self) -> None:
        """Become a supergroup. People still see the old messages; the bot cannot reach them."""
        if self.kind == "supergroup":
            raise ValueError("a forum or an upgraded group is a supergroup already")
        old_id, new_id = self.id, self.id + SUPERGROUP_IDS
        self._announce({"migrate_to_chat_id": new_id})
        self.id = new_id
        self.tg.chats[new_id] = self
        if self.has_bot:
            self.report_bot_status(self._manager, LEFT, self.bot_status)
        self._announce({"migrate_from_chat_id": old_id})

    def _set_bot_status(self, status: Json) -> None:
        old, self.bot_status = self.bot_status, status
        self.report_bot_status(self._manager, old, status)

    def _announce(self, event: Json, by: Person | None = None, topic: int | None = None) -> None:
        """Send the bot a service message. These are not kept in the chat."""
        message = Message(
            self,
            Content(),
            sender=by or self._manager,
            topic=topic,
            id=self.next_message_id(),
            address=self.to_json(),
            date=self.tg.clock(),
        )
        if self.has_bot:
            self.tg.updates.add("message", message.to_json() | event)
        self.changed()
