"""Choosing a destination's next delivery: its outbox messages in order, and then its screens."""

from contextlib import suppress
from functools import partial

from telegram import User

from handlers import announcement, profiles
from handlers.outbox import (
    cup_screens,
    deliveries,
    inline_messages,
    messages,
    prompts,
    publishing,
    reach,
    screen_routing,
    screens,
)
from handlers.outbox.deliveries import Delivery
from handlers.outbox.destinations import Destination
from handlers.outbox.messages import OutboxMessage
from handlers.outbox.payloads import Reply, Retirement
from handlers.outbox.redraw import Redraw, RedrawInline, Subject
from handlers.outbox.screens import Screen
from handlers.screens.context import ScreenContext, page_key, panel_step
from handlers.screens.cup import CupContext, cup_page, cup_page_key
from handlers.screens.current import page_for
from handlers.screens.inline import inline_page
from handlers.screens.notices import Notice
from rummy.storage.transaction import Transaction
from rummy.tables import cup_repository, repository
from rummy.tables.errors import Refusal, Refused
from rummy.tables.view import view_table

Work = OutboxMessage | Screen


def next_work(tx: Transaction, at: Destination) -> Work | None:
    message = messages.first(tx, at)
    if message and not message.holds(Notice, Retirement):
        return message
    stale = screens.stale(tx, at)
    if message:  # a new page goes before the tidying of the old, and above its "your turn"
        return next((screen for screen in stale if _has_new_page(tx, screen)), message)
    if len(stale) > 1:  # tables that share a group take turns, and a new page goes first
        stale.sort(key=lambda screen: (not _has_new_page(tx, screen), screen.state.drawn_at))
    return next(iter(stale), None)


def _has_new_page(tx: Transaction, screen: Screen) -> bool:
    shown = screen.state.shown
    if screen.table_id < 0:
        cup = cup_repository.load(tx, cup_screens.key(screen.table_id))
        return not shown or shown.page != cup_page_key(cup)
    return any(
        not shown or shown.page != page_key(view_table(table, None, tx.now))
        for table in repository.load_all(tx, [screen.table_id])
    )


def is_unprompted(work: Work) -> bool:
    return work.holds(Notice) if isinstance(work, OutboxMessage) else work.state.repost


def screen_context(tx: Transaction, work: Work, bot: User, photos: bool) -> ScreenContext:
    """The table as those who read at the work's destination may see it, and no one else."""
    audience = work.destination.audience
    table = view_table(repository.load(tx, work.table_id or 0), audience, tx.now)
    reader = profiles.get(tx, audience)
    if work.destination.receiver and not reader.chose_language:
        reader.language = profiles.get(tx, work.destination.chat).language
    state = work.state if isinstance(work, Screen) else None
    return ScreenContext(
        table,
        reader,
        bot.username or "",
        tx.now,
        pictures=photos and not reader.text_only,
        ephemeral=bool(work.destination.receiver),
        panel=state.panel if state and state.step == panel_step(table) else "",
        displaced=bool(state and state.displaced),
        inline_mode=bool(bot.supports_inline_queries),
        announcement="" if table.match else announcement.read(tx),
    )


def _redraw(tx: Transaction, screen: Screen, bot: User, photos: bool) -> Redraw:
    at = screen.destination
    if screen.table_id < 0:
        return Redraw(screen, _cup_subject(tx, screen, bot, photos))
    context = screen_context(tx, screen, bot, photos)
    table = context.table
    page = partial(inline_page if at.is_inline else page_for, context)
    subject = Subject(page, page_key(table), context.pictures, table.room, tx.now)
    if at.is_inline:
        return RedrawInline(screen, subject, inline_messages.message_id(tx, at))
    if table.cup and context.public:  # this screen is only where its players are called
        raise Refused(Refusal.CUP_TABLE)
    return Redraw(screen, subject)


def _cup_subject(tx: Transaction, screen: Screen, bot: User, photos: bool) -> Subject:
    cup = cup_repository.load(tx, cup_screens.key(screen.table_id))
    reader = profiles.get(tx, cup.group)
    playing = repository.load_all(tx, cup.playing)
    views = {table.id: view_table(table, None, tx.now) for table in playing}
    is_new = _has_new_page(tx, screen)
    context = CupContext(
        cup, views, reader, bot.username or "", tx.now, is_new, announcement.read(tx)
    )
    pictures = photos and not reader.text_only
    return Subject(partial(cup_page, context), cup_page_key(cup), pictures, cup.room, tx.now)


def delivery_for(tx: Transaction, work: Work, bot: User, photos: bool) -> Delivery:
    """Raises `Refused` if the table is gone or the work overtaken, and `UnreadableDocument`."""
    if isinstance(work, Screen):
        return _redraw(tx, work, bot, photos)
    payload = work.payload()
    if isinstance(payload, Reply):
        prompt = payload.prompt
        if prompt and not prompts.applies(prompt, repository.load(tx, work.table_id or 0)):
            raise Refused(Refusal.STALE)
        return deliveries.SendReply(work, payload, photos)
    if isinstance(payload, Retirement):
        with suppress(Refused):
            return deliveries.Retire(work, payload, screen_context(tx, work, bot, photos))
        return deliveries.Retire(work, payload, None)
    context = screen_context(tx, work, bot, photos)
    if isinstance(payload, Notice):
        if not payload.applies(table := repository.load(tx, context.table.id)):
            raise Refused(Refusal.STALE)
        if context.table.timer:  # a call that was held up names the time that its player is owed
            context.table.timer.ends += reach.assess(tx, table)[0]
        return deliveries.SendNotice(work, payload, context)
    screen = screens.find(tx, context.table.id, work.destination)
    return deliveries.SendResult(work, payload, context, screen.state.shown if screen else None)


def drop(tx: Transaction, work: Work) -> None:
    if isinstance(work, OutboxMessage):
        messages.remove(tx, work)
    else:
        screens.save(tx, work, stale=False)


def evict(tx: Transaction, work: Work) -> bool:
    """Ephemeral messages cannot be used, so a hand moves to its owner's private chat.

    False for the one thing that is still done: deleting the old message.
    """
    if isinstance(work, OutboxMessage):
        if work.holds(Retirement):
            return False
        reply = work.payload()
        is_new = isinstance(reply, Reply) and not reply.edit
        (messages.make_public if is_new else messages.remove)(tx, work)
        return True
    person = work.audience
    table = next(repository.load_all(tx, [work.table_id]), None)
    if table is None or table.closed:
        screen_routing.dismiss(tx, work.table_id, person, keep=Destination(person))
    elif not screen_routing.displace(tx, table.id, person):
        reach.allow_time_to_arrive(tx, table, person)
        publishing.call(tx, table, Notice("private", person))
    return True
