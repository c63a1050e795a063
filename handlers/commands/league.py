"""A group's daily league: /daily there, and the buttons of its board."""

from handlers.commands.errors import RequestRefusal
from handlers.commands.opening_hands import open_in_group
from handlers.commands.registry import link, press
from handlers.commands.reposting import bring_down
from handlers.commands.request import Request, Response
from handlers.outbox import league_contexts
from handlers.outbox.displays import BoardId
from handlers.outbox.ephemeral import send_ephemeral
from handlers.outbox.league_contexts import league_names
from handlers.outbox.payloads import Reply
from handlers.outbox.rendering import fits_ephemeral_edit
from handlers.placement import screens
from handlers.placement.hand_location import HandEvent
from handlers.screens import league as pages
from handlers.screens.page import Page
from handlers.telegram.addresses import Ephemeral, Group
from handlers.telegram.outgoing import Answer, OutgoingMessage
from rummy.leagues.league import MOST_MEMBERS, day_table, join, room_of, start
from rummy.storage import leagues, results
from rummy.storage.leagues import League
from rummy.tables import creation
from rummy.tables.days import is_closed
from rummy.tables.errors import Refusal, Refused

_STOP_WORDS = ("stop", "off", "توقف")


def show_board(request: Request) -> None:
    """Start the group's boards, or bring today's to the bottom of the chat."""
    tx, incoming, t = request.tx, request.incoming, request.chat_translator
    old = leagues.of_group(tx, incoming.chat)
    if old and old.stopped == "admin" and not (incoming.anonymous_admin or request.is_admin):
        raise Refused(RequestRefusal.LEAGUE_OFF)
    if incoming.query:
        request.charge_group()
    board = BoardId(start(tx, incoming.chat, incoming.room).id)
    if old is None or old.stopped or not request.in_topic(room_of(old)):
        screens.show(request.uow, board, Group(incoming.chat))
    elif not bring_down(request, board) and not incoming.query:
        request.say(Page(t.text(t("league-is-above"))))


def stop_or_show(request: Request, text: str) -> None:
    """`/daily stop` is for an anonymous admin, whose press would not count as an admin's."""
    if text.strip().lower() in _STOP_WORDS:
        _stop(request)
        t = request.chat_translator
        request.say(Page(t.text(t("league-stopped-admin"))))
    else:
        show_board(request)


@press("league-stop", "group")
def stop(request: Request) -> Answer:
    _stop(request)
    request.remove_pressed()
    return request.toast("league-stopped-admin")


def _stop(request: Request) -> None:
    request.require_admin()
    league = _running(request, lock=True)
    league.stopped = "admin"
    leagues.save(request.tx, league)
    screens.redraw_all(request.uow, BoardId(league.id))


def _running(request: Request, *, lock: bool = False) -> League:
    league = leagues.of_group(request.tx, request.incoming.chat, lock=lock)
    if league is None or league.stopped:
        raise Refused(RequestRefusal.NO_LEAGUE)
    return league


@press("league-play", "group")
def play(request: Request) -> Response:
    tx, me, league = request.tx, request.me, _running(request)
    is_member = join(tx, league, me.id)
    table = creation.daily(request.editor, me.person)
    if table is None:
        counts = me.id in leagues.deals(tx, league.id, league.day)
        return _results(request, league) if counts else _not_counted(request, is_member)
    assert table.day
    # The deal has no group, so its hand was put in the private chat. It moves here instead.
    screens.move_hand(request.uow, table, me.id, HandEvent.LEFT)
    if me.id not in leagues.deals(tx, league.id, table.day):
        answer = _not_counted(request, is_member)
    else:
        answer = request.toast("hand-opened" if table.day == league.day else "league-next-deal")
    return open_in_group(request, table, answer)


def _not_counted(request: Request, is_member: bool) -> Answer:
    key = "league-begun-before" if is_member else "league-full"
    return Answer(request.translator.plain(key, most=MOST_MEMBERS), alert=True)


@press("league-private", "group")
def play_in_private(request: Request) -> Answer:
    if not join(request.tx, _running(request), request.me.id):
        return _not_counted(request, False)
    return request.to_private("daily")


@press("league-table", "group")
def week_table(request: Request) -> None:
    board = league_contexts.board(request.uow, _running(request))
    request.answer_presser(pages.table_page(request.translator, board, may_stop=request.is_admin))


def may_see_results(request: Request, day: str) -> bool:
    """Even a count of turns is a clue, so an open day's results are for those who are done."""
    return is_closed(day, request.tx.wall) or results.has_ended(request.tx, day, request.me.id)


@press("league-results", "group")
def show_results(request: Request) -> Response:
    league = _running(request)
    join(request.tx, league, request.me.id)
    if not may_see_results(request, league.day):
        return request.toast("refused-finish-first")  # a refusal would undo the joining
    return _results(request, league)


def _results(request: Request, league: League) -> Response:
    """The results are edited into an ephemeral message, because a send could come out in public."""
    incoming, t, page = request.incoming, request.translator, _results_page(request, league)
    if not fits_ephemeral_edit(page.text):
        return request.to_private("league", league.id)

    async def open_it() -> Answer | None:
        blank = OutgoingMessage(t.text(t("league-results", day=t.date(league.day))))
        sent = await send_ephemeral(request.services.outbox, incoming, blank)
        if sent is None:
            return request.to_private("league", league.id)
        to = Ephemeral(incoming.chat, incoming.person)
        edit = Reply(page.text, page.keyboard, sent.id)
        await request.follow_up(lambda again: again.uow.post(to, edit))
        return None

    return open_it


@link("league")
def results_in_private(request: Request, id: int) -> None:
    league = leagues.read(request.tx, id)
    if league is None or id not in leagues.of_person(request.tx, request.me.id):
        raise Refused(Refusal.NOT_SEATED)
    request.say(_results_page(request, league))


def _results_page(request: Request, league: League) -> Page:
    if not may_see_results(request, league.day):
        raise Refused(RequestRefusal.FINISH_FIRST)
    rows = day_table(request.tx, league, league.day)
    names = league_names(request.uow, league, (row.person for row in rows))
    return pages.results_page(request.translator, league.day, rows, names)
