"""/settings: a person's, or a group's."""

from collections.abc import Iterable
from typing import Literal, get_args

from handlers.commands.hand import set_panel
from handlers.commands.registry import command, press
from handlers.commands.request import Request
from handlers.i18n.languages import LANGUAGES, Language
from handlers.outbox.displays import BoardId, CupId, TableId
from handlers.placement import waiting
from handlers.screens.buttons import language_row
from handlers.screens.holidays import holiday_button
from handlers.screens.page import Page, button, option
from handlers.screens.quiet_hours import quiet_button
from handlers.telegram.addresses import Group
from handlers.telegram.outgoing import Button
from rummy.storage import cups, leagues, tables

Switch = Literal["grouped", "four_colour", "large", "text_only", "muted", "remarks_muted"]
_TEXT_ONLY = {"text": True, "pictures": False}


def _page(request: Request) -> Page:
    t, profile = request.chat_translator, request.chat_profile

    def row(switch: str, action: str, *arguments: str) -> list[Button]:
        value = getattr(profile, switch)
        return [
            option(t.plain(f"{switch}-{on}"), value == on, action, *arguments, on) for on in (0, 1)
        ]

    languages = language_row(t, "language")
    if request.incoming.in_group:
        how = t("settings-anonymous") if request.incoming.anonymous_admin else None
        return Page(t.text(t("settings-group"), how), [languages, row("text_only", "group-text")])
    switches = [row(switch, "switch", switch) for switch in get_args(Switch)]
    switches.append([quiet_button(t, profile.quiet_hours, in_place=True)])
    done = button(t.plain("button-done"), "close")
    return Page(t.text(t("settings")), [languages, *switches, [holiday_button(t), done]])


@command("settings", order=130, section="account", in_menu="private")
def settings(request: Request, typed: str) -> None:
    """A group's setting can be typed, because an anonymous admin's press does not count."""
    word, profile = typed.strip().casefold(), request.chat_profile
    named = [code for code, each in LANGUAGES.items() if word in (code, each.name.casefold())]
    if request.incoming.in_group and (named or word in _TEXT_ONLY):
        request.require_admin()
        if named:
            profile.choose_language(named[0])
        else:
            profile.text_only = _TEXT_ONLY[word]
        _apply(request)
    else:
        request.say(_page(request))


@press("language")
def set_language(request: Request, language: Language) -> None:
    if request.incoming.in_group:
        request.require_admin()
    request.chat_profile.choose_language(language)
    _apply(request)


@press("group-text", "group")
def set_group_text_only(request: Request, on: bool) -> None:
    request.require_admin()
    request.chat_profile.text_only = on
    _apply(request)


@press("switch", "private")
def set_switch(request: Request, switch: Switch, on: bool) -> None:
    setattr(request.me, switch, on)
    _apply(request)


@press("hand-language")
def set_hand_language(request: Request, table_id: int, language: Language) -> None:
    """The switch under More, which changes the presser's own language even in a group."""
    with request.editing(table_id) as table:
        request.me.choose_language(language)
        set_panel(request, table, "")
    _redraw(request, request.me.id, tables.of_person(request.tx, request.me.id))


@press("close")
def close(request: Request) -> None:
    request.require_own_message()
    request.remove_pressed()


def _apply(request: Request) -> None:
    redraw_chat(request)
    request.show(_page(request))


def redraw_chat(request: Request) -> None:
    """Redraw every screen that follows this chat's settings."""
    tx, id = request.tx, request.chat_profile.id
    open_now = tables.in_group(tx, id) if request.incoming.in_group else tables.of_person(tx, id)
    _redraw(request, id, open_now)
    if not request.incoming.in_group:
        waiting.refresh(request.uow, id)
    if cup := cups.open_in(tx, id):
        request.uow.redraw(CupId(cup), Group(id))
    if league := leagues.of_group(tx, id):
        request.uow.redraw(BoardId(league.id), Group(id))


def _redraw(request: Request, id: int, table_ids: Iterable[int]) -> None:
    """Redraw the screens of these tables that the person or group with this id reads."""
    for subject in map(TableId, table_ids):
        for screen in request.uow.peek(subject).screens:
            if screen.address.owner == id or screen.address == Group(id):
                request.uow.redraw(subject, screen.address)
