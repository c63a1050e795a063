"""What a group is told when the bot arrives."""

from handlers.page import Page, button
from handlers.words import Words


def group_welcome(words: Words) -> Page:
    play = button(words.plain("button-play"), "new", style="success")
    return Page(words.text(words("welcome-group")), [[play]])
