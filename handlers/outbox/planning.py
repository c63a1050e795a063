"""Choosing what a destination sends next. Planning reads the database, and changes nothing."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy.exc import SQLAlchemyError
from telegram import User

from handlers.i18n.translator import translator_for
from handlers.outbox import contexts, messages, outages, prompts
from handlers.outbox.budget import Budget, Ephemerals
from handlers.outbox.deliveries import (
    Delivery,
    Retire,
    RetireAlert,
    SendAlert,
    SendNews,
    SendReply,
    SendResult,
    Skip,
)
from handlers.outbox.destinations import Destination
from handlers.outbox.displays import Subject, TableId
from handlers.outbox.messages import OutboxMessage
from handlers.outbox.payloads import Reply, Retirement, Standings
from handlers.outbox.redraw import Redraw
from handlers.outbox.rendering import RenderingFailed
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.screens import final, plain, results
from handlers.screens.page import FINAL, PageId, PageKind
from handlers.screens.prompts import Prompt, alert_page, vacated_page
from handlers.support.failures import log_error
from handlers.telegram.addresses import TOPIC, Ephemeral, Group, Private, chat_of
from handlers.telegram.errors import ApiError
from rummy.tables.errors import Refused
from rummy.tables.events import RoundEnded, SeatVacated
from rummy.tables.public import Room


class EphemeralsUnusable(ApiError):
    """The call was not made, because the group's ephemeral messages are off or do not work."""


@dataclass(frozen=True)
class Planner:
    uow: UnitOfWork
    destination: Destination
    budget: Budget
    bot: User
    ephemeral_allowed: bool

    def next_delivery(self) -> Delivery | None:
        """Results and replies go first. Then come new pages, alerts, tidying, and other edits."""
        queued = self._first_message()
        if not self._can_post:
            return self._next_in_slow_mode()
        if queued and not queued.holds(Prompt, Retirement):
            return self._delivery(queued)
        first_edit = None
        for subject in self.destination.stale:
            if (redraw := self._delivery(subject)).urgent:
                return redraw
            first_edit = first_edit or redraw
        return self._delivery(queued) if queued else first_edit

    def _next_in_slow_mode(self) -> Delivery | None:
        """Whatever needs no new message goes first. Of the rest, a vital one stops the clocks."""
        queued = messages.waiting(self.uow.tx, self.destination.address)
        work: list[OutboxMessage | Subject] = [*queued, *self.destination.stale]
        deliveries = map(self._delivery, work)
        return min(deliveries, key=lambda each: (each.posts, not each.vital), default=None)

    @property
    def _can_post(self) -> bool:
        in_group = isinstance(self.destination.address, Group)
        return not in_group or self.budget.no_posts_until <= self.uow.tx.now

    def _room(self, room: Room | None) -> Room | None:
        """In a private chat, a message with no topic of its own goes to the one last used."""
        at = self.destination.address
        if room or not isinstance(at, Private):
            return room
        topic = self.uow.profile(at.person).topic
        return Room(TOPIC, topic) if topic else None

    def _first_message(self) -> OutboxMessage | None:
        destination = self.destination
        if not destination.has_messages:
            return None
        found = messages.waiting(self.uow.tx, destination.address, first_only=True)
        destination.has_messages = bool(found)
        return found[0] if found else None

    def _delivery(self, work: OutboxMessage | Subject) -> Delivery:
        address, now = self.destination.address, self.uow.tx.now
        usable = self.ephemeral_allowed and self.budget.ephemerals(now) != Ephemerals.UNUSABLE
        is_tidying = isinstance(work, OutboxMessage) and work.holds(Retirement)
        if isinstance(address, Ephemeral) and not (usable or is_tidying):
            return Skip(address, work, EphemeralsUnusable())
        try:
            delivery = self._redraw(work) if isinstance(work, Subject) else self._message(work)
        except Refused:  # its table has been erased, or is damaged
            delivery = None
        except SQLAlchemyError:
            raise
        except Exception as error:  # a bug here must not undo the move that is being committed
            log_error("planning a delivery", error)
            return Skip(address, work, RenderingFailed())
        return delivery or Skip(address, work)

    @property
    def _photos(self) -> bool:
        return self.budget.no_photos_until <= self.uow.tx.now

    def _redraw(self, subject: Subject) -> Delivery | None:
        display = self.uow.peek(subject)
        if (screen := display.at(self.destination.address)) is None:
            return None
        can_follow = self.budget.can_follow(self.uow.tx.now)
        content = contexts.content(self.uow, subject, screen, self.bot, self._photos, can_follow)
        room = content.room if isinstance(screen.address, Group) else self._room(None)
        content, shown = content._replace(room=room), self.destination.digests.get(subject)
        return Redraw(display, screen, content, shown, self.uow.tx.now, can_post=self._can_post)

    def _message(self, queued: OutboxMessage) -> Delivery | None:
        """Returns None if the message has nothing left to say."""
        queued = replace(queued, room=self._room(queued.room))
        uow, at = self.uow, queued.address
        payload, table_id = queued.payload(), queued.table_id or 0
        table_context = partial(contexts.table_context, uow, table_id, at, self.bot, self._photos)
        prompt = payload.prompt if isinstance(payload, Reply) else payload
        if isinstance(prompt, Prompt) and not prompts.applies(prompt, uow.table(table_id)):
            return None
        if isinstance(payload, Reply):
            return SendReply(queued, payload, self._photos)
        if isinstance(payload, Retirement):
            if payload.message.page.kind == PageKind.ALERT:
                t = translator_for(uow.profile(chat_of(at)).language)
                return RetireAlert(queued, payload.message.id, t)
            with suppress(Refused):
                return Retire(queued, payload, table_context() if table_id else None)
            return Retire(queued, payload, None)
        context = table_context()
        if isinstance(payload, Prompt):
            if timer := context.table.timer:
                # If the alert was held up, its deadline includes the time that will be given back.
                ends = timer.ends + outages.lost(uow.tx, timer.since, at)
                context.table.timer = replace(timer, ends=ends)
            page = partial(alert_page, prompt=payload)
            fallback = partial(plain.plain_alert, prompt=payload)
            return SendAlert(queued, payload, contexts.drafts(context, page, fallback))
        if isinstance(payload, SeatVacated):
            return SendNews(queued, contexts.drafts(context, partial(vacated_page, news=payload)))
        if isinstance(payload, RoundEnded) and contexts.keeps_one_message(context):
            past = partial(results.kept_page, end=payload)
            in_brief = partial(plain.plain_result, end=payload)
            return SendNews(queued, contexts.drafts(context, past, in_brief))
        if isinstance(payload, Standings):
            id, drafts = FINAL, contexts.drafts(context, final.final_page)
        else:
            id = PageId(PageKind.RESULT, payload.deal)
            result = partial(results.round_page, end=payload)
            drafts = contexts.drafts(context, result, partial(plain.plain_result, end=payload))
        screen = uow.peek(TableId(table_id)).at(at)
        already_shown = screen and screen.message and screen.message.page == id
        return None if already_shown else SendResult(queued, drafts)
