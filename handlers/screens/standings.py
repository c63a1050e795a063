"""A finished match in words: who won, who came where, and what that changed."""

from markupsafe import Markup

from handlers.i18n.translator import lines
from handlers.screens.context import ScreenContext, table_name
from rummy.tables.public import CloseReason, HeadToHead, SeatStatus, Standing

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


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
    winners = [each.seat for each in match.standings if each.won]
    if context.seat in winners:
        return t("you-won")
    names = t.listed(map(context.name, winners))
    return t("match-won", n=len(winners), names=names) if winners else t("match-over")


def _place(context: ScreenContext, standing: Standing) -> Markup:
    t, match, seat = context.translator, context.match, standing.seat
    if standing.place is None:
        name = t("seat-no-show", name=context.name(seat))
        return t("place", medal="▫️", name=name, total=standing.total)
    place = match.cup_order.index(seat) + 1 if seat in match.cup_order else standing.place
    ranked = any(each.won for each in match.standings) and not standing.resigned
    medal = _MEDALS.get(place, "▫️") if ranked else "▫️"
    parts = [t(f"bonus-{b.reason}", points=b.points) for b in match.bonuses if b.seat == seat]
    if parts:
        parts.insert(0, t("points-from-rounds", points=match.totals[seat]))
    if rating := context.table.seats[seat].rating:
        was, now = rating
        key = "rating-in-group" if context.table.group else "rating-overall"
        parts.append(t(key, rating=now, change=t.signed(now - was)))
    return lines(
        t("place", medal=medal, name=context.label(seat), total=standing.total),
        *(t("part-of-total", part=part) for part in parts),
    )


def _head_to_head(context: ScreenContext, score: HeadToHead) -> Markup:
    (first, one), (second, other) = sorted(zip(score.wins, score.seats, strict=True), reverse=True)
    names = {"one": context.name(one), "other": context.name(other)}
    return context.translator("head-to-head-score", **names, first=first, second=second)
