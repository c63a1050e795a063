"""Hints, lessons, solved hands and records. These run in the analysis process, off the loop."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines, translator_for
from handlers.screens import captions
from handlers.screens.context import look_for
from handlers.screens.page import Page
from handlers.storage.profiles import Profile
from render import arrangement_picture
from rummy import coaching
from rummy.calculator import HandQuery, ImpossibleHand, solve
from rummy.cards import rank_name
from rummy.coaching import Advice, Mistake, Reason
from rummy.games import GAMES, MAIN_GAME, OpenTable
from rummy.moves import Add, Discard, Knock, Lay, Move, Swap, Take
from rummy.state import View
from rummy.tables.view import TableView


@dataclass(frozen=True)
class Message:
    page: Page
    file: bytes | None = None
    filename: str | None = None


def hint(view: View, language: str) -> str:
    t = translator_for(language)
    return advice_alert(t, view, coaching.advise(view))


def advice_alert(t: Translator, view: View, advice: Advice) -> str:
    return t.plain("hint", move=move_text(t, view, advice.move), why=reason_text(t, view, advice))


def lesson(t: Translator, mistake: Mistake) -> Markup:
    """The played move, the better one, and what tells them apart."""
    view = mistake.view
    return lines(
        t("mistake-played", move=move_text(t, view, mistake.played)),
        t("mistake-better", move=move_text(t, view, mistake.better.move)),
        reason_text(t, view, mistake.better),
        t("mistake-cost", n=round(100 * mistake.chance)) if mistake.chance else None,
    )


def move_text(t: Translator, view: View, move: Move) -> Markup:
    cards, meld = [view.top] if isinstance(move, Take) and view.top else [], ""
    match move:
        case Discard(card) | Knock(card):
            cards = [card]
        case Lay():
            cards = list(move.cards)
        case Add(card, index) | Swap(card, index):
            cards, meld = [card], captions.meld_text(t, view.melds[index])
    return t(f"move-{type(move).__name__.lower()}", cards=t.cards(*cards), meld=meld)


def reason_text(t: Translator, view: View, advice: Advice) -> Markup:
    note = advice.reason.note
    return lines(_claim(t, view, advice.reason), _claim(t, view, note) if note else None)


def _claim(t: Translator, view: View, reason: Reason) -> Markup:
    return t(
        f"why-{reason.why}",
        cards=t.cards(*reason.cards),
        first=t.cards(*reason.cards[:1]),
        last=t.cards(*reason.cards[-1:]),
        middle=t.cards(*reason.cards[1:-1]),
        rest=t.cards(*reason.cards[1:]),
        n=reason.n,
        of=reason.of,
        n_points=t("card-points", n=reason.n),
        of_points=t("card-points", n=reason.of),
        serves=t("aim", aim=str(reason.aim)),
        aim=str(reason.aim),
        fails=t("aim-not", aim=str(reason.aim)),
        counted="unmelded" if view.game.knock_limit or isinstance(view.game, OpenTable) else "",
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
            drawn(reader, lambda: arrangement_picture(best, discard, look, query.wild)),
        )
    ]


def drawn(reader: Profile, picture: Callable[[], bytes]) -> bytes | None:
    return None if reader.text_only else picture()
