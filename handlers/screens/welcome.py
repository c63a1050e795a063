"""A group's welcome."""

from handlers.i18n.translator import Translator
from handlers.screens.buttons import play_button
from handlers.screens.page import Page


def group_welcome(t: Translator) -> Page:
    play = play_button(t, style="success")
    return Page(t.text(t("welcome-group")), [[play]])
