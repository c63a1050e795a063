"""Why a round scored what it did, where the cards alone do not show it."""

from collections.abc import Iterator

from markupsafe import Markup

from handlers.screens.context import ScreenContext
from rummy.state import Result


def explained(context: ScreenContext, result: Result) -> Iterator[Markup]:
    """A line for each step of the sum. Bonuses and doubling come last, as they do in the rules."""
    t, times = context.translator, 2 if result.doubled else 1
    if result.winner is not None:
        yield from _winners_points(context, result, result.winner, times)
    for seat, hand in enumerate(result.hands):
        name, points = context.name(seat), result.points[seat] // times
        if not points or seat in result.dropped:
            continue
        if seat in result.unopened:
            yield t("sum-unopened", name=name, points=points)
        elif hand.lacks in ("pure-run", "second-run"):
            yield t(f"sum-no-{hand.lacks}", name=name, points=points)
    if result.doubled:
        yield t("sum-doubled")


def _winners_points(
    context: ScreenContext, result: Result, winner: int, times: int
) -> Iterator[Markup]:
    t, points = context.translator, result.points[winner] // times
    others = [hand.penalty for seat, hand in enumerate(result.hands) if seat != winner]
    if result.knocker is not None:
        low, high = result.hands[winner].penalty, others[0]
        yield t("sum-difference", high=high, low=low, points=high - low)
        if result.bonus:
            yield t("sum-bonus", bonus=result.bonus, points=points)
    elif points < 0:
        yield t("sum-going-out", points=-points)
    elif points:
        terms = " + ".join(map(t.number, others))
        yield t("sum-collected", n=len(others), terms=terms, points=points)
