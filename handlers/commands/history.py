"""Past matches: the Recent list of /games, one match's result, and its replay."""

from dataclasses import replace
from typing import Literal

from handlers.commands.analysis import admit_page, sending, showing
from handlers.commands.finished import finished_table, unsealed_table
from handlers.commands.registry import link, press
from handlers.commands.request import Request, Response
from handlers.screens.coaching import Message
from handlers.screens.context import ScreenContext
from handlers.screens.history import PAGE_SIZE, PastMatch, past_page, recent_page
from handlers.screens.page import Page
from handlers.screens.replay import replay_page
from handlers.telegram.outgoing import Answer
from rummy.match import Setup
from rummy.record import LogEntry
from rummy.record.frames import frames
from rummy.storage import results, tables
from rummy.storage.results import PlayerResult
from rummy.tables import repository
from rummy.tables.quiet_hours import local_day
from rummy.tables.table import Table


def has_past_matches(request: Request) -> bool:
    return bool(_results(request, skip=0, most=1))


@press("recent")
def recent(request: Request) -> None:
    request.answer_presser(_recent(request, 0))


@press("recent-page")
def turn_page(request: Request, page: int) -> None:
    request.require_own_message()
    request.show(_recent(request, page))


def _results(request: Request, skip: int, most: int) -> list[PlayerResult]:
    group = request.incoming.chat if request.incoming.in_group else None
    return results.latest(request.tx, request.me.id, group, skip, most)


def _recent(request: Request, page: int) -> Page:
    found = _results(request, page * PAGE_SIZE, PAGE_SIZE + 1)
    kept = repository.load_all(request.tx, [each.table_id for each in found[:PAGE_SIZE]])
    contexts = {table.id: request.context(table) for table in kept}
    matches = [
        PastMatch(
            table_id=each.table_id,
            game=each.game,
            is_daily=bool(each.day),
            how="won" if each.won else "left" if each.resigned else "lost",
            day=local_day(each.ended - request.tx.skew, request.me.quiet_hours),
            context=contexts.get(each.table_id),
        )
        for each in found
    ]
    return recent_page(request.translator, matches, page, in_group=request.incoming.in_group)


@press("result")
def result(request: Request, table_id: int) -> Response:
    table = finished_table(request, table_id)
    group = request.uow.profile(table.group).name if table.group else ""
    if request.incoming.in_group:
        request.answer_presser(past_page(request.context(table), group))
        return None
    admit_page(request)
    context = replace(request.context(table), pictures=not request.me.text_only)
    return sending(request, _result, context, group)


@press("replay")
@link("replay")
def replay(request: Request, table_id: int) -> Response:
    table = unsealed_table(request, table_id)
    if request.incoming.in_group:
        return request.to_private("replay", table_id)
    admit_page(request)
    return sending(request, _frame, *_source(request, table, not request.me.text_only), 0)


@press("frame", "private")
def step(request: Request, table_id: int, at: int) -> Response:
    """The message keeps its form, since an edit cannot remove a picture."""
    table = unsealed_table(request, table_id)
    admit_page(request)
    return showing(request, _frame, *_source(request, table, request.incoming.has_photo), at)


@press("replay-edge")
def edge(request: Request, which: Literal["start", "end"]) -> Answer:
    return request.toast(f"replay-at-{which}")


def _source(
    request: Request, table: Table, pictures: bool
) -> tuple[ScreenContext, Setup, list[LogEntry]]:
    assert table.match
    context = replace(request.context(table), pictures=pictures)
    return context, table.match.setup, tables.entries(request.tx, table.id)


# These run off the event loop.


def _result(context: ScreenContext, group: str) -> Message:
    return _drawn(context, past_page(context, group))


def _frame(context: ScreenContext, setup: Setup, log: list[LogEntry], at: int) -> Message:
    every = list(frames(setup, log))
    return _drawn(context, replay_page(context, every, min(at, len(every) - 1)))


def _drawn(context: ScreenContext, page: Page) -> Message:
    picture = page.picture() if page.picture and context.pictures else None
    return Message(Page(page.text, page.keyboard), picture)
