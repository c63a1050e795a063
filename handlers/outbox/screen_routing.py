"""Where a table is shown: opening a hand, moving it, and coping when a chat goes away."""

from handlers import profiles
from handlers.outbox import cup_screens, messages, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.payloads import Retirement
from handlers.outbox.screens import Screen, ScreenState, SentMessage
from handlers.schema import prompts
from rummy.storage import cups, results, tables
from rummy.storage.transaction import Transaction
from rummy.tables.public import PublicTable


def retire(
    tx: Transaction, table_id: int, at: Destination, shown: SentMessage | None, *, delete: bool
) -> None:
    """Results and standings are never deleted."""
    if shown is None:
        return
    delete = delete and (bool(at.receiver) or not shown.page.startswith(("result", "final")))
    if delete or not shown.bare:
        messages.add(tx, at, Retirement(shown, delete), table_id=table_id)


def show(
    tx: Transaction,
    table_id: int,
    at: Destination,
    shown: SentMessage | None = None,
    *,
    displaced: bool = False,
) -> Screen:
    """Show the table at the bottom of the chat, or in the message `shown`."""
    screen = screens.find(tx, table_id, at) or Screen(table_id, at)
    old = screen.state.shown
    if shown:
        screen.state = ScreenState(shown)
    else:
        screen.state.repost = True
    screen.state.displaced, screen.state.failed = displaced, False
    screens.save(tx, screen)
    screens.refresh(tx, [screen])
    if shown and old and old.id != shown.id:
        retire(tx, table_id, at, old, delete=True)
    return screen


def dismiss(tx: Transaction, table_id: int, person: int, keep: Destination | None = None) -> bool:
    """Take away the person's screens, but for `keep`. True if there was one to take."""
    gone = [s for s in screens.of_audience(tx, table_id, person) if s.destination != keep]
    for screen in gone:
        screens.remove(tx, table_id=table_id, **screen.destination._asdict())
        retire(tx, table_id, screen.destination, screen.state.shown, delete=True)
    return bool(gone)


def displace(tx: Transaction, table_id: int, person: int) -> bool:
    """Move a hand that the group cannot show to the private chat, if the bot may write there."""
    dismiss(tx, table_id, person, keep=Destination(person))
    if reachable := profiles.get(tx, person).reachable:
        show(tx, table_id, Destination(person), displaced=True)
    return reachable


def leave_chat(tx: Transaction, table: PublicTable, at: Destination) -> None:
    """The bot may no longer write there. A group's table goes on in its players' private chats.

    Whoever has no such chat gets a failed screen there, which keeps their clock from running out.
    """
    stranded = set(table.people) if at.is_group and not table.closed else set()
    screens.remove(tx, table_id=table.id, chat=at.chat)
    stranded -= {screen.audience for screen in screens.of_table(tx, table.id)}
    moved = []
    for private in map(Destination, sorted(stranded)):
        if displace(tx, table.id, private.chat):
            moved.append(private)
        else:
            screens.save(
                tx, Screen(table.id, private, state=ScreenState(displaced=True, failed=True))
            )
    messages.forward(tx, table.id, at, moved)


def show_awaited(tx: Transaction, person: int) -> None:
    """They have opened the private chat, so the hands that waited for that can be sent."""
    for id in tables.of_person(tx, person):
        if (screen := screens.find(tx, id, Destination(person))) and screen.awaits_owner:
            show(tx, id, screen.destination, displaced=True)


def reopen(tx: Transaction, table: PublicTable, group: int) -> None:
    """Bring back a table that `leave_chat` took away."""
    if screens.find(tx, table.id, Destination(group)) is None:
        for screen in screens.of_table(tx, table.id):
            if screen.awaits_owner:
                screens.remove(tx, table_id=table.id, **screen.destination._asdict())
        show(tx, table.id, Destination(group))


def move_group(tx: Transaction, old: int, new: int) -> None:
    """The group became a supergroup. Its tables move with it; its messages do not."""
    ids = tables.in_group(tx, old)
    tables.renumber_group(tx, old, new)
    results.renumber_group(tx, old, new)
    cups.renumber_group(tx, old, new)
    if profile := profiles.find(tx, old):
        profiles.erase(tx, old)
        profile.id = new
        profiles.save(tx, profile)
    screens.remove(tx, chat=old)
    tx(prompts.delete().filter_by(chat=old))  # their message ids would now name other messages
    for id in ids:
        show(tx, id, Destination(new))
    if cup := cups.open_in(tx, new):
        cup_screens.refresh(tx, cup, new)
    messages.move_chat(tx, old, new)


def mark_unreachable(tx: Transaction, person: int) -> None:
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
    if shown := screen.state.shown:
        shown.digest, shown.picture = "", shown.picture and "?"
    screens.save(tx, screen)
