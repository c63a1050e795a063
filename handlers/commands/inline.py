"""Inline mode: a table in a chat that the bot is not in.

An inline message is tied to its table at its first press, by the id that Telegram gives it. Its
buttons name no table after that, so a copy of it can reach no one else's.
"""

import hmac
import re
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from telegram import Bot

from handlers.commands import lobby
from handlers.commands.arguments import read_config
from handlers.commands.errors import RequestRefusal
from handlers.commands.opening_hands import lead_to_private
from handlers.commands.refusing import refuse
from handlers.commands.registry import inline_press
from handlers.commands.request import Request, Response
from handlers.i18n.languages import Language
from handlers.i18n.translator import translator_for
from handlers.outbox.displays import TableId
from handlers.placement import inline_messages, screens
from handlers.screens.inline import invitation_article, table_article
from handlers.storage import profiles
from handlers.telegram.addresses import Inline
from handlers.telegram.incoming import InlineQuery
from handlers.telegram.outgoing import Answer, Article
from rummy.game_names import games_like
from rummy.games import GAMES
from rummy.storage import idempotency
from rummy.storage.transaction import Transaction
from rummy.tables import creation, repository
from rummy.tables.config import LENGTHS, ONE_DAY
from rummy.tables.errors import Refusal, Refused, TooLate
from rummy.tables.public import TableKind
from rummy.tables.table import Table
from rummy.tables.timers import TABLE_LIFE
from rummy.tables.view import view_table

Action = Literal["join", "leave", "start", "hand", "again"]


def suggest(query: InlineQuery, bot: Bot, tx: Transaction) -> tuple[list[Article], str]:
    """The results of an inline query, and the text to show if there are none."""
    me = profiles.get(tx, query.person)
    t = translator_for(me.language if me.chose_language else query.language or me.language)
    if named := re.fullmatch(r"[^\w#]*#(\d{1,15})\W*", query.text):
        nonce, articles = query.id[-8:], []
        for table in repository.load_all(tx, [int(named[1])]):
            may_invite = me.id in table.people and table.kind != TableKind.STRANGERS
            if may_invite and not (table.match or table.closed or table.full):
                proof = nonce, _signature(bot, table.id, nonce)
                articles = [
                    invitation_article(t, view_table(table, None, tx.wall), query.name, *proof)
                ]
        return articles, t.plain("inline-no-table")
    usual = replace(me.config, seats=2).with_pace(me.config.pace or ONE_DAY)
    games = (GAMES | {usual.game.name: usual.game}).values()
    order = sorted(games, key=lambda game: game != usual.game)
    first, *others = map(usual.with_game, games_like(query.text, order) or order)
    short = [] if first.rounds == LENGTHS[0] else [replace(first, rounds=LENGTHS[0])]
    return [table_article(t, each, query.name) for each in (first, *short, *others)], ""


def _signature(bot: Bot, table_id: int, nonce: str) -> str:
    """Proves that the bot made this invitation. It is cut short to fit a button's data."""
    signed = f"invite/{table_id}/{nonce}"
    return hmac.digest(bot.token.encode(), signed.encode(), "sha256").hex()[:20]


@inline_press("open")
def open_table(
    request: Request,
    action: Literal["join", "start"],
    game: str,
    options: str,
    pace: int,
    rounds: int,
    language: Language,
) -> Answer | None:
    at, known = _locate(request)
    if known:
        return act(request, action)
    config = read_config(game, options, 2, "medium", pace, rounds)
    table = creation.open_to_all(request.editor, request.me.person, config)
    inline_messages.tie(request.uow, at, table.id, language)
    lobby.note_joining(request, table)
    return _seated(request, table, "inline-wait")


@inline_press("invited")
def accept_invitation(
    request: Request, table_id: int, nonce: str, signature: str, language: Language
) -> Response:
    at, known = _locate(request)
    if not known:
        genuine = _signature(request.services.api.bot, table_id, nonce)
        if not hmac.compare_digest(genuine.encode(), signature.encode()):
            raise Refused(Refusal.MALFORMED)
        if not idempotency.first_time(request.tx, f"invitation/{genuine}", TABLE_LIFE):
            raise Refused(RequestRefusal.COPIED_INVITATION)
        inline_messages.tie(request.uow, at, repository.load(request.tx, table_id).id, language)
    try:
        return act(request, "join")
    except Refused as refusal:  # raising would undo the message's tie to its table
        if refusal.reason == Refusal.TOO_MANY_TABLES:
            raise
        return refuse(refusal, request)


@inline_press("do")
def act(request: Request, action: Action) -> Answer | None:
    me, (_, table_id) = request.me, _locate(request)
    if table_id is None:
        raise Refused(Refusal.NO_SUCH_TABLE)
    table = repository.load(request.tx, table_id)
    subject, is_seated = TableId(table_id), me.id in table.people
    if action == "leave":
        return lobby.leave(request, subject)
    if action == "hand":
        if not is_seated:
            raise TooLate(Refusal.ALREADY_STARTED)
        return lead_to_private(request, table)
    if action == "again" and (table.closed or me.id in table.awaited):
        played = table.id if table.closed else table.rematch_of or 0
        table = creation.rematch(request.editor, played, me.person, None)
        lobby.note_joining(request, table)
        return _seated(request, table, "rematch-waiting")
    if action == "again":
        raise Refused(Refusal.STALE)
    # Posting the message gave its author no seat, so Start at an open table takes one first.
    if action == "join" or (not is_seated and table.kind == TableKind.OPEN):
        lobby.join(request, subject)
        if action == "start":
            with suppress(Refused):  # they keep the seat even if it is too soon to start
                lobby.start(request, subject)
    else:
        lobby.start(request, subject)
    return _seated(request, request.uow.table(table_id), "joined")


def _locate(request: Request) -> tuple[Inline, int | None]:
    at = Inline(request.incoming.inline_message, request.incoming.chat_instance)
    return at, inline_messages.table_at(request.uow, at)


def _seated(request: Request, table: Table, toast: str) -> Answer:
    """Answer a seated player. Open the private chat if it is new to them or cards are dealt."""
    me = request.me
    if me.reachable and not request.display(table).owned_by(me.id):
        screens.show_in_private(request.uow, table, me.id)
    if table.match:
        return lead_to_private(request, table)
    return request.toast(toast) if me.reachable else request.to_private("hand", table.id)
