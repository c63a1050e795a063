"""A league's two screens in its group: the day's board, and the week's champion."""

from handlers.outbox.displays import BoardId, ChampionId
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import screens
from handlers.telegram.addresses import Group
from rummy.leagues.league import advance
from rummy.storage import leagues


def close_day(uow: UnitOfWork, id: int) -> None:
    """Post the champion if the week has ended, and then the next board."""
    if (league := leagues.read(uow.tx, id, lock=True)) is None:
        return
    day, crowned, group = league.day, league.crowned, Group(league.group_id)
    advance(uow.tx, league)
    if league.crowned != crowned and league.stopped != "admin":
        screens.show(uow, ChampionId(id), group)
    if league.day != day:
        screens.show(uow, BoardId(id), group)
    else:
        screens.redraw_all(uow, BoardId(id))


def redraw_for(uow: UnitOfWork, person: int) -> None:
    """Redraw every board that may name the person."""
    for id in leagues.of_person(uow.tx, person):
        screens.redraw_all(uow, BoardId(id))


def restore(uow: UnitOfWork, group: int) -> None:
    """Post the board if the group has none, as when it has a new id or a new bot."""
    league = leagues.of_group(uow.tx, group)
    if league and not league.stopped and not uow.peek(BoardId(league.id)).at(Group(group)):
        screens.show(uow, BoardId(league.id), Group(group))


def move_group(uow: UnitOfWork, old: int, new: int) -> None:
    leagues.renumber_group(uow.tx, old, new)
    if league := leagues.of_group(uow.tx, new):
        for subject in (BoardId(league.id), ChampionId(league.id)):
            screens.remove(uow.display(subject), Group(old))
        restore(uow, new)


def move_to_general(uow: UnitOfWork, subject: BoardId | ChampionId) -> None:
    """The league's topic is closed or deleted, so the screen that failed is posted in General."""
    league = leagues.read(uow.tx, subject.id, lock=True)
    if league and league.room_kind:
        league.room_kind = league.room_id = None
        leagues.save(uow.tx, league)
        screens.show(uow, subject, Group(league.group_id))
