"""What a person or a group has chosen."""

from dataclasses import dataclass, field

from sqlalchemy import bindparam, delete, select, update

from handlers.schema import profiles
from rummy.storage.documents import Format, Json, declare, defaults
from rummy.storage.transaction import Transaction
from rummy.tables.config import TableConfig
from rummy.tables.formats import config_v1
from rummy.tables.public import Person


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
    remarks_muted: bool = False
    config: TableConfig = field(default_factory=TableConfig)
    """The table that they set up last."""

    @property
    def person(self) -> Person:
        return Person(self.id, self.name)


def _v1(data: Json) -> Json:
    off = "chose_language reachable welcomed private_hands grouped four_colour text_only muted"
    unset = dict.fromkeys(off.split(), False)
    data = defaults(name="", language="en", remarks_muted=False, **unset)(data)
    return data | {"choice": config_v1(data.get("choice", {}))}


declare(
    Profile,
    "id name language chose_language reachable welcomed private_hands grouped four_colour "
    "text_only muted remarks_muted",
    config="choice",
)
PROFILE = Format(Profile, _v1)

_READ = select(profiles.c.data).where(profiles.c.id == bindparam("id"))


def find(tx: Transaction, id: int) -> Profile | None:
    data = tx(_READ, id=id).scalar()
    return None if data is None else PROFILE.loads(data)


def get(tx: Transaction, id: int) -> Profile:
    return find(tx, id) or Profile(id)


def save(tx: Transaction, profile: Profile) -> None:
    data = PROFILE.dumps(profile)
    if not tx(update(profiles).where(profiles.c.id == profile.id).values(data=data)).rowcount:
        tx.insert_new(profiles, id=profile.id, data=data)


def erase(tx: Transaction, id: int) -> None:
    tx(delete(profiles).where(profiles.c.id == id))
