"""What a person or a group has chosen."""

from dataclasses import dataclass, field

from sqlalchemy import bindparam, delete, select, update

from rummy.storage.schema import profiles
from rummy.storage.transaction import Transaction, from_json, to_json


@dataclass(frozen=True)
class TableConfig:
    """The set-up of a table."""

    game: str = "rummy"
    seats: int = 2
    level: str = "medium"
    pace: int = 40
    """Seconds a turn; 0 for no clock."""
    options: dict[str, int] = field(default_factory=dict)


@dataclass
class Profile:
    id: int
    name: str = ""
    language: str = "en"
    chose_language: bool = False
    reachable: bool = False
    """They have written to the bot, and have not blocked it."""
    welcomed: bool = False
    private_hands: bool = False
    grouped: bool = False
    four_colour: bool = False
    text_only: bool = False
    muted: bool = False
    choice: TableConfig = field(default_factory=TableConfig)


_READ = select(profiles.c.data).where(profiles.c.id == bindparam("id"))


def find(tx: Transaction, id: int) -> Profile | None:
    data = tx(_READ, id=id).scalar()
    return None if data is None else from_json(data, Profile)


def get(tx: Transaction, id: int) -> Profile:
    return find(tx, id) or Profile(id)


def save(tx: Transaction, profile: Profile) -> None:
    data = to_json(profile)
    if not tx(update(profiles).where(profiles.c.id == profile.id).values(data=data)).rowcount:
        tx.insert_new(profiles, id=profile.id, data=data)


def erase(tx: Transaction, id: int) -> None:
    tx(delete(profiles).where(profiles.c.id == id))
