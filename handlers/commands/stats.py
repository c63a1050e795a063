"""/stats: one person's results, accuracy and ratings."""

import asyncio
from dataclasses import replace
from typing import Annotated

from handlers.commands.anonymous import ask_who
from handlers.commands.registry import command, press
from handlers.commands.request import Deferred, Request, Response
from handlers.screens.progress import progress_page
from handlers.telegram.outgoing import Answer
from rummy.games import GAMES
from rummy.people.progress import progress_of
from rummy.tables.errors import Refused


@command("stats", order=100, section="learning", ephemeral=True, read_only=True)
def stats(request: Request) -> Response:
    if request.incoming.anonymous:
        ask_who(request, "stats")
        return None
    return _progress(request, None)


@press("stats")
def stats_of_game(request: Request, whose: int, game: Annotated[str, GAMES]) -> Response:
    request.require_owner(whose)
    return _progress(request, game)


def _progress(request: Request, game: str | None) -> Deferred:
    """Send the page of the game played last, or turn the pressed page to another `game`."""
    incoming, me, alone = request.incoming, request.me, request.replies_alone
    progress = progress_of(request.tx, me.id, game, in_public=incoming.in_group)
    reader = me if alone else request.chat_profile
    reader = replace(reader, language=request.chat_translator.language)
    page = progress_page(progress, me.person, reader, request.bot if incoming.in_group else "")
    too_fast = request.toast("refused-too-fast")

    def reply(again: Request, picture: bytes | None) -> None:
        again.replies_alone = alone
        # An edit cannot remove a picture, which would then belong to another game.
        in_place = game and (picture or not incoming.has_photo)
        (again.show if in_place else again.say)(page, picture)

    async def later() -> Answer | None:
        picture = await asyncio.to_thread(page.picture) if page.picture else None
        try:
            await request.follow_up(lambda again: reply(again, picture))
        except Refused:  # the chat has too many replies waiting
            return too_fast
        return None

    return later
