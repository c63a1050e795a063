"""The kinds of delivery. Each is planned in one transaction, sent with no transaction open, and
finished in the next."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from handlers.i18n.translator import Translator
from handlers.outbox import mentions, messages, prompts
from handlers.outbox.destinations import Digest
from handlers.outbox.displays import Screen, SentMessage, SentPrompt, Subject, TableId
from handlers.outbox.messages import OutboxMessage
from handlers.outbox.payloads import Reply, Retirement
from handlers.outbox.rendering import Draft, fits_ephemeral_edit, render
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.screens import results
from handlers.screens.context import ScreenContext
from handlers.screens.page import PageKind
from handlers.screens.prompts import Prompt
from handlers.telegram.addresses import Address, Ephemeral
from handlers.telegram.client import Client
from handlers.telegram.errors import ApiError, PermanentError
from handlers.telegram.outgoing import OutgoingMessage
from rummy.tables.public import FinishedRound, Room

_MENTIONS = Prompt("mentions", 0)


class Delivery(ABC):
    address: Address
    subject: Subject | None
    queued: OutboxMessage | None = None
    """The outbox message that this delivers. A screen's redraw has none."""
    digest: Digest | None = None
    """What the subject's screen shows once this has been sent."""
    urgent = True
    """False for an edit of the same page, which gets only what is left of a group's budget."""
    vital = False
    """Someone could lose a turn if this does not arrive."""
    optional = False
    """It only shows a waiting ephemeral hand other people's turns, so its failure moves no hand."""
    unprompted = False
    """It answers no press, so it counts toward Telegram's limit for all chats together."""
    posts = False
    """It needs a new message, which a group's slow mode may hold up."""
    _posted: tuple[str, Room | None] = ("", None)

    @abstractmethod
    async def send(self, api: Client) -> bool:
        """Returns whether a message was sent or edited, which is what a budget counts."""

    def finish(self, uow: UnitOfWork) -> None:
        """Record that the delivery was made, or given up."""
        text, room = self._posted
        screen_of = None if self.queued else self.subject
        for follow_up in mentions.follow_ups(text):
            uow.post(self.address, Reply(follow_up, follows=screen_of), room=room)
        if self.queued:
            messages.remove(uow.tx, self.queued)

    async def _post(
        self, api: Client, room: Room | None, message: OutgoingMessage, *, loud: bool = False
    ) -> int:
        id = await api.send(self.address, room, message, loud=loud)
        self._posted = message.text, room
        return id


class Skip(Delivery):
    """Work that is not sent: it is out of date, or `error` says why it cannot be.

    Planning holds the destination's lock, so it may change nothing else. Even dropping work has to
    wait for the next transaction, and this carries it there.
    """

    def __init__(
        self, address: Address, work: OutboxMessage | Subject, error: Exception | None = None
    ) -> None:
        self.address, self._error = address, error
        self.queued = work if isinstance(work, OutboxMessage) else None
        self.subject = _table_of(work) if isinstance(work, OutboxMessage) else work
        self.vital = self.queued is None

    async def send(self, api: Client) -> bool:
        if self._error:
            raise self._error
        return False


def _table_of(queued: OutboxMessage) -> TableId | None:
    return TableId(queued.table_id) if queued.table_id else None


def move_screen(uow: UnitOfWork, subject: Subject, screen: Screen, new: SentMessage) -> None:
    """The screen carries on in `new`. An old page that was played stays, without its buttons."""
    old, screen.message = screen.message, new
    uow.display(subject).set_failing(screen.address, False)
    if old and old.id != new.id:
        table_id = subject.id if isinstance(subject, TableId) else None
        delete = old.page == new.page or old.page.kind.is_temporary
        uow.retire(screen.address, old, table_id, delete=delete)
        prompts.delete(uow, subject, lambda sent: sent.prompt == _MENTIONS)


class QueuedDelivery(Delivery):
    queued: OutboxMessage

    def __init__(self, queued: OutboxMessage) -> None:
        self.queued, self.address, self.subject = queued, queued.address, _table_of(queued)


class SendReply(QueuedDelivery):
    def __init__(self, queued: OutboxMessage, reply: Reply, photos: bool) -> None:
        super().__init__(queued)
        self._reply, self._file = reply, queued.file if photos or reply.filename else None
        self.posts = not reply.edit
        self._sent: int | None = None

    async def send(self, api: Client) -> bool:
        reply, to, room = self._reply, self.address, self.queued.room
        outgoing = OutgoingMessage(reply.text, reply.keyboard, self._file, reply.filename)
        too_long = not fits_ephemeral_edit(reply.text)
        if too_long and isinstance(to, Ephemeral) and reply.edit and reply.trigger:
            await api.send_ephemeral(to, room, replace(outgoing, file=None), reply.trigger)
            with suppress(ApiError):
                await api.delete(to, reply.edit)
        elif reply.edit:
            await api.edit(to, reply.edit, outgoing, has_photo=reply.has_photo)
        elif not isinstance(to, Ephemeral):
            self._sent = await self._post(api, room, outgoing, loud=self.queued.loud)
        elif reply.trigger:
            self._sent = await api.send_ephemeral(to, room, outgoing, reply.trigger)
        return True

    def finish(self, uow: UnitOfWork) -> None:
        if self._sent and self._reply.prompt and self.subject:
            sent = SentPrompt(self.address, self._sent, self._reply.prompt)
            prompts.keep(uow, self.subject.id, sent)
        if self._sent and (subject := self._reply.follows):
            uow.display(subject).prompts.append(SentPrompt(self.address, self._sent, _MENTIONS))
        super().finish(uow)


class Retire(QueuedDelivery):
    def __init__(
        self, queued: OutboxMessage, retirement: Retirement, context: ScreenContext | None
    ) -> None:
        super().__init__(queued)
        self._retirement, self._context = retirement, context

    async def send(self, api: Client) -> bool:
        old, context = self._retirement.message, self._context
        if self._retirement.delete:
            with suppress(PermanentError):  # a message over 48 hours old can only lose its buttons
                await api.delete(self.address, old.id)
                return False
        if context and old.page.kind == PageKind.DEAL:
            t = context.translator
            outgoing = OutgoingMessage(t.text(t("hand-retired")))
            await api.edit(self.address, old.id, outgoing, has_photo=old.has_photo)
        elif context and (end := _round_shown(context, old)):
            page = results.kept_page(replace(context, pictures=old.has_photo), end)
            outgoing = OutgoingMessage(page.text, page.keyboard)
            await api.edit(self.address, old.id, outgoing, has_photo=old.has_photo)
        else:
            keyboard = results.kept_buttons(context) if context else []
            await api.set_keyboard(self.address, old.id, keyboard)
        return True


class RetireAlert(QueuedDelivery):
    """A slow turn can outlast the 48 hours in which Telegram lets its alert be deleted."""

    def __init__(self, queued: OutboxMessage, message: int, t: Translator) -> None:
        super().__init__(queued)
        self._message, self._note = message, OutgoingMessage(t.text(t("waiting-retired")))

    async def send(self, api: Client) -> bool:
        with suppress(PermanentError):
            await api.delete(self.address, self._message)
            return False
        await api.edit(self.address, self._message, self._note, has_photo=False)
        return True


def _round_shown(context: ScreenContext, message: SentMessage) -> FinishedRound | None:
    is_result = message.page.kind == PageKind.RESULT
    return results.round_of(context, message.page.number) if is_result else None


class SendResult(QueuedDelivery):
    """A round's result or the standings. The table's screen then carries on in this message."""

    vital = posts = True

    def __init__(self, queued: OutboxMessage, drafts: Sequence[Draft]) -> None:
        super().__init__(queued)
        self._drafts = drafts
        self._sent: SentMessage | None = None

    async def send(self, api: Client) -> bool:
        rendered = await render(self._drafts)
        id = await self._post(api, self.queued.room, rendered.message)
        self._sent, self.digest = rendered.sent_as(id, 0), rendered.digest(id)
        return True

    def finish(self, uow: UnitOfWork) -> None:
        if self._sent and self.subject and (screen := uow.display(self.subject).at(self.address)):
            screen.repost = False
            move_screen(uow, self.subject, screen, replace(self._sent, sent_at=uow.tx.now))
            uow.redraw(self.subject, self.address)  # the table may have moved on since the result
        super().finish(uow)


class SendNews(QueuedDelivery):
    """A message about a table that stays in the chat."""

    unprompted = posts = True

    def __init__(self, queued: OutboxMessage, drafts: Sequence[Draft]) -> None:
        super().__init__(queued)
        self._drafts = drafts
        self._sent: int | None = None

    async def send(self, api: Client) -> bool:
        queued, rendered = self.queued, await render(self._drafts)
        self._sent = await self._post(api, queued.room, rendered.message, loud=queued.loud)
        return True


class SendAlert(SendNews):
    vital = True

    def __init__(self, queued: OutboxMessage, prompt: Prompt, drafts: Sequence[Draft]) -> None:
        super().__init__(queued, drafts)
        self._prompt = prompt

    def finish(self, uow: UnitOfWork) -> None:
        # A rematch offer never goes stale, so it is not tracked for deletion.
        if self._sent and self.subject and self._prompt.about != "rematch":
            prompts.keep(uow, self.subject.id, SentPrompt(self.address, self._sent, self._prompt))
            if not (display := uow.display(self.subject)).at(self.address):
                display.set_failing(self.address, False)  # a screen clears this by being redrawn
        super().finish(uow)
