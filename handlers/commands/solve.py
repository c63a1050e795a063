"""/solve: the best arrangement of some typed cards."""

from handlers.commands.analysis import admit, sending
from handlers.commands.errors import RequestRefusal
from handlers.commands.registry import command
from handlers.commands.request import Request, Response
from handlers.i18n.translator import clean_name
from handlers.screens.page import Page
from handlers.screens.solve import solution, solve_help
from rummy.calculator import parse_query
from rummy.notation import MAX_TYPED, TooLong, UnclearCard, UnreadableCard, UnreadableRank
from rummy.tables.errors import Refused


@command("solve", order=90, section="learning", in_menu=None, read_only=True)
def solve(request: Request, text: str) -> Response:
    try:
        query = parse_query(text)
    except TooLong:
        raise Refused(RequestRefusal.SOLVE_TOO_LONG, most=MAX_TYPED) from None
    except UnreadableRank as error:
        raise Refused(RequestRefusal.SOLVE_RANK, text=_quoted(error)) from None
    except UnclearCard as error:
        raise Refused(RequestRefusal.SOLVE_UNCLEAR, text=_quoted(error), why=error.reason) from None
    except UnreadableCard as error:
        raise Refused(RequestRefusal.SOLVE_CARD, text=_quoted(error)) from None
    if not query.cards:
        t = request.chat_translator
        ask = t("solve-prompt-group" if request.incoming.in_group else "solve-prompt")
        request.say(Page(t.text(solve_help(t), ask)))
        return None
    admit(request)
    return sending(request, solution, query, request.chat_profile)


def _quoted(error: UnreadableCard) -> str:
    return clean_name(error.text) or "?"
