"""Posting a group's table, cup or board again, at the bottom of the chat."""

from handlers.commands.request import Request
from handlers.outbox.displays import Subject
from handlers.placement import screens
from handlers.telegram.addresses import Group

REPOST_PAUSE = 30
"""A message is reposted at most once in this many seconds."""


def bring_down(request: Request, subject: Subject) -> bool:
    """Returns False if the message was posted too recently to be posted again."""
    uow, at = request.uow, Group(request.incoming.chat)
    screen = uow.display(subject).at(at)
    if screen is None or (screen.message and screen.message.sent_at < uow.tx.now - REPOST_PAUSE):
        uow.display(subject).group_closed = False
        screens.show(uow, subject, at)
        return True
    uow.redraw(subject, at, in_full=True)  # an edit will reveal whether the message was deleted
    return False
