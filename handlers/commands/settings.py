"""/settings: a person's, or a group's language."""

from typing import Literal, get_args

from handlers.page import Page, button, option
from handlers.routes import command, press
from handlers.telegram.api import Answer
from handlers.visit import Visit
from handlers.words import LANGUAGES, Language
from rummy.store import screens, tables
from rummy.tables.table import Refused

Switch = Literal["grouped", "four_colour", "text_only", "muted"]


def _page(visit: Visit) -> Page:
    words, profile = visit.aloud, visit.here
    keyboard = [
        [option(name, code == words.language, "language", code) for code, name in LANGUAGES.items()]
    ]
    if visit.incoming.in_group:
        return Page(words.text(words("settings-group")), keyboard)
    for switch in get_args(Switch):
        keyboard.append(
            [
                option(
                    words.plain(f"{switch}-{on}"),
                    getattr(profile, switch) == on,
                    "switch",
                    switch,
                    on,
                )
                for on in (0, 1)
            ]
        )
    return Page(
        words.text(words("settings")), [*keyboard, [button(words.plain("button-done"), "close")]]
    )


@command("settings")
def settings(visit: Visit) -> None:
    visit.say(_page(visit))


@press("language")
def set_language(visit: Visit, language: Language) -> None:
    if visit.incoming.in_group and not visit.is_admin:
        raise Refused("admin-only")
    visit.change(visit.here, language=language, chose_language=True)
    _apply(visit)


@press("switch", "private")
def set_switch(visit: Visit, switch: Switch, on: bool) -> None:
    visit.change(visit.me, **{switch: on})
    _apply(visit)


@press("mute")
def mute(visit: Visit, table_id: int) -> Answer:
    visit.change(visit.me, muted=True)
    return visit.toast("muted")


@press("close")
def close(visit: Visit) -> None:
    """Only a message that is the presser's alone can be closed."""
    if visit.incoming.in_group and not visit.incoming.ephemeral:
        raise Refused("not-yours")
    visit.remove_pressed()


def _apply(visit: Visit) -> None:
    """Tables that are open now change at once."""
    tx, id = visit.tx, visit.here.id
    open_now = tables.in_chat(tx, id) if visit.incoming.in_group else tables.of_person(tx, id)
    screens.refresh(tx, filter(None, [screens.find(tx, table, id) for table in open_now]))
    visit.show(_page(visit))
