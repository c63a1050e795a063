"""Stepping away, coming back, resigning, and ending a match early."""

from handlers.commands.anonymous import ask_who
from handlers.commands.cup import ask_to_call_off, ask_to_withdraw
from handlers.commands.errors import RequestRefusal
from handlers.commands.hand import set_panel
from handlers.commands.opening_hands import bring_hand_down
from handlers.commands.registry import command, press
from handlers.commands.request import Request, Response
from handlers.i18n.translator import lines
from handlers.outbox import prompts
from handlers.outbox.displays import TableId
from handlers.placement import screens
from handlers.screens.context import ScreenContext
from handlers.screens.page import Page, button
from handlers.screens.prompts import Prompt
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Private
from handlers.telegram.outgoing import Answer
from rummy.storage import cups
from rummy.tables import cup_stages, play
from rummy.tables.errors import Refusal, Refused
from rummy.tables.table import Actor, Table
from rummy.tables.view import view_table

_MOST_ASKED = 3


@press("away")
def step_away(request: Request, table_id: int) -> None:
    with request.editing(table_id) as table:
        play.step_away(table, play.own_seat(table, request.me.id), Actor.PERSON)
        set_panel(request, table, "")


@press("back")
def come_back(request: Request, table_id: int) -> Answer:
    with request.editing(table_id) as table:
        play.come_back(table, request.me.id)
    return request.toast("welcome-back")


@command("resign", order=120, ephemeral=True, in_menu="group")
def ask_resign(request: Request) -> None:
    if request.incoming.anonymous:
        return ask_who(request, "resign")
    me, t = request.me.id, request.chat_translator
    question = Prompt("resign", me)
    mine = [table for table in _tables_here(request) if question.applies(table)]
    if not (ask_to_withdraw(request) or mine):
        raise Refused(RequestRefusal.NO_MATCH_HERE)
    for table in reversed(mine[:_MOST_ASKED]):  # the likeliest table ends up at the bottom
        sure = button(t.plain("button-confirm-resign"), "resign", table.id, me, style="danger")
        keep = button(t.plain("button-keep-playing"), "stay", table.id, me)
        prompt = t("cup-resign-prompt" if table.cup else "resign-prompt")
        page = Page(t.text(_describe(request, table), prompt), [[keep, sure]])
        request.ask(page, table, question)
    return None


@press("resign")
def resign(request: Request, table_id: int, whose: int) -> Answer:
    """`whose` is the person who was asked, so that no one resigns by pressing another's button."""
    request.require_owner(whose)
    with request.editing(table_id) as table:
        play.resign(table, request.me.id)
    return request.toast("you-resigned")


@press("stay")
def never_mind(request: Request, table_id: int, whose: int) -> None:
    request.require_owner(whose)
    question = Prompt("resign", whose)
    subject = TableId(request.table(table_id).id)
    prompts.delete(request.uow, subject, lambda sent: sent.prompt == question)


@command("end", order=110, listed_in="group", in_menu=None)
def ask_end(request: Request, which: str) -> None:
    request.replies_alone = False  # the others must see it, to vote
    t, found = request.chat_translator, [each for each in _tables_here(request) if not each.cup]
    cup = cups.open_in(request.tx, request.incoming.chat)
    if request.incoming.anonymous_admin:
        _end_anonymously(request, found, cup, which.strip().lower())
        return
    if cup:
        ask_to_call_off(request, cup)
        if not found:
            return
    if not found:
        in_cup = any(each.cup for each in _tables_here(request))
        raise Refused(Refusal.CUP_TABLE if in_cup else RequestRefusal.NO_MATCH_HERE)
    for table in reversed(found[:_MOST_ASKED]):
        keyboard = [[button(t.plain("button-vote"), "vote", table.id, 1)]] if table.voters else []
        if request.incoming.in_group:
            keyboard.append([button(t.plain("button-end"), "end", table.id, style="danger")])
        prompt = t("end-prompt-group" if request.incoming.in_group else "end-prompt")
        if not table.voters:
            prompt = t("end-prompt-admin" if request.incoming.in_group else "refused-no-vote")
        page = Page(t.text(_describe(request, table), prompt), keyboard)
        request.ask(page, table, Prompt("end", 0))


def _end_anonymously(request: Request, found: list[Table], cup: int | None, which: str) -> None:
    """An anonymous admin's press would not count, so their command acts without a question."""
    t = request.chat_translator
    choices = {str(table.id): _describe(request, table) for table in found}
    choices |= {"cup": t("button-cup")} if cup else {}
    if not choices:
        raise Refused(RequestRefusal.NO_MATCH_HERE)
    if which.isdecimal():
        which = str(int(which[:16]))  # it may be typed in Persian digits
    elif not which and len(choices) == 1:
        (which,) = choices
    if which not in choices:
        listed = (lines(what, t("end-command", which=key)) for key, what in choices.items())
        request.say(Page(t.text(t("end-which"), *listed)))
    elif cup and which == "cup":
        cup_stages.call_off(request.editor, cup, None)
        screens.show_cup(request.uow, cup, request.incoming.chat)
        request.say(Page(t.text(t("cup-admin"))))
    else:
        with request.editing(int(which)) as table:
            play.end_as_admin(table, None, request.tx.now)
        request.say(Page(t.text(choices[which], t("closed-admin"))))


@press("vote")
def vote(request: Request, table_id: int, agrees: bool) -> Response:
    with request.editing(table_id) as table:
        play.vote_to_end(table, request.me.id, agrees)
        if on_hand := _is_hand(request, table):
            set_panel(request, table, "")
    answer = request.toast("closed-agreed" if table.closed else "voted" if agrees else "unvoted")
    return answer if on_hand else bring_hand_down(request, table, answer)


@press("end", "group")
def end(request: Request, table_id: int) -> Answer:
    with request.editing(table_id) as table:
        request.require_admin()
        if table.cup:
            raise Refused(Refusal.CUP_TABLE)
        play.end_as_admin(table, request.me.id, request.tx.now)
    return request.toast(f"closed-{table.closed}")


def _is_hand(request: Request, table: Table) -> bool:
    incoming = request.incoming
    screen = request.display(table).at(Private(incoming.person))
    return incoming.ephemeral or bool(
        screen and screen.shows(incoming.message) and not incoming.in_group
    )


def _tables_here(request: Request) -> list[Table]:
    """The tables that /resign and /end can mean. In private, started ones only, latest first."""
    if request.incoming.in_group:
        return request.tables_here()
    mine = [table for table in request.tables_here() if table.match]
    return sorted(mine, key=lambda table: -table.timer.since if table.timer else 0)


def _describe(request: Request, table: Table) -> str:
    reader = Profile(request.incoming.chat, language=request.chat_translator.language)
    context = ScreenContext(
        view_table(table, None, request.tx.wall),
        reader,
        request.incoming.chat_address,
        request.bot,
        0,
    )
    names = map(context.name, range(len(table.seats)))
    return lines(context.heading(), context.translator.listed(names))
