"""/start, /help and /learn."""

from handlers.page import Page, button, option
from handlers.routes import command, link, press
from handlers.screens.welcome import group_welcome
from handlers.visit import Visit
from handlers.words import LANGUAGES, Language, words_in
from rummy.store.lanes import Lane
from rummy.tables import opening, places


def _welcome(visit: Visit, *, newcomer: bool) -> Page:
    """In both languages: many Persian speakers run Telegram in English."""
    words = visit.words
    order = sorted(LANGUAGES, key=lambda code: code != words.language)
    text = "\n\n".join(words_in(code).text(words_in(code)("welcome")) for code in order)
    learn = button(words.plain("button-learn"), "learn", style="primary" if newcomer else None)
    keyboard = [
        [
            option(name, code == words.language, "hello", code, int(newcomer))
            for code, name in LANGUAGES.items()
        ],
        [learn] if newcomer else [button(words.plain("button-daily"), "daily"), learn],
        [button(words.plain("button-play"), "new", style="success")],
    ]
    return Page(text, keyboard)


@command("start")
def start(visit: Visit) -> None:
    if visit.incoming.in_group:
        visit.say(group_welcome(visit.aloud))
        return
    visit.say(_welcome(visit, newcomer=not visit.me.welcomed))
    visit.change(visit.me, welcomed=True)


@press("hello", "private")
def choose_language(visit: Visit, language: Language, newcomer: bool) -> None:
    visit.change(visit.me, language=language, chose_language=True)
    visit.show(_welcome(visit, newcomer=newcomer))


@command("help")
def explain(visit: Visit) -> None:
    words = visit.aloud
    text = words("help-group" if visit.incoming.in_group else "help")
    visit.say(Page(words.text(text), [[button(words.plain("button-play"), "new")]]))


@command("learn", "private")
@press("learn", "private")
@link("learn")
def learn(visit: Visit) -> None:
    table = opening.lesson(visit.tx, visit.me)
    places.show(visit.tx, table.id, visit.me.id, Lane(visit.me.id))
