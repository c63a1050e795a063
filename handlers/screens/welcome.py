"""A group's welcome, and the rows of buttons that several replies share."""

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import Translator
from handlers.screens.page import Page, button, option
from handlers.telegram.outgoing import Button


def group_welcome(t: Translator) -> Page:
    play = button(t.plain("button-play"), "new", style="success")
    return Page(t.text(t("welcome-group")), [[play]])


def language_row(t: Translator, action: str, *arguments: object) -> list[Button]:
    return [
        option(each.name, code == t.language, action, code, *arguments)
        for code, each in LANGUAGES.items()
    ]


def next_steps(t: Translator) -> list[Button]:
    return [button(t.plain("button-help"), "help"), button(t.plain("button-play"), "new")]
