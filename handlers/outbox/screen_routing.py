"""Where a table is shown: opening a hand, moving it, and coping when a chat goes away."""

from handlers import profiles
from handlers.outbox import messages, screens
from handlers.outbox.destinations import Destination
from handlers.outbox.payloads import Retirement
from handlers.outbox.screens import Screen, ScreenState, SentMessage
from rummy.storage import results, tables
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
    tx: Transaction, table_id: int, at: Destination, shown: SentMessage | None = None
) -> Screen:
    """Show the table at the bottom of the chat, or in the message `shown`."""
    screen = screens.find(tx, table_id, at.audience) or Screen(table_id, at.audience, at)
    old, was_at = screen.state.shown, screen.destination
    if shown or at != was_at:
        screen.destination, screen.state = at, ScreenState(shown)
    else:
        screen.state.repost = True
    screens.save(tx, screen)
    screens.refresh(tx, [screen])
    reused = old and shown and (was_at, old.id) == (at, shown.id)
    if not screen.state.repost and not reused:
        retire(tx, table_id, was_at, old, delete=True)
    return screen


def dismiss(tx: Transaction, table_id: int, person: int) -> None:
    if screen := screens.find(tx, table_id, person):
        screens.remove(tx, table_id=table_id, audience=person)
        retire(tx, table_id, screen.destination, screen.state.shown, delete=True)


def show_in_private(tx: Transaction, table_id: int, people: list[int]) -> list[Destination]:
    """Open a private hand for each of these people whom the bot may write to."""
    reachable = [Destination(person) for person in people if profiles.get(tx, person).reachable]
    for destination in reachable:
        show(tx, table_id, destination)
    return reachable


def leave_chat(tx: Transaction, table: PublicTable, at: Destination) -> None:
    """The bot may no longer write there. A group's table goes on in its players' private chats."""
    displaced = set(table.people) if at.is_group and not table.closed else set()
    screens.remove(tx, table_id=table.id, chat=at.chat)
    displaced -= {screen.audience for screen in screens.of_table(tx, table.id)}
    messages.forward(tx, table.id, at, show_in_private(tx, table.id, sorted(displaced)))


def reopen(tx: Transaction, group: int) -> None:
    """Bring back the group's tables that `leave_chat` took away."""
    for id in tables.in_group(tx, group):
        if screens.find(tx, id, group) is None:
            show(tx, id, Destination(group))


def move_group(tx: Transaction, old: int, new: int) -> None:
    """The group became a supergroup. Its tables move with it; its messages do not."""
    ids = tables.in_group(tx, old)
    tables.renumber_group(tx, old, new)
    results.renumber_group(tx, old, new)
    if profile := profiles.find(tx, old):
        profiles.erase(tx, old)
        profile.id = new
        profiles.save(tx, profile)
    screens.remove(tx, chat=old)
    for id in ids:
        show(tx, id, Destination(new))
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
