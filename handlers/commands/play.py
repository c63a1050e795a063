"""Opening tables: /play, an invitation, /find and Rematch."""

from handlers.routes import command, press
from handlers.screens.setup import read_choice, setup_page
from handlers.telegram.api import Answer
from handlers.visit import Visit
from rummy.players import Level
from rummy.store import screens, tables
from rummy.store.lanes import Lane
from rummy.tables import opening, places
from rummy.tables.table import Refused

REPOST_PAUSE = 30
"""A group's table comes back to the bottom of the chat at most once in this many seconds."""


@command("play")
@press("new")
def play(visit: Visit) -> None:
    tx, came = visit.tx, visit.incoming
    if not came.in_group:
        visit.say(setup_page(visit.words, visit.me.choice, len(tables.of_person(tx, came.person))))
        return
    for table in visit.tables_here():
        if not table.match and not table.full:
            bring_down(visit, table.id)  # one open lobby is enough
            return
    if came.query:
        _charge_group(visit)
    host = None if came.anonymous else visit.me
    opening.in_group(tx, host, visit.here.choice, came.chat, came.topic)


def _charge_group(visit: Visit) -> None:
    """A press that posts a new table counts as a command would."""
    if not visit.services.limits.may_post(visit.incoming.chat, visit.me.id):
        raise Refused("too-fast")


def bring_down(visit: Visit, table_id: int) -> None:
    chat = visit.incoming.chat
    screen = screens.find(visit.tx, table_id, chat)
    if screen is None or (
        screen.display.shown and screen.display.shown.at < visit.tx.now - REPOST_PAUSE
    ):
        places.show(visit.tx, table_id, chat, Lane(chat))
    else:  # an edit finds out if the message has been deleted
        places.redraw(visit.tx, screen)


@press("set", "private")
def choose(visit: Visit, game: str, options: str, seats: int, level: Level, pace: int) -> None:
    visit.change(visit.me, choice=read_choice(game, options, seats, level, pace))
    visit.show(
        setup_page(visit.words, visit.me.choice, len(tables.of_person(visit.tx, visit.me.id)))
    )


@press("go", "private")
def start(visit: Visit, game: str, options: str, seats: int, level: Level, pace: int) -> None:
    visit.change(visit.me, choice=read_choice(game, options, seats, level, pace))
    opening.solo(visit.tx, visit.me, visit.me.choice)
    visit.use_once()


@press("invite", "private")
def invite(visit: Visit, game: str, options: str, seats: int, level: Level, pace: int) -> None:
    opening.by_invitation(visit.tx, visit.me, read_choice(game, options, seats, level, pace))
    visit.use_once()


@command("find", "private")
def find(visit: Visit) -> None:
    """Strangers play the main game, so that there is one queue and the wait is short."""
    opening.with_stranger(visit.tx, visit.me, "rummy")


@press("again")
def rematch(visit: Visit, table_id: int) -> Answer | None:
    came = visit.incoming
    table = opening.rematch(visit.tx, table_id, visit.me, came.chat)
    if came.in_group and len(table.people) == 1:
        _charge_group(visit)
    return None if table.match else visit.toast("rematch-waiting")
