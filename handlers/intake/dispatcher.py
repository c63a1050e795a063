"""Handling one update: its handler runs in a transaction, and then the press is answered."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from markupsafe import escape
from telegram import Update

from handlers import commands
from handlers.commands import chats, free_text, inline, opening_hands
from handlers.commands.errors import RequestRefusal
from handlers.commands.refusing import refuse
from handlers.commands.registry import Handler, dispatch, is_command, is_idempotent
from handlers.commands.request import AdminsUnknown, Deferred, Promise, Request, Response, Services
from handlers.i18n.languages import DEFAULT_LANGUAGE
from handlers.i18n.translator import translator_for
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.screens.page import Page
from handlers.support import metrics
from handlers.support.failures import log_error, suppress_and_log
from handlers.support.poller import BackgroundTasks
from handlers.telegram.errors import ApiError, TransientError
from handlers.telegram.incoming import ChatEvent, Incoming, InlineQuery, read
from handlers.telegram.outgoing import Answer
from rummy.moves import IllegalMove
from rummy.storage import idempotency
from rummy.storage.database import Damaged, Unavailable
from rummy.tables.errors import Refused

_ANSWER_TRIES = 3
_MAX_REFUSALS_IN_FLIGHT = 32


class Dispatcher:
    def __init__(self, services: Services) -> None:
        commands.load()
        self._services = services
        self.tasks = BackgroundTasks("answers")
        self.refusals = BackgroundTasks("refusals")

    async def receive(self, update: Update) -> None:
        """Returns once the update is committed. Raises `Unavailable` to get a command again."""
        incoming = read(update, self._services.api.bot.bot)
        if isinstance(incoming, ChatEvent):
            await self._chat_event(incoming)
        elif isinstance(incoming, InlineQuery):
            if self._services.limits.typing.allows(incoming.person):
                self.tasks.start(self._suggest(incoming))
        elif incoming and self._admits(incoming):
            with metrics.UPDATE_SECONDS.time():
                outcome = await self._handle(incoming)
            self.tasks.start(self._finish(incoming, outcome))

    def _admits(self, incoming: Incoming) -> bool:
        limits = self._services.limits
        group_command = incoming.in_group and not incoming.query
        if group_command and not (is_command(incoming.text) or free_text.answers_prompt(incoming)):
            return False  # ordinary conversation, or a command for another bot
        if limits.person.allows(incoming.sender) and (
            not group_command or limits.may_post(incoming.chat, incoming.person)
        ):
            return True
        metrics.UPDATES.labels("too-fast").inc()
        # Answers to a flood must not use up the connections that other people's answers need.
        if incoming.query and len(self.refusals.running) < _MAX_REFUSALS_IN_FLIGHT:
            self.refusals.start(self._finish(incoming, _apology(incoming, RequestRefusal.TOO_FAST)))
        return False

    async def _suggest(self, query: InlineQuery) -> None:
        """Answer an inline query. Every keystroke sends one, so a failure is not worth a retry."""
        api = self._services.api
        with suppress(ApiError, Unavailable):
            suggest = partial(inline.suggest, query, api.bot)
            await api.answer_inline(
                query.id, *await self._services.outbox.db.run(suggest, durable=False)
            )

    async def _chat_event(self, event: ChatEvent) -> None:
        def once(uow: UnitOfWork) -> None:
            if idempotency.first_time(uow.tx, f"update/{event.update}"):
                chats.handle_chat_event(uow, event, self._services.api.bot.username)

        try:
            await self._services.outbox.run(once)
        except Unavailable:
            raise
        except Exception as error:
            log_error("chat event", error)

    async def _handle(self, incoming: Incoming, admins: frozenset[int] | None = None) -> Response:
        handler = dispatch if incoming.query or is_command(incoming.text) else free_text.reply
        try:
            try:
                outcome = await self._transact(
                    incoming, handler, admins, not is_idempotent(incoming)
                )
                metrics.UPDATES.labels("done").inc()
                return outcome
            except (Refused, IllegalMove) as refusal:
                metrics.UPDATES.labels("refused").inc()
                with suppress(Refused):
                    # A refused press is not marked as handled, so a repeat gets its toast again.
                    return await self._transact(
                        incoming, partial(refuse, refusal), once=not incoming.query
                    )
                return None
        except AdminsUnknown:
            return partial(self._ask_for_admins, incoming)
        except Exception as error:
            if isinstance(error, Unavailable):
                self._refund(incoming)
                if not incoming.query:
                    raise  # Telegram will resend the command; a press gets a toast instead
            log_error("update", error)
            is_damage = isinstance(error, Damaged)
            return _apology(incoming, RequestRefusal("damaged" if is_damage else "try-again"))

    def _refund(self, incoming: Incoming) -> None:
        """Give back the rate limit's tokens, since Telegram may deliver the update again."""
        limits = self._services.limits
        limits.person.refund(incoming.sender)
        if incoming.in_group and not incoming.query:
            limits.refund_post(incoming.chat, incoming.person)

    async def _transact(
        self,
        incoming: Incoming,
        handler: Handler,
        admins: frozenset[int] | None = None,
        once: bool = True,
    ) -> Response:
        def run(uow: UnitOfWork) -> Response:
            if once and not idempotency.first_time(uow.tx, f"update/{incoming.update}"):
                return _already_answered
            request = Request(uow, incoming, self._services, admins)
            request.note_visit()
            return opening_hands.with_way_out(request, handler(request))

        return await self._services.outbox.run(run)

    async def _ask_for_admins(self, incoming: Incoming) -> Answer | None:
        try:
            admins = await self._services.api.admins(incoming.chat)
        except ApiError:
            return _apology(incoming, RequestRefusal.TRY_AGAIN)
        outcome = await self._handle(incoming, admins)
        return await outcome() if callable(outcome) else outcome

    async def _finish(self, incoming: Incoming, outcome: Response) -> None:
        answer = await self._run_later(incoming, outcome) if callable(outcome) else outcome
        if incoming.query:
            await self._answer(incoming.query, answer or Answer())
        elif answer and answer.text:  # a command has no toast, so its apology is a message
            page = Page(escape(answer.text))
            await self._transact(incoming, lambda request: request.say(page), once=False)
        if isinstance(answer, Promise):
            await self._finish(replace(incoming, query=None), answer.then)

    async def _answer(self, query: str, answer: Answer) -> None:
        for attempt in range(_ANSWER_TRIES):
            try:
                return await self._services.api.answer(query, answer)
            except TransientError:
                await asyncio.sleep(attempt / 2)
            except ApiError:
                return None  # too late for the toast; nothing else is lost
        return None

    async def _run_later(self, incoming: Incoming, later: Deferred) -> Answer | None:
        with suppress_and_log("update"):
            return await later()
        return _apology(incoming, RequestRefusal.TRY_AGAIN)


async def _already_answered() -> None:
    """The response to a repeated update: an empty answer, in case the first one was lost."""


def _apology(incoming: Incoming, reason: RequestRefusal) -> Answer:
    """A refusal that needs no database."""
    return Answer(translator_for(incoming.language or DEFAULT_LANGUAGE).plain(f"refused-{reason}"))
