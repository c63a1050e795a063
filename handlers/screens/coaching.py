"""Advice in words: a move, and the reason for it. This runs in the analysis process."""

from collections.abc import Callable
from dataclasses import dataclass

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines, translator_for
from handlers.screens import captions
from handlers.screens.page import Page
from handlers.storage.profiles import Profile
from rummy import coaching
from rummy.coaching import Advice, Reason
from rummy.games import OpenTable
from rummy.moves import Add, Discard, Knock, Lay, Move, Swap, Take
from rummy.state import View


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


def drawn(reader: Profile, picture: Callable[[], bytes]) -> bytes | None:
    return None if reader.text_only else picture()
