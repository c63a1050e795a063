"""What /solve says: its help, and the best arrangement of some cards."""

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines, translator_for
from handlers.screens.coaching import Message, drawn
from handlers.screens.context import look_for
from handlers.screens.page import Page
from handlers.storage.profiles import Profile
from render import arrangement_picture
from rummy.calculator import HandQuery, ImpossibleHand, solve
from rummy.cards import rank_name
from rummy.games import GAMES, MAIN_GAME


def solve_help(t: Translator) -> Markup:
    *others, last = (t(f"typed-{name}") for name in GAMES if name != MAIN_GAME.name)
    return t("solve-help", games=t.listed(others), last=last)


def solution(query: HandQuery, reader: Profile) -> Message:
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
        return Message(Page(t.text(why)))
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
    picture = drawn(reader, lambda: arrangement_picture(best, discard, look, query.wild))
    return Message(Page(text), picture)
