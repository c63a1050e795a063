"""Keeping track of the alerts and questions in a chat, to delete each when it stops applying."""

from collections.abc import Callable

from handlers.outbox.displays import SentMessage, SentPrompt, Subject, TableId
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.screens.prompts import Prompt
from rummy.tables import repository
from rummy.tables.table import Table


def applies(prompt: Prompt, table: Table) -> bool:
    if prompt.about == "hint":  # a hint is for one step, which the public table does not know
        return table.turn is not None and prompt.turn == (table.running.step,)
    return prompt.applies(table)


def keep(uow: UnitOfWork, table_id: int, sent: SentPrompt) -> None:
    """Record a prompt that has just been sent, and delete any that it replaces."""
    display = uow.display(TableId(table_id))  # this locks the table before it is read below
    delete(
        uow,
        display.subject,
        lambda old: old.address == sent.address and sent.prompt.replaces(old.prompt),
    )
    if any(applies(sent.prompt, table) for table in repository.load_all(uow.tx, [table_id])):
        display.prompts.append(sent)
    else:
        uow.retire(sent.address, SentMessage(sent.message), delete=True)


def delete(uow: UnitOfWork, subject: Subject, which: Callable[[SentPrompt], bool]) -> None:
    display = uow.display(subject)
    for sent in [*filter(which, display.prompts)]:
        display.prompts.remove(sent)
        uow.retire(sent.address, SentMessage(sent.message), delete=True)
