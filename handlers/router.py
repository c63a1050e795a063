"""One update, start to end: a transaction, and then the answer."""

import asyncio
from contextlib import suppress
from functools import partial

from markupsafe import escape
from telegram import Update

from handlers import commands, metrics
from handlers.commands import chats, hand
from handlers.failures import contained, report
from handlers.loops.pump import Tasks
from handlers.page import Page
from handlers.routes import Handler, dispatch, is_command
from handlers.telegram.api import Answer
from handlers.telegram.incoming import ChatEvent, Incoming, read
from handlers.telegram.troubles import Passing, Trouble
from handlers.visit import AdminsUnknown, Later, Outcome, Services, Visit
from handlers.words import words_in
from rummy.moves import IllegalMove
from rummy.store import facts
from rummy.store.database import Unavailable
from rummy.store.tx import Tx
from rummy.tables.table import Refused

_ANSWER_TRIES = 3
_MAX_REFUSALS_IN_FLIGHT = 32


class Router:
    def __init__(self, services: Services) -> None:
        commands.load()
        self._services = services
        self.tasks = Tasks("answers")
        self.refusals = Tasks("refusals")

    async def receive(self, update: Update) -> None:
        """Returns once its effect is stored. Raises `Unavailable` to have it sent again."""
        came = read(update, self._services.api.bot.bot)
        if isinstance(came, ChatEvent):
            await self._notice(came)
        elif came and self._admits(came):
            with metrics.UPDATE_SECONDS.time():
                outcome = await self._handle(came)
            self.tasks.start(self._finish(came, outcome))

    def _admits(self, came: Incoming) -> bool:
        limits = self._services.limits
        group_command = came.in_group and not came.query
        if group_command and not is_command(came.text):
            return False  # it may be meant for another bot
        if limits.person.allows(came.chat if came.anonymous else came.person) and (
            not group_command or limits.may_post(came.chat, came.person)
        ):
            return True
        metrics.UPDATES.labels("too-fast").inc()
        # Answers to a flood must not use up the connections that other people's answers need.
        if came.query and len(self.refusals.running) < _MAX_REFUSALS_IN_FLIGHT:
            self.refusals.start(self._finish(came, _apology(came, "too-fast")))
        return False

    async def _notice(self, event: ChatEvent) -> None:
        def once(tx: Tx) -> None:
            if facts.first_time(tx, f"update/{event.update}"):
                chats.notice(tx, event)

        try:
            await self._services.db.run(once)
        except Unavailable:
            raise
        except Exception as error:
            report("chat event", error)

    async def _handle(self, came: Incoming, admins: frozenset[int] | None = None) -> Outcome:
        try:
            try:
                outcome = await self._visit(came, dispatch, admins)
                metrics.UPDATES.labels("done").inc()
                return outcome
            except (Refused, IllegalMove) as refusal:
                metrics.UPDATES.labels("refused").inc()
                with suppress(Refused):
                    # A refused press leaves no mark: sent again, it is judged and toasted again.
                    return await self._visit(came, partial(_refuse, refusal), once=not came.query)
                return None
        except AdminsUnknown:
            return partial(self._ask_for_admins, came)
        except Exception as error:
            if isinstance(error, Unavailable) and not came.query:
                raise  # a command can wait; a press is better told at once
            report("update", error)
            return _apology(came, "try-again")

    async def _visit(
        self,
        came: Incoming,
        handler: Handler,
        admins: frozenset[int] | None = None,
        once: bool = True,
    ) -> Outcome:
        def run(tx: Tx) -> Outcome:
            if once and not facts.first_time(tx, f"update/{came.update}"):
                return _already_answered
            visit = Visit(tx, came, self._services, admins)
            return hand.with_way_out(visit, handler(visit))

        return await self._services.db.run(run)

    async def _ask_for_admins(self, came: Incoming) -> Answer | None:
        try:
            admins = await self._services.api.admins(came.chat)
        except Trouble:
            return _apology(came, "try-again")
        outcome = await self._handle(came, admins)
        return await outcome() if callable(outcome) else outcome

    async def _finish(self, came: Incoming, outcome: Outcome) -> None:
        answer = await self._run_later(came, outcome) if callable(outcome) else outcome
        if came.query:
            await self._answer(came.query, answer or Answer())
        elif answer and answer.text:  # a command has no toast, so its apology is a message
            page = Page(escape(answer.text))
            await self._visit(came, lambda visit: visit.say(page), once=False)

    async def _answer(self, query: str, answer: Answer) -> None:
        for attempt in range(_ANSWER_TRIES):
            try:
                return await self._services.api.answer(query, answer)
            except Passing:
                await asyncio.sleep(attempt / 2)
            except Trouble:
                return None  # too late for the toast; nothing else is lost
        return None

    async def _run_later(self, came: Incoming, later: Later) -> Answer | None:
        with contained("update"):
            return await later()
        return _apology(came, "try-again")


async def _already_answered() -> None:
    """Telegram sent the update again. Its first answer may have been lost, so it gets another."""


def _apology(came: Incoming, reason: str) -> Answer:
    """A refusal that needs no database."""
    return Answer(words_in(came.language).plain(f"refused-{reason}"))


def _refuse(refusal: Refused | IllegalMove, visit: Visit) -> Outcome:
    if isinstance(refusal, IllegalMove):
        reason, details = refusal.rule, {}
    else:
        reason, details = refusal.reason, refusal.details
    if not visit.incoming.query:
        words = visit.aloud
        visit.say(Page(words.text(words(f"refused-{reason}", **details))))
        return None
    hand.redraw_if_stale(visit, reason)
    return visit.toast(f"refused-{reason}", **details)
