"""What the bot says about itself: descriptions and command menus, by language and scope."""

from dataclasses import dataclass, field

from sandbox.chats import Chat
from sandbox.groups import Group
from sandbox.protocol import Json
from sandbox.users import User


def menu_key(scope: Json, language: str) -> str:
    parts = [scope.get("type"), scope.get("chat_id"), scope.get("user_id"), language]
    return ":".join(str(part or "") for part in parts)


@dataclass
class BotSettings:
    # The empty language code stands for every language that has no entry of its own.
    descriptions: dict[str, str] = field(default_factory=dict)
    short_descriptions: dict[str, str] = field(default_factory=dict)
    menus: dict[str, list[Json]] = field(default_factory=dict)

    def description(self, person: User) -> str:
        return self.descriptions.get(person.language or "") or self.descriptions.get("", "")

    def menu(self, person: User, chat: Chat) -> list[Json]:
        """The commands of the narrowest scope that has any."""
        for scope in _scopes(person, chat):
            for language in (person.language or "", ""):
                if commands := self.menus.get(menu_key(scope, language)):
                    return commands
        return []


def _scopes(person: User, chat: Chat) -> list[Json]:
    here: Json = {"type": "chat", "chat_id": chat.id}
    if not isinstance(chat, Group):
        return [here, {"type": "all_private_chats"}, {"type": "default"}]
    scopes: list[Json] = [
        {"type": "chat_member", "chat_id": chat.id, "user_id": person.id},
        {"type": "chat_administrators", "chat_id": chat.id},
        here,
        {"type": "all_chat_administrators"},
        {"type": "all_group_chats"},
        {"type": "default"},
    ]
    admin = person in (*chat.admins, *chat.anonymous_admins)
    return [scope for scope in scopes if admin or not scope["type"].endswith("administrators")]
