"""What a handler is given: who asked, the open transaction, and ways to reply."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from handlers import profiles
from handlers.commands.errors import RequestRefusal
from handlers.i18n.languages import written_language
from handlers.i18n.translator import Translator, translator_for
from handlers.outbox import messages, prompts, publishing, screen_routing
from handlers.outbox.destinations import Destination
from handlers.outbox.payloads import Reply
from handlers.outbox.screens import SentMessage
from handlers.process_pool import ProcessPool
from handlers.profiles import Profile
from handlers.rate_limits import Limits
from handlers.screens.notices import Notice
from handlers.screens.page import Page, deep_link
from handlers.screens.welcome import next_steps
from handlers.telegram.client import Answer, Client
from handlers.telegram.incoming import Incoming
from rummy.storage import idempotency, tables
from rummy.storage.database import Database
from rummy.storage.transaction import Transaction
from rummy.tables import repository
from rummy.tables.days import day_of
from rummy.tables.errors import Refusal, Refused
from rummy.tables.repository import TableEditor
from rummy.tables.table import Table
from rummy.tables.view import TableView, view_table

_MAX_WAITING_REPLIES = 8
_LOAN_SECONDS = 120


@dataclass(frozen=True)
class Services:
    db: Database
    api: Client
    limits: Limits
    analysis: ProcessPool
    """Hints and reviews have a process of their own, so that they never delay a table."""
    ephemeral: bool


Deferred = Callable[[], Awaitable[Answer | None]]
"""Work that needs the network or real computing. It runs after the commit."""


@dataclass(frozen=True)
class Promise(Answer):
    """Says that something is coming. It comes as a message, since a toast cannot wait for long."""

    then: Deferred = field(kw_only=True)


Response = Answer | Deferred | None


class AdminsUnknown(Exception):
    """The dispatcher fetches the group's admins, and runs the handler again."""


@dataclass
class Request:
    tx: Transaction
    incoming: Incoming
    services: Services
    admins: frozenset[int] | None = None
    me: Profile = field(init=False)
    replies_alone: bool = field(init=False)
    """Replies are ephemeral messages, if the server allows."""

    def __post_init__(self) -> None:
        """Bring the person's profile up to date."""
        incoming = self.incoming
        stored = profiles.find(self.tx, incoming.person)
        me = replace(
            stored or Profile(incoming.person), name=incoming.name, active_on=day_of(self.tx.now)
        )
        if not me.chose_language:
            me.language = incoming.language or me.language
            # Writing in a language is choosing it: many Persian speakers run Telegram in English.
            if written := written_language(incoming.own_words, me.language):
                me.language, me.chose_language = written, True
        me.reachable |= not (incoming.in_group or incoming.inline_message)
        if me != stored and not incoming.anonymous:
            profiles.save(self.tx, me)
        if stored and me.reachable and not stored.reachable:
            screen_routing.show_awaited(self.tx, me.id)
        self.me, self.replies_alone = me, incoming.ephemeral
        if incoming.in_group and not (incoming.query and incoming.ephemeral):
            _ = self.chat_profile  # which notes that the group is active

    @cached_property
    def chat_profile(self) -> Profile:
        """Whose settings this chat follows: the group's, or the person's."""
        if not self.incoming.in_group:
            return self.me
        stored = profiles.find(self.tx, self.incoming.chat)
        group = stored or Profile(self.incoming.chat, language=self.me.language)
        latest = self.incoming.title, self.me.active_on
        if (group.name, group.active_on) != latest:
            self.change(group, name=self.incoming.title, active_on=self.me.active_on)
        return group

    @property
    def translator(self) -> Translator:
        """For what only this person sees."""
        chosen = self.me.chose_language or not self.incoming.in_group
        return self._translator(self.me if chosen else self.chat_profile)

    @property
    def chat_translator(self) -> Translator:
        """For a reply, which everyone in the chat may see."""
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

    def lend_admin_rights(self, purpose: str) -> None:
        """An anonymous admin's command proves their rank, but their press comes from an account
        that no list of admins shows. So for a short while, anyone's press counts as theirs."""
        idempotency.renew(self.tx, f"admin/{self.incoming.chat}/{purpose}", _LOAN_SECONDS)

    def acts_as_admin(self, purpose: str) -> bool:
        lent = idempotency.is_remembered(self.tx, f"admin/{self.incoming.chat}/{purpose}")
        return lent or self.is_admin

    @property
    def editor(self) -> TableEditor:
        return publishing.editor(self.tx)

    def view(self, table: Table) -> TableView:
        """What the person may see. It must not go into a message that others can read."""
        return view_table(table, self.me.id, self.tx.now)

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

    def tables_here(self) -> list[Table]:
        """The open tables of this topic in a group, or of this person in private. Newest first."""
        incoming, tx = self.incoming, self.tx
        if not incoming.in_group:
            return list(repository.load_all(tx, tables.of_person(tx, incoming.person)))
        found = repository.load_all(tx, tables.in_group(tx, incoming.chat))
        return [table for table in found if self.in_topic(table.room)]

    def in_topic(self, room: int | None) -> bool:
        """Comments, whose rooms are negative, are in the main feed too."""
        return max(room or 0, 0) == max(self.incoming.topic or 0, 0)

    def _within_reach(self, table: Table) -> Table:
        """A button can name any table. Only one's own, or this group's, may be touched."""
        here = table.group == self.incoming.chat
        if not here and (self.incoming.in_group or self.me.id not in table.people):
            raise Refused(Refusal.NOT_SEATED)
        return table

    def charge_group(self) -> None:
        """A press that may post in a group counts as a command would."""
        if not self.services.limits.may_post(self.incoming.chat, self.me.id):
            raise Refused(RequestRefusal.TOO_FAST)

    def change(self, profile: Profile, **settings: Any) -> None:
        for name, value in settings.items():
            setattr(profile, name, value)
        profiles.save(self.tx, profile)

    def toast(self, key: str, **values: int | str) -> Answer:
        return Answer(self.translator.plain(key, **values))

    def to_private(self, *payload: object) -> Answer:
        return Answer(url=deep_link(self.bot, *payload))

    def say(self, page: Page, file: bytes | None = None, filename: str | None = None) -> None:
        """Send a new message to the chat. What is typed in private always gets a next step."""
        keyboard = page.keyboard
        if not (keyboard or self.incoming.in_group or self.incoming.query):
            keyboard = [next_steps(self.translator)]
        self._reply(Reply(page.text, keyboard, filename=filename), file)

    def ask(self, page: Page, table: Table, about: Notice) -> None:
        """Send a question about a table. It is deleted once it no longer applies."""
        self._reply(Reply(page.text, page.keyboard, prompt=about), None, table.id)

    def show(self, page: Page, file: bytes | None = None) -> None:
        """Put the page in the message that was pressed, or in a new one after a command."""
        incoming = self.incoming
        edit = incoming.message if incoming.query else None
        self._reply(Reply(page.text, page.keyboard, edit, incoming.has_photo), file)

    def remove_pressed(self) -> None:
        """Forged data must not let anyone delete a message that a whole group sees."""
        if self.incoming.in_group and not (self.incoming.ephemeral or self.incoming.genuine):
            raise Refused(Refusal.MALFORMED)
        at, message = self.incoming.destination, self.incoming.message
        prompts.forget(self.tx, **at._asdict(), message=message)
        screen_routing.retire(self.tx, 0, at, SentMessage(message), delete=True)

    def use_once(self, token: str) -> bool:
        """Remove the pressed message. False if it, or a copy that a retry sent, has been used."""
        incoming = self.incoming
        self.remove_pressed()
        name = token or f"{incoming.message}/{incoming.date}"
        return idempotency.first_time(self.tx, f"used/{incoming.chat}/{name}")

    def _reply(self, reply: Reply, file: bytes | None, table_id: int | None = None) -> None:
        incoming = self.incoming
        to = Destination(incoming.chat, incoming.person if self.replies_alone else 0)
        if messages.count_replies(self.tx, to) >= _MAX_WAITING_REPLIES:
            raise Refused(RequestRefusal.TOO_FAST)
        reply = replace(reply, trigger=incoming.trigger if self.replies_alone else None)
        messages.add(self.tx, to, reply, topic=incoming.topic, table_id=table_id, file=file)
