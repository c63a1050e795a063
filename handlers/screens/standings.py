"""A finished match in words: who won, who came where, and what that changed."""

from markupsafe import Markup

from handlers.i18n.translator import lines
from handlers.screens.context import ScreenContext, table_name
from rummy.tables.public import CloseReason, HeadToHead, SeatStatus, Standing


def in_words(context: ScreenContext) -> list[Markup]:
    """The paragraphs of a finished match's message, the most important first."""
    t, table, match = context.translator, context.table, context.match
    why = None if table.closed == CloseReason.FINISHED else t(f"closed-{table.closed}")
    order = {seat: place for place, seat in enumerate(match.cup_order)}
    ranking = sorted(match.standings, key=lambda each: order.get(each.seat, len(order)))
    scores = [_head_to_head(context, each) for each in table.head_to_head]
    abandoned = any(seat.status == SeatStatus.ABANDONED for seat in table.seats)
    return [
        lines(None if table.alone else table_name(t, table.id), _verdict(context), why),
        lines(*(_place(context, each) for each in ranking)),
        *([lines(t("head-to-head"), *scores)] if scores else []),
        *([t("abandoned")] if abandoned else []),
        *([t("no-show")] if any(each.place is None for each in ranking) else []),
    ]


def _verdict(context: ScreenContext) -> Markup:
    t, table, match = context.translator, context.table, context.match
    if match.cup_order:
        through = match.cup_order[: table.places or 1]
        if context.seat in through and not table.places:
            return t("cup-final-won")
        if context.seat in through:
            return t("cup-table-won" if context.seat == through[0] else "cup-table-through")
        return t("cup-table-lost", n=len(through), names=t.listed(map(context.name, through)))
    winners = match.winners
    if context.seat in winners:
        return t("you-won")
    names = t.listed(map(context.name, winners))
    return t("match-won", n=len(winners), names=names) if winners else t("match-over")


def _place(context: ScreenContext, standing: Standing) -> Markup:
    t, match, seat = context.translator, context.match, standing.seat
    if standing.place is None:
        key = "seat-unranked" if context.table.seats[seat].opened else "seat-no-show"
        return t("standing", name=t(key, name=context.name(seat)), total=standing.total)
    place = match.cup_order.index(seat) + 1 if seat in match.cup_order else standing.place
    ranked = match.winners and not standing.resigned
    parts = [t(f"bonus-{b.reason}", points=b.points) for b in match.bonuses if b.seat == seat]
    if parts:
        parts.insert(0, t("points-from-rounds", points=match.totals[seat]))
    if rating := context.table.seats[seat].rating:
        was, now = rating
        key = "rating-in-group" if context.table.group else "rating-overall"
        parts.append(t(key, rating=now, change=t.signed(now - was)))
    if standing.won and (why := _why_unrated(context, seat)):
        parts.append(t(why))
    line = t("standing", name=context.label(seat), total=standing.total)
    return lines(
        t("standing-ranked", place=place, standing=line) if ranked else line,
        *(t("part-of-total", part=part) for part in parts),
    )


def _why_unrated(context: ScreenContext, seat: int) -> str | None:
    """The message that says why a winner's rating did not move, if it did not."""
    seats, winner = context.table.seats, context.table.seats[seat]
    if not winner.person or (winner.rating and winner.rating[0] != winner.rating[1]):
        return None
    rivals = [e for e in context.match.standings if e.seat != seat and not seats[e.seat].level]
    if not rivals:
        return "unrated-computers"
    if context.table.rounds == 1:
        return "unrated-one-round"
    if not any(each.place for each in rivals):
        return "unrated-no-rival"
    if not any(each.place and seats[each.seat].own_turns for each in rivals):
        return "unrated-no-rival-moved"
    return None if winner.own_turns else "unrated-no-move"


def _head_to_head(context: ScreenContext, score: HeadToHead) -> Markup:
    (first, one), (second, other) = sorted(zip(score.wins, score.seats, strict=True), reverse=True)
    names = {"one": context.name(one), "other": context.name(other)}
    return context.translator("head-to-head-score", **names, first=first, second=second)
