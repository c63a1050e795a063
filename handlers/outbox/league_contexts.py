"""Gathering what a league's pages are built from."""

from collections.abc import Iterable
from functools import partial

from handlers.i18n.translator import translator_for
from handlers.outbox.displays import BoardId, ChampionId
from handlers.outbox.names import names_of
from handlers.outbox.redraw import Content
from handlers.outbox.rendering import Draft
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.screens import league as pages
from rummy.leagues.league import day_table, room_of, week_table
from rummy.storage import leagues
from rummy.storage.leagues import League
from rummy.tables.days import is_closed, open_day, shifted, week_of
from rummy.tables.errors import Refusal, Refused


def league_names(uow: UnitOfWork, league: League, listed: Iterable[int]) -> dict[int, str]:
    """A person is told apart from all of the week's players, even on a page that lists only one."""
    week = week_table(uow.tx, league, week_of(league.day))
    people = {*listed, *leagues.deals(uow.tx, league.id, league.day), *(row.person for row in week)}
    return names_of(uow, translator_for(uow.profile(league.group_id).language), people)


def board(uow: UnitOfWork, league: League) -> pages.Board:
    """What the whole group may know. Of the open day, that is only who has finished."""
    tx = uow.tx
    day = open_day(tx.wall) if league.stopped else league.day
    ended = [each for each in leagues.deals(tx, league.id, day).values() if each]
    finished = [each.person for each in sorted(ended, key=lambda each: each.ended)]
    before = shifted(day, -1)  # it is still open if the league was started just after midnight
    yesterday = day_table(tx, league, before) if is_closed(before, tx.wall) else []
    week = week_table(tx, league, week_of(day))
    people = {*finished, *(row.person for row in yesterday), *(row.person for row in week)}
    names = league_names(uow, league, people)
    return pages.Board(league.day, league.stopped, finished, yesterday, week, names)


def content(uow: UnitOfWork, subject: BoardId | ChampionId, bot: str, photos: bool) -> Content:
    if (league := leagues.read(uow.tx, subject.id)) is None:
        raise Refused(Refusal.STALE)
    reader, room = uow.profile(league.group_id), room_of(league)
    if isinstance(subject, BoardId):
        page = partial(pages.board_page, board(uow, league), reader, bot, uow.tx.wall)
        return Content(pages.board_id(league.day), [Draft(page, False)], room)
    assert league.crowned
    rows = week_table(uow.tx, league, league.crowned)
    names = league_names(uow, league, (row.person for row in rows))
    page = partial(pages.champion_page, league.crowned, rows, names, reader)
    forms = (True, False) if photos and not reader.text_only else (False,)
    drafts = [Draft(partial(page, pictures=each), each) for each in forms]
    return Content(pages.champion_id(league.crowned), drafts, room)
