"""Where a table is shown: opening a hand, moving it, and coping when a chat goes away."""

from dataclasses import dataclass

from handlers import profiles
from handlers.outbox import messages, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.messages import MessageKind
from handlers.outbox.screens import Screen, ScreenState, SentMessage
from rummy.storage import results, tables
from rummy.storage.transaction import Transaction
from rummy.tables import lobby, play
from rummy.tables.repository import editing, load_all
from rummy.tables.table import Actor, Table


@dataclass(frozen=True)
class Retirement:
    shown: SentMessage
    delete: bool
    """Otherwise it stays, without its buttons."""


def retire(
    tx: Transaction,
    table_id: int,
    destination: Destination,
    shown: SentMessage | None,
    *,
    delete: bool,
) -> None:
    """Results and standings are never deleted."""
    if shown is None:
        return
    delete = delete and (
        bool(destination.receiver) or not shown.page.startswith(("result", "final"))
    )
    if delete or not shown.bare:
        messages.add(
            tx, destination, MessageKind.RETIRE, Retirement(shown, delete), table_id=table_id
        )


def show(
    tx: Transaction,
    table_id: int,
    audience: int,
    destination: Destination,
    shown: SentMessage | None = None,
) -> Screen:
    """Show the table to `audience` at the bottom of `destination`, or in the message `shown`."""
    screen = screens.find(tx, table_id, audience) or Screen(table_id, audience, destination)
    old, old_destination = screen.display.shown, screen.destination
    if shown or destination != old_destination:
        screen.destination, screen.display = destination, ScreenState(shown)
    else:
        screen.display.repost = True
    screens.save(tx, screen)
    screens.refresh(tx, [screen])
    reused = old and shown and (old_destination, old.message) == (destination, shown.message)
    if not screen.display.repost and not reused:
        retire(tx, table_id, old_destination, old, delete=True)
    return screen


def dismiss(tx: Transaction, table_id: int, person: int) -> None:
    if screen := screens.find(tx, table_id, person):
        screens.remove(tx, screen)
        retire(tx, table_id, screen.destination, screen.display.shown, delete=True)


def to_private(tx: Transaction, table: Table, people: list[int]) -> list[Destination]:
    """Open a private hand for each of these people whom the bot may write to."""
    reachable = [Destination(person) for person in people if profiles.get(tx, person).reachable]
    for destination in reachable:
        show(tx, table.id, destination.chat, destination)
    return reachable


def move_to_private_chats(tx: Transaction, table: Table, destination: Destination) -> None:
    """The bot may no longer write there. A group's table goes on in its players' private chats."""
    displaced = set(table.people) if destination.is_group and not table.closed else set()
    for screen in screens.of_table(tx, table.id):
        if screen.destination.chat == destination.chat:
            screens.remove(tx, screen)
        else:
            displaced.discard(screen.audience)
    messages.forward(tx, table.id, destination, to_private(tx, table, sorted(displaced)))


def reopen(tx: Transaction, chat: int) -> None:
    """Bring back the group's tables that `move_to_private_chats` took away."""
    for id in tables.in_chat(tx, chat):
        if screens.find(tx, id, chat) is None:
            show(tx, id, chat, Destination(chat))


def member_left(tx: Transaction, chat: int, person: int) -> None:
    """Someone has left the group."""
    for found in load_all(tx, tables.in_chat(tx, chat)):
        if person in found.people:
            with editing(tx, found.id) as table:
                if table.match is None:
                    lobby.leave(table, person)
                    dismiss(tx, table.id, person)
                elif (seat := table.seat_of(person)) is not None:
                    play.step_away(table, seat, Actor.PERSON)


def move_group(tx: Transaction, old: int, new: int) -> None:
    """The group became a supergroup. Its tables move with it; its messages do not."""
    ids = tables.in_chat(tx, old)
    tables.move_chat(tx, old, new)
    results.move_chat(tx, old, new)
    if profile := profiles.find(tx, old):
        profiles.erase(tx, old)
        profile.id = new
        profiles.save(tx, profile)
    screens.remove_chat(tx, old)
    for id in ids:
        show(tx, id, new, Destination(new))
    messages.move_chat(tx, old, new)


def unreachable(tx: Transaction, person: int) -> None:
    """They have blocked the bot, or never wrote to it."""
    if profile := profiles.find(tx, person):
        profile.reachable = False
        profiles.save(tx, profile)


def redraw(tx: Transaction, screen: Screen) -> None:
    """Edit the message even if it should be up to date: an earlier edit may have been lost."""
    invalidate(tx, screen)
    screens.refresh(tx, [screen])


def invalidate(tx: Transaction, screen: Screen) -> None:
    """Forget what the message shows, so that its next edit leaves nothing out."""
    if shown := screen.display.shown:
        shown.digest, shown.picture = "", shown.picture and "?"
    screens.save(tx, screen)
