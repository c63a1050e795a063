"""The chats for two: with the bot, or with another person."""

from sandbox.backend import Backend
from sandbox.chats import Chat
from sandbox.protocol import Json, bad_request, forbidden
from sandbox.users import User


class PrivateChat(Chat):
    """It can have topics. The bot's message lands in one only by naming it, or as a reply."""

    def __init__(self, tg: Backend, user: User) -> None:
        super().__init__(tg, user.id, [user])
        self.started = False
        self.blocked = False

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.members[0].name}

    def check_access(self) -> None:
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")


class DirectChat(Chat):
    """Two people talk here without the bot, so one can pass the other an invitation link."""

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private"}

    def check_access(self) -> None:
        raise bad_request("chat not found")
