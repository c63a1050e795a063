"""The live check's script: it tries each assumption on Telegram, and asks what the operator saw.

It makes its calls itself, since the outbox would hide the very refusals and limits that it looks
for. It takes no updates: the running bot passes the operator's taps on through the database.
"""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from handlers.i18n.languages import DEFAULT_LANGUAGE
from handlers.i18n.translator import translator_for
from handlers.outbox.budget import GROUP_LIMIT, SLOW_CALL, WINDOW
from handlers.screens import live_check as screens
from handlers.screens.live_check import Findings, Outcome, Probe
from handlers.screens.page import deep_link
from handlers.storage import live_check as mailbox
from handlers.telegram.addresses import Address, Ephemeral, Group, Private
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, ChatUnavailable, TransientError
from handlers.telegram.outgoing import OutgoingMessage
from rummy.storage.database import Database
from rummy.storage.transaction import Transaction
from rummy.tables.public import Room

T = TypeVar("T")
Sleep = Callable[[float], Awaitable[object]]

PATIENCE = 600
"""Seconds that the link, and each question, wait for the operator."""
_POLL = 0.25
_TRIES = 3
_PRIVATE_EDITS = 15
_GROUP_EDITS = GROUP_LIMIT + 5


class _Unanswered(Exception):
    """The operator has left, or has started another check."""


class LiveCheck:
    def __init__(self, db: Database, api: Client, sleep: Sleep = asyncio.sleep) -> None:
        self._db, self._api, self._sleep = db, api, sleep
        self._t = translator_for(DEFAULT_LANGUAGE)
        self._token = ""
        self._operator = 0
        self._home: tuple[Address, Room | None] = (Private(0), None)
        self._place: tuple[Address, Room | None] = self._home
        """Where the questions are asked."""
        self.findings = Findings()

    async def run(self, show_link: Callable[[str], None]) -> None:
        """Fill `findings`, and send the verdict to the operator's chat if it can be reached."""
        try:
            with suppress(_Unanswered):
                show_link(deep_link(self._api.bot.username, "live", await self._new_question()))
                opened = await self._reply()
                self._operator, self.findings.ephemeral_on = opened.person, opened.ephemeral_on
                self._home = self._place = Private(opened.person), _room(opened)
                await self._walk_through()
        finally:
            await self._db.run(partial(mailbox.withdraw, token=self._token))
        if self._operator:
            await self._db.run(self._keep_findings)
            self._place = self._home
            with suppress(ApiError):
                await self._send(OutgoingMessage(screens.report(self._t, self.findings)), loud=True)

    async def _walk_through(self) -> None:
        with self._trying(Probe.MESSAGE):
            self._t = translator_for((await self._ask(screens.introduction)).choice)
            self._found(Probe.MESSAGE, Outcome.YES)
        if not self._holds(Probe.MESSAGE):
            return
        await self._try_picture()
        await self._ask_about(Probe.COLOURS)
        when = screens.countdown(self._t, self._db.clock.wall())
        await self._ask_about(Probe.COUNTDOWN, when=when)
        await self._try_silence()
        try:
            if await self._move_to_group():
                await self._try_ephemeral()
        except ApiError as error:  # an ordinary message failed, and not an ephemeral one
            self._found(Probe.SENT, Outcome.UNSURE, str(error))
        self.findings.finished = True

    # The private chat.

    async def _try_picture(self) -> None:
        chat = Private(self._operator)
        with self._trying(Probe.PICTURE):
            picture = await self._send(screens.card_backs(self._t))
            await self._sleep(3)
            await self._edit(chat, picture, screens.card_faces(self._t))
            await self._ask_about(Probe.PICTURE)
            with self._trying(Probe.SPEED):
                await self._try_burst(Probe.SPEED, chat, picture, _PRIVATE_EDITS)

    async def _try_silence(self) -> None:
        """The question is the loud message, which shows that the phone can make a sound at all."""
        with self._trying(Probe.SILENCE):
            await self._choose("leave", ["go"])
            await self._sleep(10)
            await self._send(screens.note(self._t, "silent"))
            await self._sleep(5)
            heard = await self._choose(Probe.SILENCE, list(Outcome), loud=True)
            self._found(Probe.SILENCE, Outcome(heard))

    # The group.

    async def _move_to_group(self) -> bool:
        """A group with an open table is turned down, since the last probe may use up its limit."""
        offer = partial(screens.group_offer, self._t, self._api.bot.username)
        reply = await self._ask(partial(offer, after_busy=False))
        while reply.choice == "busy":
            with suppress(ApiError):  # the operator is looking at the group
                busy = screens.note(self._t, "busy-here")
                await self._api.send(Group(reply.chat), _room(reply), busy, loud=False)
            reply = await self._ask(partial(offer, after_busy=True), loud=True)
        if reply.chat < 0:
            self._place = Group(reply.chat), _room(reply)
        return reply.chat < 0

    async def _try_ephemeral(self) -> None:
        shown = await self._ask(partial(screens.ephemeral_offer, self._t))
        to = Ephemeral(shown.chat, self._operator)
        if shown.choice == "public":
            self._found(Probe.SENT, Outcome.YES)
            self._found(Probe.SECRET, Outcome.NO)
        elif not shown.message:
            self._found(Probe.SENT, Outcome(shown.choice), shown.error)
        else:
            await self._try_upload(to, shown.message)
        if self._holds(Probe.UPLOAD):
            await self._ask_about(Probe.SECRET, unsure=True)
            await self._try_late_edit(to, shown.message)
        with suppress(ApiError):  # sent now, because the group may take no more after the burst
            await self._send(screens.note(self._t, "group-done"))
        if self._holds(Probe.LATE_EDIT):
            with self._trying(Probe.UNCOUNTED):
                await self._try_burst(Probe.UNCOUNTED, to, shown.message, _GROUP_EDITS)
        if shown.message:
            await self._delete(to, shown.message)

    async def _try_upload(self, to: Ephemeral, message: int) -> None:
        with self._trying(Probe.UPLOAD):
            await self._edit(to, message, screens.card_faces(self._t))
        seen = await self._choose(Probe.SENT, ["yes", "backs", "no"])
        self._found(Probe.SENT, Outcome.NO if seen == "no" else Outcome.YES)
        if seen != "no" and Probe.UPLOAD not in self.findings.outcomes:
            self._found(Probe.UPLOAD, Outcome.YES if seen == "yes" else Outcome.NO)

    async def _try_late_edit(self, to: Ephemeral, message: int) -> None:
        """The minute's wait also empties the group's limit, ready for the burst."""
        with self._trying(Probe.LATE_EDIT):
            notice = await self._send(screens.note(self._t, "wait"))
            await self._sleep(WINDOW)
            await self._delete(Group(to.chat), notice)
            await self._edit(to, message, screens.card_faces(self._t, "late"))
            await self._ask_about(Probe.LATE_EDIT)

    async def _try_burst(self, probe: Probe, at: Address, message: int, edits: int) -> None:
        """Edit with no pause. A limit shows as a 429, or as calls that Telegram holds back.

        One slow call may be the network's fault, so it settles nothing.
        """
        slow_calls = 0
        for number in range(1, edits + 1):
            started = self._db.clock()
            post = screens.note(self._t, "edit", n=number, total=edits)
            try:
                await self._api.edit(at, message, post, has_photo=True)
            except TransientError as error:
                if not error.retry_after:
                    raise
                self._found(probe, Outcome.NO, f"429: retry after {error.retry_after:.0f}")
                return
            slow_calls += self._db.clock() - started >= SLOW_CALL
        self._found(probe, {0: Outcome.YES, 1: Outcome.UNSURE}.get(slow_calls, Outcome.NO))

    # Findings.

    def _found(self, probe: Probe, outcome: Outcome, error: str = "") -> None:
        self.findings.outcomes[probe] = outcome
        if re.fullmatch(r"[A-Za-z]+(_[a-z]+)+", error):  # the library lowers Telegram's codes
            error = error.upper()
        if error:
            self.findings.notes[probe] = error

    def _keep_findings(self, tx: Transaction) -> None:
        """They are kept for `rummy-bot report`. A long number in an error might be an id."""
        outcomes, notes = self.findings.outcomes, self.findings.notes
        rows: list[tuple[str, str, str]] = [
            (each, outcomes.get(each, Outcome.UNSURE), re.sub(r"\d{4,}", "N", notes.get(each, "")))
            for each in Probe
        ]
        mailbox.keep_findings(tx, self.findings.verdict, rows)

    def _holds(self, probe: Probe) -> bool:
        return probe in self.findings.having(Outcome.YES)

    @contextmanager
    def _trying(self, probe: Probe) -> Iterator[None]:
        """A call that fails ends this probe, and the check goes on to the next."""
        try:
            yield
        except ApiError as error:
            self._found(probe, screens.outcome_of(error), str(error))
            self.findings.cut_short.add(probe)

    # Questions.

    async def _ask_about(self, probe: Probe, *, unsure: bool = False, **values: str) -> None:
        choices = ["yes", "no", "unsure"] if unsure else ["yes", "no"]
        with self._trying(probe):
            self._found(probe, Outcome(await self._choose(probe, choices, loud=False, **values)))

    async def _choose(
        self, key: str, choices: list[str], *, loud: bool = False, **values: str
    ) -> str:
        reply = await self._ask(
            lambda token: screens.question(self._t, key, token, choices, **values), loud=loud
        )
        return reply.choice

    async def _ask(
        self, question: Callable[[str], OutgoingMessage], *, loud: bool = False
    ) -> mailbox.Reply:
        message = await self._send(question(await self._new_question()), loud=loud)
        try:
            return await self._reply()
        finally:
            await self._delete(self._place[0], message)

    async def _new_question(self) -> str:
        last, token = self._token, secrets.token_hex(8)

        def store(tx: Transaction) -> None:
            if last and not mailbox.is_latest(tx, last):
                raise _Unanswered
            mailbox.ask(tx, mailbox.Question(token, self._operator or None, tx.now + PATIENCE))

        await self._db.run(store, durable=False)
        self._token = token
        return token

    async def _reply(self) -> mailbox.Reply:
        def read(tx: Transaction) -> mailbox.Reply | None:
            if not mailbox.question(tx, self._token):
                raise _Unanswered
            return mailbox.reply_to(tx, self._token)

        while not (reply := await self._db.run(read, durable=False)):
            await self._sleep(_POLL)
        return reply

    # Calls.

    async def _send(self, post: OutgoingMessage, *, loud: bool = False) -> int:
        try:
            return await self._patiently(partial(self._api.send, *self._place, post, loud=loud))
        except ApiError as error:
            if isinstance(self._place[0], Group):  # the group's own rules may be the cause
                raise ChatUnavailable(str(error)) from None
            raise

    async def _edit(self, at: Address, message: int, post: OutgoingMessage) -> None:
        await self._patiently(partial(self._api.edit, at, message, post, has_photo=True))

    async def _delete(self, at: Address, message: int) -> None:
        with suppress(ApiError):
            await self._api.delete(at, message)

    async def _patiently(self, call: Callable[[], Awaitable[T]]) -> T:
        for _ in range(_TRIES - 1):
            try:
                return await call()
            except TransientError as error:
                await self._sleep(error.retry_after or 1)
        return await call()


def _room(reply: mailbox.Reply) -> Room | None:
    return Room(*reply.room) if reply.room else None
