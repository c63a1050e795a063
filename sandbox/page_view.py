"""What one person's phone shows, as JSON for the page."""

from dataclasses import dataclass

from sandbox.chats import Chat, Message
from sandbox.groups import Group
from sandbox.people import Person
from sandbox.private_chats import PrivateChat
from sandbox.protocol import Json
from sandbox.telegram import Telegram

SHOWN_MESSAGES = 100


@dataclass(frozen=True)
class Conversation:
    """A chat, or one topic of a forum, through one person's eyes."""

    person: Person
    chat: Chat
    topic: int | None = None

    def messages(self) -> list[Message]:
        return [message for message in self.person.sees(self.chat) if message.topic == self.topic]

    def unread(self) -> int:
        last_read = self.person.read.get((self.chat.id, self.topic), 0)
        return sum(one.id > last_read and one.sender is not self.person for one in self.messages())

    def unread_mentions(self) -> list[int]:
        return [
            message.id
            for message in self.messages()[-SHOWN_MESSAGES:]
            if self.person.id in message.mentioned and self.person.id not in message.seen_by
        ]

    def mark_read(self) -> None:
        if self.unread():
            self.person.read[self.chat.id, self.topic] = self.messages()[-1].id
            self.chat.changed()


def conversations(tg: Telegram, person: Person) -> list[Conversation]:
    """A group stays on the list of someone who has left it, so that they can come back."""
    chats = [person.chat, *tg.groups, *tg.directs]
    return [
        Conversation(person, chat, topic)
        for chat in chats
        if person in chat.members or isinstance(chat, Group)
        for topic in (None, *chat.topics)
    ]


def view(tg: Telegram, here: Conversation, *, listing: bool, talking: bool) -> Json:
    person = here.person
    has_bot = here.chat.has_bot if isinstance(here.chat, Group) else here.chat is person.chat
    return {
        "bot": {"username": tg.username, "description": tg.bot_settings.description(person)},
        "now": tg.clock(),
        "settings": {"ephemeral": tg.ephemeral, "flood_limits": tg.flood_limits, "talk": talking},
        "people": [_person(tg, one) for one in tg.people.values()],
        "me": {
            "id": person.id,
            "started": person.chat.started,
            "blocked": person.chat.blocked,
            "online": person.online,
            "language": person.language,
        },
        "listing": listing,
        "places": [_summary(one) for one in conversations(tg, person)],
        "here": _summary(here),
        "menu": tg.bot_settings.menu(person, here.chat) if has_bot else [],
        "messages": [_message(one, person) for one in here.messages()[-SHOWN_MESSAGES:]],
    }


def _person(tg: Telegram, person: Person) -> Json:
    places = conversations(tg, person)
    return {
        "id": person.id,
        "name": person.name,
        "online": person.online,
        "unread": sum(one.unread() for one in places),
        "mentioned": any(one.unread_mentions() for one in places),
    }


def _summary(conversation: Conversation) -> Json:
    chat, messages = conversation.chat, conversation.messages()
    if isinstance(chat, PrivateChat):
        names = {"kind": "bot", "title": chat.tg.name, "subtitle": "bot"}
    elif isinstance(chat, Group):
        members = f"{len(chat.members) + chat.has_bot} members"
        names = {"kind": "group", "title": chat.title, "subtitle": members}
        if chat.forum:
            title = chat.topics.get(conversation.topic or 0, "General")
            names |= {"title": title, "subtitle": f"{chat.title}, {members}", "forum": chat.title}
    else:
        other = next(one for one in chat.members if one is not conversation.person)
        names = {"kind": "person", "title": other.name, "subtitle": "online"}
    return {
        **names,
        "chat": chat.id,
        "topic": conversation.topic,
        "members": [one.id for one in chat.members],
        "closed": conversation.topic in chat.closed_topics,
        "has_bot": isinstance(chat, Group) and chat.has_bot,
        "unread": conversation.unread(),
        "mentions": conversation.unread_mentions(),
        "last": _message(messages[-1], conversation.person) if messages else None,
    }


def _message(message: Message, reader: Person) -> Json:
    sender, file = message.sender, message.content.file
    return {
        "id": message.id,
        "revision": message.revision,
        "date": message.date,
        "own": sender is reader,
        "sender": {"id": sender and sender.id, "name": sender.name if sender else reader.tg.name},
        "via": reader.tg.username if message.via_bot else None,
        "ephemeral": message.receiver is not None,
        "mentions_me": reader.id in message.mentioned,
        "text": message.text,
        "entities": message.content.formatted.entities,
        "file": file and {key: value for key, value in vars(file).items() if key != "content"},
        "keyboard": [[button.to_json() for button in row] for row in message.keyboard],
    }
