"""Messages that are no command: words such as "play", bare cards, and everything else."""

from handlers.commands.registry import run_command
from handlers.commands.request import Request, Response
from handlers.commands.tables import my_tables, table_list_page
from handlers.i18n.phrases import command_for
from handlers.screens.buttons import next_steps
from handlers.screens.page import Page, button
from handlers.telegram.incoming import Incoming
from rummy.calculator import resembles_query

_TABLES_OFFERED = 3


def answers_prompt(incoming: Incoming) -> bool:
    """Whether a group message is a hand sent in reply to /solve. Other replies are ignored."""
    text = incoming.text
    return "/solve" in incoming.replies_to and not text.startswith("/") and resembles_query(text)


def reply(request: Request) -> Response:
    incoming = request.incoming
    if asked := command_for(incoming.own_words):
        return run_command(request, *asked)
    if resembles_query(incoming.text):
        return run_command(request, "solve", incoming.text)
    if not incoming.edited:
        request.say(offer(request))
    return None


def offer(request: Request) -> Page:
    t, tables = request.translator, my_tables(request)[:_TABLES_OFFERED]
    page = table_list_page(request, t("offer-tables" if tables else "offer"), tables)
    first = page.keyboard or [
        [button(t.plain("button-daily"), "daily")],
        [button(t.plain("button-learn"), "learn")],
    ]
    return Page(page.text, [*first, next_steps(t)])
