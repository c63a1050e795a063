"""What a group is told when the bot arrives."""

from handlers.i18n.translator import Translator
from handlers.screens.page import Page, button


def group_welcome(t: Translator) -> Page:
    play = button(t.plain("button-play"), "new", style="success")
    return Page(t.text(t("welcome-group")), [[play]])
