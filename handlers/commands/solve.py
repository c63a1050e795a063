"""/solve: the best arrangement of some typed cards."""

from handlers.routes import command
from handlers.screens import coaching
from handlers.study import admit, sending
from handlers.visit import Outcome, Visit
from handlers.words import clean_name
from rummy.notation import MAX_TYPED, TooLong, UnreadableCard, UnreadableRank, parse_question
from rummy.tables.table import Refused


@command("solve")
def solve(visit: Visit, text: str) -> Outcome:
    try:
        question = parse_question(text)
    except TooLong:
        raise Refused("solve-too-long", most=MAX_TYPED) from None
    except UnreadableRank:
        raise Refused("solve-rank") from None
    except UnreadableCard as error:
        raise Refused("solve-card", text=clean_name(error.text) or "?") from None
    if not question.cards:
        visit.say(coaching.solve_help(visit.aloud))
        return None
    admit(visit)
    return sending(visit, coaching.solution, question, visit.here)
