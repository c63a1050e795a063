"""What a person or a group has chosen."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Row, bindparam, delete, func, select, update

from handlers.storage.schema import profiles
from rummy.storage.documents import Format, Json, declare, defaults
from rummy.storage.transaction import Transaction
from rummy.tables.config import TableConfig
from rummy.tables.formats import config_v1
from rummy.tables.public import Person
from rummy.tables.quiet_hours import QuietHours


@dataclass
class Profile:
    id: int
    name: str = ""
    language: str = "en"
    chose_language: bool = False
    reachable: bool = False
    """Whether the bot may message them: they have started it and have not blocked it."""
    welcomed: bool = False
    private_hands: bool = False
    grouped: bool = True
    four_colour: bool = False
    large: bool = False
    """Larger card buttons, and larger cards in the picture."""
    text_only: bool = False
    muted: bool = False
    remarks_muted: bool = False
    quiet_hours: QuietHours | None = None
    """None until they have chosen, even to have none."""
    config: TableConfig = field(default_factory=TableConfig)
    """Their latest set-up, which is the default for their next table."""
    topic: int | None = None
    """The topic of their private chat that they last used, which is where new messages go."""
    active_on: str | None = None
    """The last day on which they asked for anything."""

    def choose_language(self, language: str) -> None:
        """From now on, the language of the person's app is ignored."""
        self.language, self.chose_language = language, True

    @property
    def follows_group_language(self) -> bool:
        """Many people leave their app in English, so that says little about what they read."""
        return self.language == "en" and not self.chose_language

    def is_quiet(self, now: float) -> bool:
        return self.quiet_hours is not None and self.quiet_hours.begun_for(now) is not None

    @property
    def person(self) -> Person:
        return Person(self.id, self.name)


def _v1(data: Json) -> Json:
    off = "chose_language reachable welcomed private_hands grouped four_colour text_only muted"
    unset = dict.fromkeys(off.split(), False)
    data = defaults(name="", language="en", remarks_muted=False, **unset)(data)
    return data | {"choice": config_v1(data.get("choice", {}))}


def _v2(data: Json) -> Json:
    """Version 1 stored the order by suit for all who had not chosen, so that was no choice."""
    return defaults(large=False, quiet_hours=None)(data) | {"grouped": True}


declare(QuietHours, "utc_offset start end")
declare(
    Profile,
    "id name language chose_language reachable welcomed private_hands grouped four_colour "
    "large text_only muted remarks_muted quiet_hours topic",
    config="choice",
    active_on=None,  # stored in its own column, so that SQL can count active people
)
PROFILE = Format(Profile, _v1, _v2, defaults(topic=None))

_READ = select(profiles).where(profiles.c.id == bindparam("id"))


def find(tx: Transaction, id: int) -> Profile | None:
    row = tx(_READ, id=id).first()
    return _profile(row) if row else None


def _profile(row: Row[*tuple[Any, ...]]) -> Profile:
    profile = PROFILE.loads(row.data)
    profile.active_on = row.active_on
    return profile


def people(tx: Transaction) -> Iterator[Profile]:
    """Every person's profile. Rows are parsed lazily, so that can happen after the transaction."""
    return map(_profile, tx(select(profiles).where(profiles.c.id > 0)).all())


def count_active(tx: Transaction, since: str, *, groups: bool) -> int:
    kind = profiles.c.id < 0 if groups else profiles.c.id > 0
    return int(tx(select(func.count()).where(kind, profiles.c.active_on >= since)).scalar_one())


def get(tx: Transaction, id: int) -> Profile:
    return find(tx, id) or Profile(id)


def save(tx: Transaction, profile: Profile) -> None:
    row = {"data": PROFILE.dumps(profile), "active_on": profile.active_on}
    if not tx(update(profiles).where(profiles.c.id == profile.id).values(row)).rowcount:
        tx.insert_new(profiles, id=profile.id, **row)


def erase(tx: Transaction, id: int) -> None:
    tx(delete(profiles).where(profiles.c.id == id))
