"""Where a table is shown: opening a hand, moving it, and coping when a chat goes away."""

from dataclasses import dataclass

from rummy.store import notes, profiles, results, screens, tables
from rummy.store.lanes import Lane
from rummy.store.notes import Say
from rummy.store.screens import Display, Screen, Shown
from rummy.store.tx import Tx
from rummy.tables import lobby, play
from rummy.tables.keeping import editing, load_all
from rummy.tables.table import Actor, Table


@dataclass(frozen=True)
class Retired:
    shown: Shown
    delete: bool
    """Otherwise it stays, without its buttons."""


def retire(tx: Tx, table_id: int, lane: Lane, shown: Shown | None, *, delete: bool) -> None:
    """Results and standings are never deleted."""
    if shown is None:
        return
    delete = delete and (bool(lane.receiver) or not shown.page.startswith(("result", "final")))
    if delete or not shown.bare:
        notes.add(tx, lane, Say.RETIRE, Retired(shown, delete), table_id=table_id)


def show(tx: Tx, table_id: int, audience: int, lane: Lane, shown: Shown | None = None) -> Screen:
    """Show the table to `audience` at the bottom of `lane`, or in the message `shown`."""
    screen = screens.find(tx, table_id, audience) or Screen(table_id, audience, lane)
    old, old_lane = screen.display.shown, screen.lane
    if shown or lane != old_lane:
        screen.lane, screen.display = lane, Display(shown)
    else:
        screen.display.repost = True
    screens.save(tx, screen)
    screens.refresh(tx, [screen])
    reused = old and shown and (old_lane, old.message) == (lane, shown.message)
    if not screen.display.repost and not reused:
        retire(tx, table_id, old_lane, old, delete=True)
    return screen


def dismiss(tx: Tx, table_id: int, person: int) -> None:
    if screen := screens.find(tx, table_id, person):
        screens.remove(tx, screen)
        retire(tx, table_id, screen.lane, screen.display.shown, delete=True)


def to_private(tx: Tx, table: Table, people: list[int]) -> list[Lane]:
    """Open a private hand for each of these people whom the bot may write to."""
    reachable = [Lane(person) for person in people if profiles.get(tx, person).reachable]
    for lane in reachable:
        show(tx, table.id, lane.chat, lane)
    return reachable


def shut_out(tx: Tx, table: Table, lane: Lane) -> None:
    """The bot may no longer write there. A group's table goes on in its players' private chats."""
    displaced = set(table.people) if lane.is_group and not table.closed else set()
    for screen in screens.of_table(tx, table.id):
        if screen.lane.chat == lane.chat:
            screens.remove(tx, screen)
        else:
            displaced.discard(screen.audience)
    notes.forward(tx, table.id, lane, to_private(tx, table, sorted(displaced)))


def reopen(tx: Tx, chat: int) -> None:
    """Bring back the group's tables that `shut_out` took away."""
    for id in tables.in_chat(tx, chat):
        if screens.find(tx, id, chat) is None:
            show(tx, id, chat, Lane(chat))


def walk_out(tx: Tx, chat: int, person: int) -> None:
    """Someone has left the group."""
    for found in load_all(tx, tables.in_chat(tx, chat)):
        if person in found.people:
            with editing(tx, found.id) as table:
                if table.match is None:
                    lobby.leave(table, person)
                    dismiss(tx, table.id, person)
                elif (seat := table.seat_of(person)) is not None:
                    play.step_away(table, seat, Actor.PERSON)


def move_group(tx: Tx, old: int, new: int) -> None:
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
        show(tx, id, new, Lane(new))
    notes.move_chat(tx, old, new)


def unreachable(tx: Tx, person: int) -> None:
    """They have blocked the bot, or never wrote to it."""
    if profile := profiles.find(tx, person):
        profile.reachable = False
        profiles.save(tx, profile)


def redraw(tx: Tx, screen: Screen) -> None:
    """Edit the message even if it should be up to date: an earlier edit may have been lost."""
    doubt(tx, screen)
    screens.refresh(tx, [screen])


def doubt(tx: Tx, screen: Screen) -> None:
    """Forget what the message shows, so that its next edit leaves nothing out."""
    if shown := screen.display.shown:
        shown.digest, shown.picture = "", shown.picture and "?"
    screens.save(tx, screen)
