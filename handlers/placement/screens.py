"""Opening, moving and removing the screens of a table or a cup."""

from collections.abc import Iterator
from contextlib import contextmanager

from handlers.outbox.displays import CupId, Display, Screen, SentMessage, Subject, TableId
from handlers.outbox.unit_of_work import UnitOfWork
from handlers.placement.hand_location import HandEvent, HandLocation, Player, next_location
from handlers.telegram.addresses import Address, Ephemeral, Group, Private
from rummy.storage import tables
from rummy.tables import cup_repository, repository
from rummy.tables.cup import Cup
from rummy.tables.public import PublicTable
from rummy.tables.waiting import tables_waiting

_MESSAGES_LOST = (HandEvent.PRIVATE_CLOSED, HandEvent.GROUP_UPGRADED)
_DISPLACING = (HandEvent.EPHEMERAL_FAILED, HandEvent.GROUP_CLOSED, HandEvent.STARTED_BOT)


def show(
    uow: UnitOfWork,
    subject: Subject,
    at: Address,
    message: SentMessage | None = None,
    *,
    loud: bool = False,
) -> Screen:
    """Show the subject in `message`, or else in a new message at the bottom of the chat."""
    display = uow.display(subject)
    if (screen := display.at(at)) is None:
        display.screens.append(screen := Screen(at))
    screen.loud = loud or screen.will_ring
    screen.rang_at = uow.tx.now if loud else screen.rang_at
    if message and screen.message and screen.message.id != message.id:
        uow.retire(at, screen.message, delete=True)
    if message:
        screen.message, screen.panel = message, ""
    # Only a message that replaces another counts as unprompted.
    screen.repost, screen.displaced = message is None and screen.message is not None, False
    display.set_failing(at, False)
    uow.redraw(subject, at, in_full=True)
    return screen


def redraw_all(uow: UnitOfWork, subject: Subject) -> None:
    for screen in uow.peek(subject).screens:
        uow.redraw(subject, screen.address)


def drop_next_table(uow: UnitOfWork, table_id: int, person: int) -> None:
    """After a person's last waiting turn, redraw their other private hands without Next table.

    Ephemeral hands are left until they are pressed, since their edits use up the group's budget.
    """
    if not tables_waiting(uow.tx, person, besides=table_id):
        for table in repository.load_all(uow.tx, tables.of_person(uow.tx, person)):
            subject = TableId(table.id)
            if table.id != table_id and table.unwatched and uow.peek(subject).at(Private(person)):
                uow.redraw(subject, Private(person))


def remove(display: Display, at: Address) -> None:
    """Stop updating the screen at this address. Its message stays in the chat."""
    display.screens = [screen for screen in display.screens if screen.address != at]
    display.set_failing(at, False)


@contextmanager
def editing_cup(uow: UnitOfWork, cup_id: int) -> Iterator[Cup]:
    """The bot's way to change a cup, so that its message in the group follows."""
    with cup_repository.editing(uow.tx, cup_id) as cup:
        yield cup
    show_cup(uow, cup_id, cup.group)


def show_cup(uow: UnitOfWork, cup_id: int, group: int) -> None:
    if uow.peek(CupId(cup_id)).at(Group(group)):
        uow.redraw(CupId(cup_id), Group(group))
    else:
        show(uow, CupId(cup_id), Group(group))


def location_of(display: Display, person: int) -> HandLocation:
    kinds = {type(screen.address) for screen in display.owned_by(person)}
    if Private in kinds:
        return HandLocation.BOTH if Ephemeral in kinds else HandLocation.PRIVATE
    if Ephemeral in kinds:
        return HandLocation.GROUP
    return HandLocation.AWAITING_START if person in display.awaiting_start else HandLocation.NOWHERE


def move_hand(uow: UnitOfWork, table: PublicTable, person: int, event: HandEvent) -> HandLocation:
    """Ask `next_location` where the hand goes, and make the person's screens match.

    Only a press can make an ephemeral message, so the caller shows that screen itself.
    """
    subject, profile = TableId(table.id), uow.profile(person)
    display = uow.display(subject)
    player = Player(profile.reachable, profile.private_hands or not table.group)
    new = next_location(location_of(display, person), event, player)
    for screen in display.owned_by(person):
        if not (new.in_private if isinstance(screen.address, Private) else new.in_group):
            remove(display, screen.address)
            if event not in _MESSAGES_LOST:
                uow.retire(screen.address, screen.message, table.id, delete=True)
    is_new = new.in_private and not display.at(Private(person))
    if is_new or (new.in_private and event == HandEvent.EPHEMERAL_FAILED):
        show(uow, subject, Private(person)).displaced = event in _DISPLACING
    display.awaiting_start = [each for each in display.awaiting_start if each != person]
    if event != HandEvent.OPENED_IN_GROUP:
        display.unconfirmed = [each for each in display.unconfirmed if each != person]
    if new == HandLocation.AWAITING_START:
        display.awaiting_start.append(person)
    return new


def show_in_private(uow: UnitOfWork, table: PublicTable, person: int) -> Screen:
    """Put the person's hand at the bottom of their private chat."""
    move_hand(uow, table, person, HandEvent.USED_IN_PRIVATE)
    screen = show(uow, TableId(table.id), Private(person))
    if screen.panel.startswith(("story", "past")):  # they asked for their cards
        screen.panel = ""
    return screen
