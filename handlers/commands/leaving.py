"""Stepping away, coming back, resigning, and ending a match early."""

from handlers.commands.hand import set_panel
from handlers.page import Page, button
from handlers.routes import command, press
from handlers.screens.scene import Scene
from handlers.telegram.api import Answer
from handlers.visit import Visit
from handlers.words import lines
from rummy.tables import play
from rummy.tables.table import Actor, Refused, Status, Table


@press("away")
def step_away(visit: Visit, table_id: int) -> None:
    with visit.editing(table_id) as table:
        play.step_away(table, play.own_seat(table, visit.me.id), Actor.PERSON)
        set_panel(visit, table, "")


@press("back")
def come_back(visit: Visit, table_id: int) -> Answer:
    with visit.editing(table_id) as table:
        play.come_back(table, visit.me.id)
    return visit.toast("welcome-back")


@command("resign")
def ask_resign(visit: Visit) -> None:
    me, words = visit.me.id, visit.aloud
    mine = [table for table in _tables_here(visit) if _plays_at(table, me)]
    if not mine:
        raise Refused("no-match-here")
    for table in reversed(mine[:3]):  # the likeliest comes last, nearest the thumb
        sure = button(words.plain("button-confirm-resign"), "quit", table.id, me, style="danger")
        keep = button(words.plain("button-keep-playing"), "stay", me)
        visit.say(Page(words.text(_describe(visit, table), words("resign-prompt")), [[keep, sure]]))


@press("resign")
def resign(visit: Visit, table_id: int, whose: int) -> Answer:
    """The button names whose question it was, so that no one resigns by tapping another's."""
    _require_owner(visit, whose)
    with visit.editing(table_id) as table:
        play.resign(table, visit.me.id)
    return visit.toast("you-resigned")


@press("quit")
def resign_from_question(visit: Visit, table_id: int, whose: int) -> Answer:
    visit.remove_pressed()
    return resign(visit, table_id, whose)


@press("stay")
def never_mind(visit: Visit, whose: int) -> None:
    _require_owner(visit, whose)
    visit.remove_pressed()


@command("end")
def ask_end(visit: Visit) -> None:
    words, found = visit.aloud, _tables_here(visit)
    if not found:
        raise Refused("no-match-here")
    for table in reversed(found[:3]):
        keyboard = (
            [[button(words.plain("button-vote"), "vote", table.id, 1)]] if table.match else []
        )
        if visit.incoming.in_group:
            keyboard.append([button(words.plain("button-end"), "end", table.id, style="danger")])
        prompt = words("end-prompt-group" if visit.incoming.in_group else "end-prompt")
        visit.say(Page(words.text(_describe(visit, table), prompt), keyboard))


@press("vote")
def vote(visit: Visit, table_id: int, agrees: bool) -> Answer:
    with visit.editing(table_id) as table:
        if table.alone:  # or a daily deal that went badly could be called off
            raise Refused("resign-instead")
        play.vote_to_end(table, visit.me.id, agrees)
        set_panel(visit, table, "")
    return visit.toast("closed-agreed" if table.closed else "voted" if agrees else "unvoted")


@press("end", "group")
def end(visit: Visit, table_id: int) -> Answer:
    with visit.editing(table_id) as table:
        if table.chat != visit.incoming.chat or not visit.is_admin:
            raise Refused("admin-only")
        play.end_as_admin(table, visit.me.id)
    visit.remove_pressed()
    return visit.toast("closed-admin")


def _tables_here(visit: Visit) -> list[Table]:
    """In private, only those that are being played, the latest first."""
    if visit.incoming.in_group:
        return visit.tables_here()
    mine = [table for table in visit.tables_here() if table.match]
    return sorted(mine, key=lambda table: -table.timer.since if table.timer else 0)


def _plays_at(table: Table, person: int) -> bool:
    seat = table.seat_of(person)
    return bool(table.match) and seat is not None and table.seats[seat].status != Status.RESIGNED


def _describe(visit: Visit, table: Table) -> str:
    scene = Scene(table, visit.here, visit.incoming.lane, visit.bot, visit.tx.now)
    title = scene.heading() if table.match else scene.words(f"game-{table.game_name}")
    return lines(title, scene.words.listed(map(scene.name, range(len(table.seats)))))


def _require_owner(visit: Visit, whose: int) -> None:
    if whose != visit.me.id:
        raise Refused("not-yours")
