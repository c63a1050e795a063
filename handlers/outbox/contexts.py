"""Gathering what a page is built from. Each reader gets their own view of a table and no other."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sqlalchemy import select
from telegram import User

from handlers.outbox import league_contexts
from handlers.outbox.displays import BoardId, ChampionId, CupId, Screen, Subject, WaitingFor
from handlers.outbox.redraw import Content
from handlers.outbox.rendering import Draft
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.screens.context import ScreenContext, page_id, panel_step
from handlers.screens.cup import CupContext, cup_page, cup_page_id
from handlers.screens.current import page_for
from handlers.screens.page import Page, PageId, PageKind
from handlers.screens.plain import plain_cup_page, plain_page
from handlers.screens.waiting import WAITING, waiting_page
from handlers.storage import announcement
from handlers.storage.profiles import Profile
from handlers.storage.schema import inline_messages
from handlers.telegram.addresses import Address, Ephemeral, Group, Inline, chat_of
from rummy.storage import tables
from rummy.storage.transaction import Transaction
from rummy.tables import cup_repository, repository
from rummy.tables.table import Table
from rummy.tables.view import view_table
from rummy.tables.waiting import tables_waiting


def table_context(
    uow: UnitOfWork, table_id: int, at: Address, bot: User, photos: bool
) -> ScreenContext:
    tx, reader = uow.tx, _reader(uow, at)
    table = view_table(uow.table(table_id), at.owner, tx.wall)
    # Only a hand at a slow table, between its owner's turns, pays for a look at their other tables.
    is_free = table.unwatched and table.match and table.match.turn != table.seat
    waiting = at.owner and is_free and tables_waiting(tx, at.owner, besides=table_id)
    return ScreenContext(
        table,
        reader,
        at,
        bot.username or "",
        tx.wall,
        tx.skew,
        pictures=photos and not reader.text_only,
        inline_mode=bool(bot.supports_inline_queries),
        other_table_waits=bool(waiting),
        announcement="" if table.match else announcement.read(tx),
    )


def _reader(uow: UnitOfWork, at: Address) -> Profile:
    if isinstance(at, Inline):
        language = select(inline_messages.c.language).filter_by(message_id=at.message_id)
        return Profile(0, language=uow.tx(language).scalar() or "en", text_only=True)
    reader = uow.profile(at.owner or chat_of(at))
    if isinstance(at, Ephemeral) and reader.follows_group_language:
        return replace(reader, language=uow.profile(at.chat).language)
    return reader


def screen_context(
    uow: UnitOfWork, table_id: int, screen: Screen, bot: User, photos: bool
) -> ScreenContext:
    context = table_context(uow, table_id, screen.address, bot, photos)
    context.panel = screen.panel if screen.step == panel_step(context.table) else ""
    context.displaced = screen.displaced
    if isinstance(screen.address, Ephemeral) and screen.message:
        context.pictures = screen.message.has_photo  # an edit can neither add nor remove a photo
    return context


def drafts(
    context: ScreenContext,
    page: Callable[[ScreenContext], Page],
    plain: Callable[[ScreenContext], Page] = plain_page,
) -> list[Draft]:
    """The page with its picture, then the page in words alone, and then a plain one."""
    in_words = Draft(lambda: page(replace(context, pictures=False)), False)
    with_picture = [Draft(partial(page, context), True)] if context.pictures else []
    return [*with_picture, in_words, Draft(partial(plain, context), False)]


def content(
    uow: UnitOfWork, subject: Subject, screen: Screen, bot: User, photos: bool, can_follow: bool
) -> Content:
    if isinstance(subject, BoardId | ChampionId):
        return league_contexts.content(uow, subject, bot.username or "", photos)
    if isinstance(subject, CupId):
        return _cup_content(uow, subject.id, screen, bot, photos)
    if isinstance(subject, WaitingFor):
        return _waiting_content(uow, subject.id)
    context = screen_context(uow, subject.id, screen, bot, photos)
    table, optional = context.table, False
    # At two seats every turn begins or ends the reader's own, so following costs no extra edit.
    if context.ephemeral and context.waiting and len(table.seats) > 2:
        history = context.view.history
        optional = not history or history[-1].seat != context.seat
        context.shows_table = can_follow
    id = page_id(table)
    if keeps_one_message(context) and id.kind in (PageKind.DEAL, PageKind.RESULT):
        id = PageId(PageKind.DEAL)
        pages = (partial(_with_id, id, page_for), partial(_with_id, id, plain_page))
        return Content(id, drafts(context, *pages), table.room)
    return Content(id, drafts(context, page_for), table.room, optional)


def keeps_one_message(context: ScreenContext) -> bool:
    """A group follows a slow match in one message, and gets each round's result beside it."""
    return isinstance(context.address, Group) and context.table.is_slow


def _with_id(id: PageId, page: Callable[[ScreenContext], Page], context: ScreenContext) -> Page:
    return replace(page(context), id=id)


def slow_turns(tx: Transaction, person: int) -> list[Table]:
    """The slow tables at which the person's clock is running, by nearest deadline."""
    found = repository.load_all(tx, tables.of_person(tx, person))
    waiting = [table for table in found if table.slow_turn_of == person]
    return sorted(waiting, key=lambda table: table.timer.ends if table.timer else 0)


def _waiting_content(uow: UnitOfWork, person: int) -> Content:
    tx = uow.tx
    views = [view_table(table, None, tx.wall) for table in slow_turns(tx, person)]
    page = partial(waiting_page, views, uow.profile(person), tx.wall, tx.skew)
    return Content(WAITING, [Draft(page, False)], None)


def _cup_content(uow: UnitOfWork, id: int, screen: Screen, bot: User, photos: bool) -> Content:
    tx, cup = uow.tx, cup_repository.load(uow.tx, id)
    reader, page = uow.profile(cup.group), cup_page_id(cup)
    playing = {t.id: view_table(t, None, tx.wall) for t in repository.load_all(tx, cup.playing)}
    is_new = not screen.message or screen.message.page != page
    context = CupContext(
        cup, playing, reader, bot.username or "", tx.wall, tx.skew, is_new, announcement.read(tx)
    )
    forms = (True, False) if photos and not reader.text_only else (False,)
    full = [Draft(partial(cup_page, context), with_picture) for with_picture in forms]
    return Content(page, [*full, Draft(partial(plain_cup_page, context), False)], cup.room)
