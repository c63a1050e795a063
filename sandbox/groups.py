"""Groups: members, topics, the bot's rights, and what the bot is told when these change."""

import math
from collections.abc import Iterable

from sandbox.backend import Backend
from sandbox.chats import KICKED, MEMBER, Chat, Message
from sandbox.content import Content
from sandbox.markup import plain
from sandbox.protocol import Json, bad_request, forbidden, too_many_requests
from sandbox.users import OTHER_BOT, POST_FORWARDER, User

SUPERGROUP_IDS = -(10**12)
LEFT = {"status": "left"}
WITHHELD_RIGHTS = """send_photos send_audios send_videos send_video_notes send_voice_notes
    send_polls send_other_messages add_web_page_previews react_to_messages edit_tag change_info
    invite_users pin_messages manage_topics"""
NO_PHOTOS = {
    "status": "restricted",
    "is_member": True,
    "until_date": 0,
    "can_send_messages": True,
    "can_send_documents": True,
} | {f"can_{right}": False for right in WITHHELD_RIGHTS.split()}
MUTED = NO_PHOTOS | {"can_send_messages": False, "can_send_documents": False}
NO_RIGHTS = "not enough rights"
# The other ways in which a chat is shut, and what each stops. None stands for a text. The bot gets
# these when its server has not heard of the change, so no update comes with them.
EVERYTHING = (None, "photo", "document")
REFUSALS: dict[str, tuple[str | None, ...]] = {
    "have no write access to the chat": EVERYTHING,
    "chat not found": EVERYTHING,
    "CHANNEL_PRIVATE": EVERYTHING,
    "CHAT_WRITE_FORBIDDEN": EVERYTHING,
    "CHAT_SEND_PLAIN_FORBIDDEN": (None,),
    "CHAT_SEND_MEDIA_FORBIDDEN": ("photo", "document"),
}
TALK = {
    "en": ("Who is cooking tonight?", "Ha!", "I am on the bus", "Did you see the match?", "Soon"),
    "fa": ("شام چی داریم؟", "چه خوب!", "توی راهم", "بازی دیشب را دیدید؟", "الان می‌آیم"),
}


class Group(Chat):
    """The bot is a member from the start, in privacy mode and with no admin rights."""

    def __init__(
        self,
        tg: Backend,
        id: int,
        title: str,
        members: Iterable[User],
        admins: Iterable[User],
        forum: bool,
    ) -> None:
        self.admins = list(admins)
        everyone = list(dict.fromkeys([*members, *self.admins]))
        if not everyone:
            raise ValueError("a group needs a member")
        super().__init__(tg, id + SUPERGROUP_IDS if forum else id, everyone)
        self.title = title
        # Updates name this user as the one who kicked the bot, closed a topic, and so on.
        self._manager = (self.admins or self.members)[0]
        self._creator = self.admins[0] if self.admins else None
        self.forum = forum
        self.anonymous_admins: list[User] = []
        self.bot_status: Json = MEMBER
        # A command that names no bot goes to the one that spoke last.
        self.bot_spoke_last = False
        # The bot must leave this many seconds between its public messages.
        self.slow_mode = 0
        self._bot_posted_at = -math.inf
        self._refusal = ""

    @property
    def kind(self) -> str:
        return "supergroup" if self.id < SUPERGROUP_IDS else "group"

    @property
    def has_bot(self) -> bool:
        return self.bot_status != KICKED

    def to_json(self) -> Json:
        fields = {"id": self.id, "type": self.kind, "title": self.title}
        return {**fields, "is_forum": True} if self.forum else fields

    def check_access(self) -> None:
        if not self.has_bot:
            raise forbidden(f"bot was kicked from the {self.kind} chat")

    def check_rights(self, file_kind: str | None) -> None:
        if self.bot_status == MUTED or (self.bot_status == NO_PHOTOS and file_kind == "photo"):
            raise bad_request(f"{NO_RIGHTS} to send {file_kind or 'text message'}s to the chat")
        if file_kind in REFUSALS.get(self._refusal, ()):
            raise bad_request(self._refusal)

    def check_slow_mode(self) -> None:
        """Slow mode holds up new public messages, but not edits or ephemeral messages."""
        wait = self._bot_posted_at + self.slow_mode - self.tg.clock()
        if self.slow_mode and wait > 0:
            raise too_many_requests(math.ceil(wait))

    def post(self, message: Message) -> Message:
        if message.from_bot and not message.receiver:
            self.bot_spoke_last, self._bot_posted_at = True, self.tg.clock()
        return super().post(message)

    def other_bot_speaks(self, topic: int | None = None) -> Message:
        self.bot_spoke_last = False
        return self.post(Message(self, Content(plain("Sunny, 21°")), OTHER_BOT, topic))

    def channel_post(self, text: str) -> Message:
        """A post of the linked channel, under which people can comment."""
        return self.post(Message(self, Content(plain(text)), POST_FORWARDER))

    def chatter(
        self,
        lines: int,
        topic: int | None = None,
        thread: Message | None = None,
        *,
        silent: User | None = None,
    ) -> None:
        """The members, but for a silent one, take turns to talk. The bot hears none of it."""
        speakers = [one for one in self.members if one.online and one is not silent]
        for _ in range(lines if speakers else 0):
            member = speakers[self.last_message_id % len(speakers)]
            talk = TALK.get(member.language or "", TALK["en"])
            content = Content(plain(talk[self.last_message_id % len(talk)]))
            self.post(Message(self, content, member, topic, thread=thread.id if thread else None))

    def topic(self, name: str) -> int:
        if not self.forum:
            raise ValueError("only a forum has topics")
        return super().topic(name)

    def close_topic(self, topic: int | None) -> None:
        self.closed_topics.add(topic)
        self._send_service_message({"forum_topic_closed": {}}, topic=topic)

    def reopen_topic(self, topic: int | None) -> None:
        self.closed_topics.discard(topic)
        self._send_service_message({"forum_topic_reopened": {}}, topic=topic)

    def join(self, user: User) -> None:
        if user not in self.members:
            self.members.append(user)
            if user is self._creator:
                self.admins.insert(0, user)
            self._send_service_message({"new_chat_members": [user.to_json()]}, by=user)

    def leave(self, user: User, removed_by: User | None = None) -> None:
        """The service message comes from whoever removed the member, if someone did."""
        self.members.remove(user)
        for admins in (self.admins, self.anonymous_admins):
            if user in admins:
                admins.remove(user)
        self._send_service_message({"left_chat_member": user.to_json()}, by=removed_by or user)

    def kick_bot(self) -> None:
        self._send_service_message({"left_chat_member": self.tg.bot_user})
        self._set_bot_status(KICKED)

    def add_bot(self) -> None:
        self.bot_status = LEFT
        self._set_bot_status(MEMBER)
        self._send_service_message({"new_chat_members": [self.tg.bot_user]})

    def forbid_photos(self) -> None:
        self._set_bot_status(NO_PHOTOS)

    def allow_photos(self) -> None:
        self._set_bot_status(MEMBER)

    def restrict_bot(self, description: str = NO_RIGHTS) -> None:
        """Shut the chat, so that the bot's sends and edits get this error."""
        if description.startswith(NO_RIGHTS):
            self._set_bot_status(MUTED)
        elif description in REFUSALS:
            self._refusal = description
        else:
            raise ValueError(f"a shut chat says one of {[NO_RIGHTS, *REFUSALS]}")

    def unrestrict_bot(self) -> None:
        self._refusal = ""
        if self.bot_status == MUTED:
            self._set_bot_status(MEMBER)

    def upgrade(self) -> None:
        """Become a supergroup. People still see the old messages; the bot cannot reach them."""
        if self.kind == "supergroup":
            raise ValueError("a forum or an upgraded group is a supergroup already")
        old_id, new_id = self.id, self.id + SUPERGROUP_IDS
        self._send_service_message({"migrate_to_chat_id": new_id})
        self.id = new_id
        if self.has_bot:
            self.report_bot_status(self._manager, LEFT, self.bot_status)
        self._send_service_message({"migrate_from_chat_id": old_id})

    def _set_bot_status(self, status: Json) -> None:
        old, self.bot_status = self.bot_status, status
        self.report_bot_status(self._manager, old, status)

    def _send_service_message(
        self, event: Json, by: User | None = None, topic: int | None = None
    ) -> None:
        """Send the bot a service message. These are not kept in the chat."""
        message = Message(
            self,
            Content(),
            sender=by or self._manager,
            topic=topic,
            id=self.next_message_id(),
            chat_json=self.to_json(),
            date=self.tg.clock(),
        )
        if self.has_bot:
            self.tg.updates.add("message", message.to_json() | event)
        self.changed()
