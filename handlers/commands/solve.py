"""/solve: the best arrangement of some typed cards."""

from handlers.commands.analysis import admit, sending
from handlers.commands.errors import RequestRefusal
from handlers.commands.registry import command
from handlers.commands.request import Request, Response
from handlers.i18n.translator import clean_name
from handlers.screens import coaching
from rummy.calculator import parse_query
from rummy.notation import MAX_TYPED, TooLong, UnreadableCard, UnreadableRank
from rummy.tables.errors import Refused


@command("solve", order=90, section="learning")
def solve(request: Request, text: str) -> Response:
    try:
        query = parse_query(text)
    except TooLong:
        raise Refused(RequestRefusal.SOLVE_TOO_LONG, most=MAX_TYPED) from None
    except UnreadableRank:
        raise Refused(RequestRefusal.SOLVE_RANK) from None
    except UnreadableCard as error:
        raise Refused(RequestRefusal.SOLVE_CARD, text=clean_name(error.text) or "?") from None
    if not query.cards:
        request.say(coaching.solve_help(request.chat_translator))
        return None
    admit(request)
    return sending(request, coaching.solution, query, request.chat_profile)
