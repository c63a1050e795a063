"""/puzzle: one decision at a time, in one message of the private chat."""

from dataclasses import replace

from handlers.commands.analysis import admit, admit_page, page_reader, sending, showing, when_warm
from handlers.commands.errors import RequestRefusal
from handlers.commands.registry import command, link, press
from handlers.commands.request import Deferred, Request, Response
from handlers.screens.exercise import Attempt
from handlers.screens.puzzle import invitation, puzzle_message
from handlers.storage import profiles
from handlers.telegram.outgoing import Answer
from rummy.coaching.puzzles import Posed
from rummy.people import puzzling


@command("puzzle", order=85, section="learning", in_menu="private")
@press("puzzle")
@link("puzzle")
def puzzle(request: Request) -> Response:
    if not request.incoming.in_group:
        return _next(request, in_place=False)
    if request.incoming.query:
        return request.to_private("puzzle")
    request.say(invitation(request.chat_translator, request.bot))
    return None


@press("next-puzzle", "private")
def next_puzzle(request: Request) -> Deferred:
    return _next(request, in_place=True)


@press("answer", "private")
def answer(request: Request, id: int, asked: int, attempt: Attempt) -> Deferred:
    admit_page(request)
    tx, person = request.tx, request.me.id
    posed = puzzling.recall(tx, person, id, asked)
    solved = attempt.move_in(posed.puzzle.view) in posed.puzzle.right and not attempt.gives_up
    posed = puzzling.answer(tx, person, posed, solved=solved)
    if not posed.missed:  # a stray second tap must not ask again what has been solved
        attempt = replace(attempt, gives_up=True)
    show = showing(request, puzzle_message, posed, attempt, page_reader(request))
    return when_warm(request, "puzzle-coming", show, show)


def _next(request: Request, *, in_place: bool) -> Deferred:
    me, reader = request.me, page_reader(request)

    def ask(posed: Posed) -> Deferred:
        if in_place:
            return showing(request, puzzle_message, posed, Attempt(), reader)
        return sending(request, puzzle_message, posed, Attempt(), me)

    if posed := puzzling.waiting(request.tx, me.id):
        admit_page(request)
        return ask(posed)
    admit(request)
    search = puzzling.search_for(request.tx, me.id, me.config)
    failed = request.toast(f"refused-{RequestRefusal.TRY_AGAIN}")

    async def find() -> Answer | None:
        found, table_id = await request.services.analysis.run(search.run)

        def pose(again: Request) -> Posed | None:
            is_known = profiles.find(again.tx, me.id)  # they may have asked to be forgotten since
            return puzzling.pose(again.tx, me.id, found, table_id) if found and is_known else None

        posed = await request.follow_up(pose)
        return await ask(posed)() if posed else failed

    return when_warm(request, "puzzle-coming", find, find)
