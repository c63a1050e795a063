"""An account, as chats and messages refer to it. `Person` adds what its owner can do."""

from dataclasses import dataclass

from sandbox.protocol import Json


@dataclass(eq=False)
class User:
    id: int
    name: str
    language: str | None

    def to_json(self) -> Json:
        fields = {"id": self.id, "is_bot": False, "first_name": self.name}
        return {**fields, "language_code": self.language} if self.language else fields
