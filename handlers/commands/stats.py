"""/stats and /top."""

import asyncio
from dataclasses import replace
from typing import Annotated

from handlers.commands.anonymous import ask_who
from handlers.commands.registry import command, press
from handlers.commands.request import Deferred, Request, Response
from handlers.i18n.translator import lines
from handlers.outbox.names import names_of
from handlers.screens.page import Page
from handlers.screens.progress import progress_page
from handlers.telegram.outgoing import Answer
from rummy.games import GAMES
from rummy.people.progress import progress_of
from rummy.storage import cups, leagues, results
from rummy.tables.errors import Refused
from rummy.tables.standings import shown_rating

_LISTED = 10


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


@command("top", "group", order=60, in_menu=None, read_only=True)
def top(request: Request) -> None:
    tx, t = request.tx, request.chat_translator
    ranked = results.ranked_in(tx, request.incoming.chat)
    ranked.sort(key=lambda row: -shown_rating(row[0]))
    titles = {
        kind: store.won_in(tx, request.incoming.chat)[:_LISTED]
        for kind, store in (("week", leagues), ("cup", cups))
    }
    people = {each.person for each, _ in ranked} | {
        who for won in titles.values() for who, _ in won
    }
    names = names_of(request.uow, t, people)
    by_game = []
    for game in GAMES:
        best = [(each, wins) for each, wins in ranked if each.game == game][:_LISTED]
        places = [
            t(
                "top-place",
                place=place,
                name=t.name(names[each.person]),
                rating=shown_rating(each),
                n=each.matches,
                wins=wins,
            )
            for place, (each, wins) in enumerate(best, 1)
        ]
        if places:
            by_game.append(lines(t("stats-game", game=t(f"game-{game}")), *places))
    for kind, holders in titles.items():
        won = [t(f"top-{kind}", name=t.name(names[who]), n=n) for who, n in holders]
        if won:
            by_game.insert(0, lines(t(f"top-{kind}s"), *won))
    request.say(Page(t.text(t("top"), *by_game or [t("top-none")])))
