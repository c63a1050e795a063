"""Telling the people in a lobby what its host has done. An edit alone would notify nobody."""

from collections import defaultdict
from collections.abc import Callable

from handlers.i18n.translator import Translator, translator_for
from handlers.outbox.displays import TableId
from handlers.outbox.payloads import Reply
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement.alerts import alert_addresses
from handlers.screens.lobby import notice_text
from handlers.screens.prompts import Prompt
from handlers.telegram.addresses import Address, Group, chat_of
from rummy.tables.cup import Cup
from rummy.tables.lobby import Lobby


def tell(
    uow: UnitOfWork,
    lobby: Lobby,
    people: list[int],
    news: Callable[[Translator, Lobby], str],
    prompt: Prompt | None = None,
) -> None:
    """Tell each person where they play. At a table, a `prompt` replaces the last of its kind."""
    readers: dict[Address, list[int]] = defaultdict(list)
    for person in people:
        for at in _addresses(uow, lobby, person):
            readers[at].append(person)
    for at, there in readers.items():
        t, in_group = translator_for(uow.profile(chat_of(at)).language), isinstance(at, Group)
        text = notice_text(t, lobby, news(t, lobby), there if in_group else [])
        table_id = None if isinstance(lobby, Cup) else lobby.id
        uow.post(
            at,
            Reply(text, prompt=prompt if table_id else None),
            table_id,
            lobby.room if in_group else None,
        )


def _addresses(uow: UnitOfWork, lobby: Lobby, person: int) -> list[Address]:
    if isinstance(lobby, Cup):
        return [Group(lobby.group)]
    return alert_addresses(lobby, uow.display(TableId(lobby.id)), person)
