"""What a handler is given: who asked, the open transaction, and ways to reply."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from handlers.commands.errors import RequestRefusal
from handlers.i18n.languages import written_language
from handlers.i18n.translator import Translator, translator_for
from handlers.outbox import destinations, messages
from handlers.outbox.displays import Display, SentMessage, TableId
from handlers.outbox.payloads import Reply
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.outbox.worker import OutboxWorker
from handlers.placement import publishing, rerouting
from handlers.screens.buttons import next_steps
from handlers.screens.context import ScreenContext
from handlers.screens.page import Page, deep_link
from handlers.screens.prompts import Prompt
from handlers.storage.profiles import Profile
from handlers.support.process_pool import ProcessPool
from handlers.support.rate_limits import Limits
from handlers.telegram.addresses import TOPIC, Ephemeral, Group
from handlers.telegram.client import Client
from handlers.telegram.incoming import Incoming
from handlers.telegram.outgoing import Answer
from rummy.storage import idempotency, tables
from rummy.storage.transaction import Transaction
from rummy.tables import repository
from rummy.tables.days import day_of
from rummy.tables.errors import Refusal, Refused
from rummy.tables.public import Room
from rummy.tables.repository import TableEditor
from rummy.tables.table import Table
from rummy.tables.view import TableView, view_table

T = TypeVar("T")

_MAX_WAITING_REPLIES = 8


@dataclass(frozen=True)
class Services:
    outbox: OutboxWorker
    api: Client
    limits: Limits
    analysis: ProcessPool
    """Hints and reviews have a process of their own, so that they never delay a table."""


Deferred = Callable[[], Awaitable[Answer | None]]
"""Work that needs the network or real computing. It runs after the commit."""


@dataclass(frozen=True)
class Promise(Answer):
    """A toast that says that a slow result will follow. `then` sends it as a message."""

    then: Deferred = field(kw_only=True)


Response = Answer | Deferred | None


class AdminsUnknown(Exception):
    """Raised so that the dispatcher fetches the group's admins and runs the handler again."""


@dataclass
class Request:
    uow: UnitOfWork
    incoming: Incoming
    services: Services
    admins: frozenset[int] | None = None
    replies_alone: bool = field(init=False)
    """Whether replies in a group go to the sender alone, as ephemeral messages."""

    def __post_init__(self) -> None:
        self.replies_alone = self.incoming.ephemeral

    @property
    def tx(self) -> Transaction:
        return self.uow.tx

    @cached_property
    def me(self) -> Profile:
        """The sender's profile. Changes to it are saved, unless the sender is anonymous."""
        person = self.incoming.person
        return Profile(person) if self.incoming.anonymous else self.uow.profile(person)

    @property
    def chat_profile(self) -> Profile:
        """Whose settings this chat follows: the group's, or the person's."""
        incoming = self.incoming
        return self.uow.profile(incoming.chat, self.me.language) if incoming.in_group else self.me

    def note_visit(self) -> None:
        """Bring the person's and the group's profiles up to date with what Telegram just said."""
        incoming, me = self.incoming, self.me
        me.name, me.active_on = incoming.name, day_of(self.tx.wall)
        if not me.chose_language:
            me.language = incoming.language or me.language
            # The language that they type in beats the app's, which is often left in English.
            if written := written_language(incoming.own_words, me.language):
                me.choose_language(written)
        if incoming.in_group:
            self.chat_profile.name, self.chat_profile.active_on = incoming.title, me.active_on
        elif not incoming.inline_message:
            me.topic = incoming.room.id if incoming.room else None
            if not me.reachable:
                me.reachable = True
                rerouting.note_started_bot(self.uow, me.id)

    async def follow_up(self, work: Callable[["Request"], T]) -> T:
        """For deferred work: run `work` on this request again, in a new transaction."""
        incoming, services = self.incoming, self.services
        return await services.outbox.run(lambda uow: work(Request(uow, incoming, services)))

    @property
    def translator(self) -> Translator:
        """The translator for text that only the sender sees, such as a toast."""
        return self._translator(self.chat_profile if self.me.follows_group_language else self.me)

    @property
    def chat_translator(self) -> Translator:
        """The translator for a reply, which everyone in the chat may see."""
        return self.translator if self.replies_alone else self._translator(self.chat_profile)

    def _translator(self, reader: Profile) -> Translator:
        return translator_for(reader.language, self.bot if self.incoming.in_group else "")

    @property
    def bot(self) -> str:
        return self.services.api.bot.username

    @property
    def is_admin(self) -> bool:
        if self.incoming.in_group and self.admins is None:
            raise AdminsUnknown
        return self.me.id in (self.admins or ())

    def require_admin(self) -> None:
        """Telegram marks an anonymous admin's commands, but not their presses."""
        if not (self.incoming.anonymous_admin or self.is_admin):
            raise Refused(RequestRefusal.ADMIN_ONLY)

    @property
    def editor(self) -> TableEditor:
        return publishing.editor(self.uow)

    def view(self, table: Table) -> TableView:
        """What the person may see. It must not go into a message that others can read."""
        return view_table(table, self.me.id, self.tx.wall)

    def context(self, table: Table) -> ScreenContext:
        """For a reply about a table, in words. It holds the person's own view."""
        incoming, tx, me = self.incoming, self.tx, self.me
        at = Ephemeral(incoming.chat, me.id) if incoming.in_group else incoming.chat_address
        is_own = (self.replies_alone or incoming.query) and not me.follows_group_language
        reader = me if is_own else self.chat_profile
        return ScreenContext(
            self.view(table), reader, at, self.bot, tx.wall, tx.skew, pictures=False
        )

    def table(self, id: int) -> Table:
        return self._within_reach(repository.load(self.tx, id))

    @contextmanager
    def editing(self, id: int) -> Iterator[Table]:
        with self.editor.editing(id, self.me.id) as table:
            yield self._within_reach(table)

    def seat_at(self, table: Table) -> int:
        if (seat := table.seat_of(self.me.id)) is None:
            raise Refused(Refusal.NOT_SEATED)
        return seat

    def require_owner(self, whose: int) -> None:
        """For a button that names the person whose question it answers."""
        if whose != self.me.id:
            raise Refused(RequestRefusal.NOT_YOURS)

    def require_own_message(self) -> None:
        """For a button that changes its message, which must not be one that a whole group sees."""
        if self.incoming.in_group and not self.incoming.ephemeral:
            raise Refused(RequestRefusal.NOT_YOURS)

    def covers(self, group: int | None) -> bool:
        """Whether this chat may tell of a table or a cup in `group`. A private chat always may."""
        return group == self.incoming.chat or not self.incoming.in_group

    def tables_here(self) -> list[Table]:
        """The open tables of this topic in a group, or of this person in private. Newest first."""
        incoming, tx = self.incoming, self.tx
        if not incoming.in_group:
            return list(repository.load_all(tx, tables.of_person(tx, incoming.person)))
        found = repository.load_all(tx, tables.in_group(tx, incoming.chat))
        return [table for table in found if self.in_topic(table.room)]

    def in_topic(self, room: Room | None) -> bool:
        """Whether `room` is the sender's forum topic. Comment threads count as the main chat."""
        rooms = (room, self.incoming.room)
        return rooms[0] == rooms[1] or not any(each and each.kind == TOPIC for each in rooms)

    def display(self, table: Table) -> Display:
        return self.uow.display(TableId(table.id))

    def group_can_show_hands(self, table: Table) -> bool:
        # A daily deal belongs to no group, and is played in whichever one its player is in.
        group = self.incoming.chat if table.day and self.incoming.in_group else table.group
        if not group or not self.services.outbox.ephemeral:
            return False
        budget = destinations.read(self.tx, Group(group)).budget
        is_closed = table.group and self.display(table).group_closed
        return not is_closed and budget.can_show_hands(self.tx.now)

    def _within_reach(self, table: Table) -> Table:
        """Refuse a table that is not the sender's or this group's, since data can be forged."""
        if self.incoming.inline_message:  # its table is found by the message, and not by its data
            return table
        here = table.group == self.incoming.chat or (table.day and self.me.id in table.people)
        if not here and (self.incoming.in_group or self.me.id not in table.people):
            raise Refused(Refusal.NOT_SEATED)
        return table

    def charge_group(self) -> None:
        """Count a press that posts in a group against the same rate limit as a command."""
        if not self.services.limits.may_post(self.incoming.chat, self.me.id):
            raise Refused(RequestRefusal.TOO_FAST)

    def toast(self, key: str, **values: int | str) -> Answer:
        return Answer(self.translator.plain(key, **values))

    def to_private(self, *payload: object) -> Answer:
        return Answer(url=deep_link(self.bot, *payload))

    def say(self, page: Page, file: bytes | None = None, filename: str | None = None) -> None:
        """Send a new message. In private, a command's reply with no buttons gets Help and Play."""
        keyboard = page.keyboard
        if not (keyboard or self.incoming.in_group or self.incoming.query):
            keyboard = [next_steps(self.translator)]
        self._reply(Reply(page.text, keyboard, filename=filename), file)

    def answer_presser(self, page: Page) -> None:
        """Answer a press with a new message that, in a group, only the presser sees."""
        if self.incoming.in_group:
            self.charge_group()
            self.replies_alone = True
        self.say(page)

    def ask(self, page: Page, table: Table, about: Prompt) -> None:
        """Send a question about a table. It is deleted once it no longer applies."""
        self._reply(Reply(page.text, page.keyboard, prompt=about), None, table.id)

    def show(self, page: Page, file: bytes | None = None) -> None:
        """Put the page in the message that was pressed, or in a new one after a command."""
        incoming = self.incoming
        edit = incoming.message if incoming.query else None
        self._reply(Reply(page.text, page.keyboard, edit, incoming.has_photo), file)

    def remove_pressed(self) -> None:
        """Delete the pressed message. Forged data cannot delete one that a whole group sees."""
        if self.incoming.in_group and not (self.incoming.ephemeral or self.incoming.genuine):
            raise Refused(Refusal.MALFORMED)
        self.uow.retire(self.incoming.address, SentMessage(self.incoming.message), delete=True)

    def use_once(self, token: str) -> bool:
        """Delete the pressed message. Returns False if its token has been used before."""
        incoming = self.incoming
        self.remove_pressed()
        return idempotency.first_time(self.tx, f"used/{incoming.chat}/{token}")

    def _reply(self, reply: Reply, file: bytes | None, table_id: int | None = None) -> None:
        incoming = self.incoming
        to = (
            Ephemeral(incoming.chat, incoming.person)
            if self.replies_alone
            else incoming.chat_address
        )
        if messages.count_replies(self.tx, to) >= _MAX_WAITING_REPLIES:
            raise Refused(RequestRefusal.TOO_FAST)
        reply = replace(reply, trigger=incoming.trigger if self.replies_alone else None)
        self.uow.post(to, reply, table_id, incoming.room, file)
