"""Finding one's tables again: /games and /table."""

from handlers.commands.hand import private_hand
from handlers.commands.play import bring_down
from handlers.page import Button, Page, button
from handlers.routes import command
from handlers.screens.scene import seat_name
from handlers.visit import Visit
from handlers.words import plain
from rummy.store import profiles
from rummy.tables.table import Kind, Refused, Status, Table


@command("games", "private")
def games(visit: Visit) -> None:
    words, found = visit.words, _mine(visit)
    new = [button(words.plain("button-play"), "new")]
    text = words.text(words("games" if found else "games-none"))
    visit.say(Page(text, [*([_entry(visit, table)] for table in found), new]))


@command("table")
def table(visit: Visit) -> None:
    came = visit.incoming
    if came.in_group:
        found = sorted(visit.tables_here(), key=lambda each: came.person not in each.people)
    else:
        found = _mine(visit)
    if not found:
        raise Refused("no-match-here")
    (bring_down if came.in_group else private_hand)(visit, found[0].id)


def _mine(visit: Visit) -> list[Table]:
    """Those that wait for the person come first, the most urgent at the top."""
    me = visit.me.id
    playing = [each for each in visit.tables_here() if _state(each, me) != "resigned"]
    return sorted(
        playing,
        key=lambda each: (_state(each, me) != "yours", each.timer.ends if each.timer else 0),
    )


def _state(table: Table, person: int) -> str:
    index = table.seat_of(person) or 0
    seat = table.seats[index]
    if seat.status != Status.HERE:
        return seat.status
    if table.match is None:
        return "lobby"
    waits = table.turn == index or (table.turn is None and not seat.ready)
    return "yours" if waits else "theirs"


def _entry(visit: Visit, table: Table) -> Button:
    words, me = visit.words, visit.me.id
    if table.chat:
        where = words.name(profiles.get(visit.tx, table.chat).name)
    elif table.kind in (Kind.DAILY, Kind.TUTORIAL):
        where = plain(words(f"heading-{table.kind}"))
    else:
        others = [seat_name(words, table, i) for i, s in enumerate(table.seats) if s.person != me]
        where = plain(words.listed(dict.fromkeys(others))) or words.plain("games-no-one")
    state, game = _state(table, me), words(f"button-game-{table.game_name}")
    text = words.plain("games-entry", state=str(state), game=game, where=where)
    return button(text, "hand", table.id, style="primary" if state == "yours" else None)
