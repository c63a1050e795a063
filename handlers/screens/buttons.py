"""The buttons that many screens share."""

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import Translator
from handlers.screens.page import button, option
from handlers.telegram.outgoing import Button


def close_button(t: Translator) -> Button:
    return button(t.plain("button-close"), "close")


def play_button(t: Translator, style: str | None = None) -> Button:
    return button(t.plain("button-play"), "new", style=style)


def rules_button(t: Translator, subject: str) -> Button:
    """`subject` is a game's name, or "cup"."""
    return button(t.plain("button-rules"), "rules", subject)


def language_row(t: Translator, action: str, *arguments: object) -> list[Button]:
    return [
        option(each.name, code == t.language, action, code, *arguments)
        for code, each in LANGUAGES.items()
    ]


def next_steps(t: Translator) -> list[Button]:
    return [button(t.plain("button-help"), "help"), play_button(t)]
