"""What a group is told when the bot arrives, and the buttons that lead on from any reply."""

from handlers.i18n.translator import Translator
from handlers.screens.page import Page, button
from handlers.telegram.outgoing import Button


def group_welcome(t: Translator) -> Page:
    play = button(t.plain("button-play"), "new", style="success")
    return Page(t.text(t("welcome-group")), [[play]])


def next_steps(t: Translator) -> list[Button]:
    return [button(t.plain("button-help"), "help"), button(t.plain("button-play"), "new")]
