"""A person's one alert for all the slow tables that wait for them. It is a screen, so it catches up
by edits."""

from handlers.outbox.contexts import slow_turns
from handlers.outbox.displays import Display
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement import screens
from handlers.telegram.addresses import Private
from rummy.tables.quiet_hours import HOUR

_BETWEEN_SOUNDS, _BETWEEN_URGENT_SOUNDS = 4 * HOUR, HOUR
"""An alert that has made a sound, and has not been dealt with, stays silent this long. Otherwise an
opponent who plays four tables in one sitting would make it ring four times."""


def send(uow: UnitOfWork, person: int, *, loud: bool, urgent: bool) -> None:
    """Put the alert at the bottom of the person's chat, in place of any older one."""
    at, pause = Private(person), _BETWEEN_URGENT_SOUNDS if urgent else _BETWEEN_SOUNDS

    def change(display: Display) -> None:
        old = display.at(at)
        has_just_rung = old is not None and uow.tx.now - old.rang_at < pause
        screens.show(uow, display.subject, at, loud=loud and not has_just_rung)

    uow.change_alert(person, change)


def refresh(uow: UnitOfWork, person: int) -> None:
    """Edit the person's alert if they have one, or delete it if nothing waits any more."""
    at = Private(person)

    def change(display: Display) -> None:
        if (screen := display.at(at)) is None:
            return
        if slow_turns(uow.tx, person) and not uow.profile(person).muted:
            uow.redraw(display.subject, at)
        else:
            uow.retire(at, screen.message, delete=True)
            screens.remove(display, at)

    uow.change_alert(person, change)
