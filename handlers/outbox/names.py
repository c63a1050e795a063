"""The names in a ranking, which come from profiles and not from a table's seats."""

from collections.abc import Callable, Iterable

from handlers.i18n.translator import Translator
from handlers.outbox.unit_of_work import UnitOfWork
from rummy.names import names_by_person


def names_of(
    uow: UnitOfWork, t: Translator, people: Iterable[int], shown: Callable[[str], str] = str
) -> dict[int, str]:
    names = {person: shown(uow.profile(person).name) for person in people}
    return names_by_person(names, t("nameless"))
