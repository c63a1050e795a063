"""Hints, reviews, solved hands and records. These run in the analysis process, off the loop."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines, translator_for
from handlers.screens import captions
from handlers.screens.context import look_for, seat_name
from handlers.screens.page import Page
from handlers.storage.profiles import Profile
from render import arrangement_picture, chart_picture, decision_picture
from rummy import coaching
from rummy.calculator import HandQuery, ImpossibleHand, solve
from rummy.cards import rank_name
from rummy.coaching import Advice, Mistake, Review
from rummy.games import GAMES, MAIN_GAME, OpenTable
from rummy.moves import Add, Discard, Knock, Lay, Move, Swap, Take
from rummy.state import EventKind, View
from rummy.tables.view import TableView

_MOST_TOTALS = 60


@dataclass(frozen=True)
class Message:
    page: Page
    file: bytes | None = None
    filename: str | None = None


def hint(view: View, language: str) -> str:
    t = translator_for(language)
    return advice_alert(t, view, coaching.advise(view))


def advice_alert(t: Translator, view: View, advice: Advice) -> str:
    return t.plain("hint", move=_move(t, view, advice.move), why=_why(t, view, advice))


def lesson(t: Translator, mistake: Mistake) -> Markup:
    """The played move, the better one, and what tells them apart."""
    view = mistake.view
    return lines(
        t("mistake-played", move=_move(t, view, mistake.played)),
        t("mistake-better", move=_move(t, view, mistake.better.move)),
        _why(t, view, mistake.better),
        t("mistake-cost", n=round(100 * mistake.chance)) if mistake.chance else None,
    )


def _move(t: Translator, view: View, move: Move) -> Markup:
    cards, meld = [view.top] if isinstance(move, Take) and view.top else [], ""
    match move:
        case Discard(card) | Knock(card):
            cards = [card]
        case Lay():
            cards = list(move.cards)
        case Add(card, index) | Swap(card, index):
            cards, meld = [card], captions.meld_text(t, view.melds[index])
    return t(f"move-{type(move).__name__.lower()}", cards=t.cards(*cards), meld=meld)


def _why(t: Translator, view: View, advice: Advice) -> Markup:
    reason = advice.reason
    return t(
        f"why-{reason.why}",
        cards=t.cards(*reason.cards),
        first=t.cards(*reason.cards[:1]),
        last=t.cards(*reason.cards[-1:]),
        middle=t.cards(*reason.cards[1:-1]),
        rest=t.cards(*reason.cards[1:]),
        n=reason.n,
        of=reason.of,
        serves=t("aim", aim=str(reason.aim)),
        aim=str(reason.aim),
        fails=t("aim-not", aim=str(reason.aim)),
        counted="unmelded" if view.game.knock_limit or isinstance(view.game, OpenTable) else "",
    )


def review(table: TableView, found: Review, reader: Profile) -> list[Message]:
    t, match, seat = translator_for(reader.language), table.match, table.seat
    assert match and seat is not None
    totals = [
        t("total", name=t("you") if i == seat else seat_name(t, table, i), total=total)
        for i, total in enumerate(match.totals)
    ]
    text = t.text(
        t("review", game=t(f"game-{table.game.name}")),
        lines(*totals),
        _totals_by_round(t, [row[seat] for row in match.sheet]) if reader.text_only else None,
        _verdict(t, found),
    )
    winners = [each.seat for each in match.standings if each.won]
    chart = (
        _drawn(
            reader, lambda: chart_picture(match.sheet, table.game, winners, look_for(reader, table))
        )
        if len(match.sheet) > 1
        else None
    )
    mistakes = [_mistake(t, reader, table, *each) for each in enumerate(found.mistakes, 1)]
    return [Message(Page(text), chart), *mistakes]


def _totals_by_round(t: Translator, points: list[int]) -> Markup | None:
    totals = [t.number(total) for total in accumulate(points)]
    shown = totals if len(totals) <= _MOST_TOTALS else ["…", *totals[-_MOST_TOTALS:]]
    return t("review-by-round", totals=t.listed(shown)) if shown else None


def _verdict(t: Translator, found: Review) -> Markup:
    if not found.judged:
        return t("review-nothing")
    return lines(
        t("review-last", n=found.judged) if found.judged < found.decisions else None,
        t("review-sound", sound=found.sound, n=found.judged),
        t("review-costliest", n=len(found.mistakes)) if found.mistakes else t("review-clean"),
    )


def _mistake(
    t: Translator, reader: Profile, table: TableView, place: int, mistake: Mistake
) -> Message:
    view, played, better = mistake.view, mistake.played, mistake.better.move
    turn = 1 + sum(
        each.seat == view.seat and each.kind == EventKind.DISCARDED for each in view.history
    )
    text = t.text(
        t("mistake", place=place, round=view.number, turn=turn),
        _position(t, view) if reader.text_only else None,
        lesson(t, mistake),
    )
    look = replace(look_for(reader, table, view), grouped=True)
    return Message(Page(text), _drawn(reader, lambda: decision_picture(view, played, better, look)))


def _position(t: Translator, view: View) -> Markup:
    wild = view.game.wild_rank(view.cut)
    return lines(
        t("mistake-hand", cards=t.cards(*view.hand)),
        t("top-discard", card=t.cards(view.top)) if view.top else None,
        t("wild-rank", rank=rank_name(wild)) if wild else None,
        t("table-melds", melds=captions.melds_text(t, view.melds)) if view.melds else None,
    )


def match_record(table: TableView, text: str, reader: Profile) -> list[Message]:
    assert table.match
    t, name = translator_for(reader.language), f"{table.game.name}-{table.id}.txt"
    caption = t("record", file=name, hash=table.match.commitment)
    return [Message(Page(t.text(caption)), text.encode(), name)]


def solve_help(t: Translator) -> Page:
    *others, last = (t(f"typed-{name}") for name in GAMES if name != MAIN_GAME.name)
    return Page(t.text(t("solve-help", games=t.listed(others), last=last)))


def solution(query: HandQuery, reader: Profile) -> list[Message]:
    t, game = translator_for(reader.language), GAMES[query.game]
    name = t(f"game-{game.name}")
    try:
        solved = solve(query.cards, game.name, query.wild)
    except ImpossibleHand as hand:
        card = "" if hand.card is None else t.cards(hand.card)
        wild = t.listed(t(f"game-{each}") for each in GAMES.values() if each.cuts_wild)
        why = t(
            f"solve-{hand.reason}", game=name, wild=wild, n=hand.count, most=hand.most, card=card
        )
        return [Message(Page(t.text(why)))]
    best, discard = solved.arrangement, solved.discard
    melds = [
        t(
            "solve-meld",
            kind="pure" if game.needs_pure_run and meld.pure else meld.kind,
            cards=t.cards(*meld.cards),
        )
        for meld in best.melds
    ]
    text = t.text(
        lines(
            t("solve", game=name),
            t("wild-rank", rank=rank_name(query.wild)) if query.wild else None,
        ),
        lines(
            t("solve-discard", card=t.cards(discard)) if discard else None,
            *melds or [t("solve-no-melds")],
            t("solve-unmelded", cards=t.cards(*best.unmelded)) if best.unmelded else None,
            t("penalty", penalty=best.penalty),
        ),
        lines(
            t(f"lacks-{best.lacks}") if best.lacks else None,
            t("solve-no-wild") if game.cuts_wild and not query.wild else None,
        ),
    )
    look = look_for(reader)
    return [
        Message(
            Page(text),
            _drawn(reader, lambda: arrangement_picture(best, discard, look, query.wild)),
        )
    ]


def _drawn(reader: Profile, picture: Callable[[], bytes]) -> bytes | None:
    return None if reader.text_only else picture()
