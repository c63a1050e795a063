"""Hints, reviews, solved hands and records. These run in the study process, away from the loop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from markupsafe import Markup

from handlers.page import Page
from handlers.screens import story
from handlers.screens.scene import seat_name
from handlers.words import Words, first_name, lines, words_in
from render import SEAT_MARKS, Look, arrangement_picture, chart_picture, decision_picture
from rummy import chance, coaching, record
from rummy.cards import Card, rank_name
from rummy.coaching import Advice, Mistake, Review
from rummy.coaching.counting import Count
from rummy.games import GAMES
from rummy.moves import Add, Discard, Knock, Lay, Move, Swap, Take
from rummy.notation import Question
from rummy.solving import ImpossibleHand, solve
from rummy.state import Did, View
from rummy.store.profiles import Profile
from rummy.store.tables import Entry
from rummy.tables.standings import standings
from rummy.tables.table import Kind, Table

_MOST_TOTALS = 60


@dataclass(frozen=True)
class Message:
    page: Page
    file: bytes | None = None
    filename: str | None = None


def hint(view: View, language: str) -> str:
    words = words_in(language)
    return advice_alert(words, view, coaching.advise(view))


def advice_alert(words: Words, view: View, advice: Advice) -> str:
    return words.plain("hint", move=_move(words, view, advice.move), why=_why(words, advice))


def _move(words: Words, view: View, move: Move) -> Markup:
    cards, meld = [view.top] if isinstance(move, Take) and view.top else [], 0
    match move:
        case Discard(card) | Knock(card):
            cards = [card]
        case Lay():
            cards = list(move.cards)
        case Add(card, meld) | Swap(card, meld):
            cards = [card]
    return words(f"move-{type(move).__name__.lower()}", cards=words.cards(*cards), meld=meld + 1)


def _why(words: Words, advice: Advice) -> Markup:
    reason = advice.reason
    return words(
        f"why-{reason.why}",
        cards=words.cards(*reason.cards),
        first=words.cards(*reason.cards[:1]),
        last=words.cards(*reason.cards[-1:]),
        n=reason.n,
        of=reason.of,
    )


def review(table: Table, entries: Sequence[Entry], reader: Profile) -> list[Message]:
    words, match, seat = words_in(reader.language), table.match, table.seat_of(reader.id)
    assert match and seat is not None
    found = coaching.review(match.setup, entries, seat)
    totals = [
        words(
            "total",
            name=Markup(f"{mark} ") + (words("you") if i == seat else seat_name(words, table, i)),
            total=total,
        )
        for i, (mark, total) in enumerate(zip(SEAT_MARKS, match.totals, strict=False))
    ]
    text = words.text(
        words("review", game=words(f"game-{table.game_name}")),
        lines(*totals),
        _totals_by_round(words, [row[seat] for row in match.sheet]) if reader.text_only else None,
        _verdict(words, found),
    )
    winners = [each.seat for each in standings(table, match) if each.won]
    chart = (
        _drawn(reader, lambda: chart_picture(match.sheet, table.game_name, winners))
        if match.sheet
        else None
    )
    mistakes = [_mistake(words, reader, *each) for each in enumerate(found.mistakes, 1)]
    return [Message(Page(text), chart), *mistakes]


def _totals_by_round(words: Words, points: list[int]) -> Markup | None:
    totals = [words.number(total) for total in accumulate(points)]
    shown = totals if len(totals) <= _MOST_TOTALS else ["…", *totals[-_MOST_TOTALS:]]
    return words("review-by-round", totals=words.listed(shown)) if shown else None


def _verdict(words: Words, found: Review) -> Markup:
    if not found.judged:
        return words("review-nothing")
    return lines(
        words("review-last", n=found.judged) if found.judged < found.decisions else None,
        words("review-sound", sound=found.sound, n=found.judged),
        words("review-costliest", n=len(found.mistakes))
        if found.mistakes
        else words("review-clean"),
    )


def _mistake(words: Words, reader: Profile, place: int, mistake: Mistake) -> Message:
    view, played, better = mistake.view, mistake.played, mistake.better.move
    turn = 1 + sum(each.seat == view.seat and each.did == Did.DISCARDED for each in view.history)
    text = words.text(
        words("mistake", place=place, round=view.number, turn=turn),
        _position(words, view) if reader.text_only else None,
        lines(
            words("mistake-played", move=_move(words, view, played)),
            words("mistake-better", move=_move(words, view, better)),
        ),
        lines(
            _why(words, mistake.better),
            _penalties(words, view, played, better),
            words("mistake-cost", n=round(100 * mistake.chance)) if mistake.chance else None,
        ),
    )
    look = Look(grouped=True, four_colour=reader.four_colour)
    return Message(Page(text), _drawn(reader, lambda: decision_picture(view, played, better, look)))


def _position(words: Words, view: View) -> Markup:
    wild = GAMES[view.game].wild_rank(view.cut)
    table = Markup("  ").join(
        words("table-meld", number=number, cards=story.meld_text(words, meld))
        for number, meld in enumerate(view.melds, 1)
    )
    return lines(
        words("mistake-hand", cards=words.cards(*view.hand)),
        words("top-discard", card=words.cards(view.top)) if view.top else None,
        words("wild-rank", rank=rank_name(wild)) if wild else None,
        words("table-melds", melds=table) if table else None,
    )


def _penalties(words: Words, view: View, played: Move, better: Move) -> Markup | None:
    if GAMES[view.game].open_table or not isinstance(played, Discard):
        return None
    if not isinstance(better, Discard):
        return None
    count = Count(view)
    yours, best = count.left_by(played.card), count.left_by(better.card)
    return words("mistake-penalties", yours=yours, best=best) if best < yours else None


def match_record(table: Table, entries: Sequence[Entry], reader: Profile) -> list[Message]:
    words, match = words_in(reader.language), table.match
    assert match
    shown: Callable[[str], str] = first_name if table.kind == Kind.STRANGERS else str
    players = [record.Player(s.level or shown(s.name), bool(s.level)) for s in table.seats]
    text = record.write(match.setup, players, entries)
    name = f"{table.game_name}-{table.id}.txt"
    caption = words("record", file=name, hash=chance.commitment(match.setup.seed))
    return [Message(Page(words.text(caption)), text.encode(), name)]


def solve_help(words: Words) -> Page:
    return Page(words.text(words("solve-help")))


def solution(question: Question, reader: Profile) -> list[Message]:
    words, game = words_in(reader.language), GAMES[question.game]
    name = words(f"game-{game.name}")
    try:
        solved = solve(question.cards, game.name, question.wild)
    except ImpossibleHand as hand:
        card = "" if hand.card is None else words.cards(hand.card)
        why = words(f"solve-{hand.reason}", game=name, n=hand.count, most=hand.most, card=card)
        return [Message(Page(words.text(why)))]
    best, discard = solved.arrangement, solved.discard
    melds = [
        words(
            "solve-meld",
            kind="pure" if game.cuts_wild and meld.pure else meld.kind,
            cards=words.cards(*meld.cards),
        )
        for meld in best.melds
    ]
    text = words.text(
        lines(
            words("solve", game=name),
            words("wild-rank", rank=rank_name(question.wild)) if question.wild else None,
        ),
        lines(
            words("solve-discard", card=words.cards(discard)) if discard else None,
            *melds or [words("solve-no-melds")],
            words("solve-unmelded", cards=words.cards(*best.unmelded)) if best.unmelded else None,
            words("penalty", penalty=best.penalty),
        ),
        lines(
            words(f"lacks-{best.lacks}") if best.lacks else None,
            words("solve-no-wild") if game.cuts_wild and not question.wild else None,
        ),
    )
    cut = Card.of(question.wild, 0) if question.wild else None
    look = Look(four_colour=reader.four_colour)
    return [
        Message(Page(text), _drawn(reader, lambda: arrangement_picture(best, discard, look, cut)))
    ]


def _drawn(reader: Profile, picture: Callable[[], bytes]) -> bytes | None:
    return None if reader.text_only else picture()
