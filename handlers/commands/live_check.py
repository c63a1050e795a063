"""The bot's part in `rummy-bot doctor --live`: it passes the operator's taps on to the check."""

from typing import Literal

from handlers.commands.errors import RequestRefusal
from handlers.commands.registry import link, press
from handlers.commands.request import Deferred, Request
from handlers.i18n.languages import Language
from handlers.screens.live_check import card_backs, outcome_of
from handlers.storage import live_check
from handlers.telegram.addresses import Ephemeral
from handlers.telegram.errors import ApiError, PostedInPublic
from rummy.storage import tables
from rummy.tables.errors import Refused


@link("live")
def open_link(request: Request, token: str) -> None:
    """The first link leads to the private chat, and the second to a group."""
    has_game = request.incoming.in_group and tables.in_group(request.tx, request.incoming.chat)
    _require_operator(request, token)
    _store(request, token, "busy" if has_game else "opened")


@press("live")
def choose(
    request: Request, token: str, choice: Literal["yes", "no", "unsure", "backs", "skip", "go"]
) -> None:
    _require_operator(request, token)
    _store(request, token, choice)


@press("live-start", "private")
def start_in(request: Request, token: str, language: Language) -> None:
    _require_operator(request, token)
    _store(request, token, language)


@press("live-show", "group")
def show_ephemeral(request: Request, token: str) -> Deferred:
    """The bot sends this one itself, before it answers the press, just as it does for My hand."""
    _require_operator(request, token)
    incoming, post = request.incoming, card_backs(request.translator)

    async def send() -> None:
        to, message, choice, error = Ephemeral(incoming.chat, incoming.person), 0, "yes", ""
        try:
            api = request.services.api
            message = await api.send_ephemeral(to, incoming.room, post, incoming.trigger)
        except PostedInPublic:
            choice = "public"
        except ApiError as refusal:
            choice, error = outcome_of(refusal), str(refusal)
        await request.follow_up(lambda again: _store(again, token, choice, message, error))

    return send


def _require_operator(request: Request, token: str) -> None:
    question = live_check.question(request.tx, token)
    if question is None or live_check.reply_to(request.tx, token):
        raise Refused(RequestRefusal.CHECK_MOVED_ON)
    # An operator who is an anonymous admin opens the group's link under the group's name.
    if question.operator and not request.incoming.anonymous_admin:
        request.require_owner(question.operator)


def _store(request: Request, token: str, choice: str, message: int = 0, error: str = "") -> None:
    incoming = request.incoming
    reply = live_check.Reply(
        choice,
        incoming.person,
        incoming.chat,
        (incoming.room.kind, incoming.room.id) if incoming.room else None,
        request.services.outbox.ephemeral,
        message,
        error,
    )
    live_check.store_reply(request.tx, token, reply)
