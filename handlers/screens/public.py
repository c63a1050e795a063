"""The table as the whole group sees it."""

from functools import partial

from markupsafe import Markup

from handlers.i18n.translator import lines
from handlers.screens import captions
from handlers.screens.context import ScreenContext, page_key
from handlers.screens.page import Page
from render import table_picture


def table_page(context: ScreenContext) -> Page:
    t, view = context.translator, context.view
    top = t("top-discard", card=t.cards(view.top)) if view.top else None
    text = captions.caption(
        t,
        captions.head(context),
        captions.since_last_turn(context, view),
        captions.table_melds(context),
        opening_hash(context),
        lines(captions.wild_rank(context), top, votes(context), whose_turn(context)),
    )
    keyboard = [
        [context.my_hand()],
        [context.private_hand(), context.button("discards", "pile"), context.rules()],
    ]
    return Page(text, keyboard, partial(table_picture, view, context.look), page_key(context.table))


def whose_turn(context: ScreenContext) -> Markup:
    t, name = context.translator, context.name(context.view.turn)
    if context.match.asleep and not context.match.computer_to_move:
        return t("asleep")
    if left := context.deadline():
        return t("turn-of-timed", name=name, time=left)
    return t("turn-of", name=name)


def votes(context: ScreenContext) -> Markup | None:
    names = [context.name(i) for i, seat in enumerate(context.table.seats) if seat.wants_end]
    return context.translator("votes", names=context.translator.listed(names)) if names else None


def opening_hash(context: ScreenContext) -> Markup | None:
    """Shown for the match's first lap of the table. It stays in the first round's result."""
    fresh = context.match.deals == 1 and context.view.turns < context.view.seats
    return captions.seed_hash(context) if fresh and not context.match.prepared else None
