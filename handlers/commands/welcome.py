"""/start, /help and /learn."""

from typing import get_args

from markupsafe import Markup

from handlers.commands import live_check
from handlers.commands.chats import just_welcomed
from handlers.commands.registry import Section, Where, command, link, listings, press
from handlers.commands.request import Request
from handlers.i18n.languages import LANGUAGES, Language
from handlers.i18n.translator import Translator, lines, translator_for
from handlers.placement import screens
from handlers.screens.buttons import language_row, play_button
from handlers.screens.page import Page, button
from handlers.screens.welcome import group_welcome
from handlers.telegram.outgoing import Button
from rummy.tables import creation


def _welcome(request: Request, *, newcomer: bool) -> Page:
    """The welcome is in every language, since many Persian speakers run Telegram in English."""
    t = request.translator
    order = sorted(LANGUAGES, key=lambda code: code != t.language)
    text = "\n\n".join(translator_for(code).text(translator_for(code)("welcome")) for code in order)
    learn = button(t.plain("button-learn"), "learn", style="primary" if newcomer else None)
    daily = button(t.plain("button-daily"), "daily")
    keyboard = [
        language_row(t, "hello", int(newcomer)),
        [learn],
        *([] if newcomer else [[daily, button(t.plain("button-puzzles"), "puzzle")]]),
        [_add_to_group(request)],
        [play_button(t, style="success")],
    ]
    return Page(text, keyboard)


def _add_to_group(request: Request) -> Button:
    url = f"https://t.me/{request.bot}?startgroup=hello"
    return Button(request.translator.plain("button-add-to-group"), url=url)


@command("start")
def start(request: Request, payload: str) -> None:
    if request.incoming.in_group and payload.startswith("live_"):
        live_check.open_link(request, payload.removeprefix("live_"))
        return
    if request.incoming.in_group:
        page = group_welcome(request.chat_translator)
        # The "Add to a group" link also sends /start. The group must not be greeted twice.
        if not (payload and just_welcomed(request.tx, request.incoming.chat)):
            request.say(page)
        return
    request.say(_welcome(request, newcomer=not request.me.welcomed))
    request.me.welcomed = True


@press("hello", "private")
def choose_language(request: Request, language: Language, newcomer: bool) -> None:
    request.me.choose_language(language)
    request.show(_welcome(request, newcomer=newcomer))


@command("help", order=140, section=None, ephemeral=True, read_only=True)
@press("help", "private")
def show_help(request: Request) -> None:
    t = request.chat_translator
    text = help_text(t, "group" if request.incoming.in_group else "private")
    request.say(Page(t.text(text), [[play_button(t)]]))


def help_text(t: Translator, where: Where) -> Markup:
    def listing(*sections: Section) -> Markup:
        names = [entry.name for entry in listings(where) if entry.section in sections]
        return lines(
            *(t("help-line", command=t.command(n), text=t(f"help-{where}-{n}")) for n in names)
        )

    if where == "group":
        return t("help-group", commands=listing(*get_args(Section)))
    return t("help-private", **{section: listing(section) for section in get_args(Section)})


@command("learn", "private", order=70, section="learning", in_menu=None)
@press("learn", "private")
@link("learn")
def learn(request: Request) -> None:
    table = creation.lesson(request.editor, request.me.person)
    screens.show_in_private(request.uow, table, request.me.id)
