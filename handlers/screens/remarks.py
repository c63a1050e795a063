"""Players' remarks. They appear only on personal screens, so that each player can mute them."""

from collections import defaultdict

from markupsafe import Markup

from handlers.i18n.translator import lines
from handlers.screens.context import ScreenContext
from handlers.screens.page import button, rows
from handlers.telegram.outgoing import Button, Keyboard
from rummy.tables.public import Phrase


def heard(context: ScreenContext) -> Markup | None:
    """A line for each other player who has spoken lately."""
    if context.seat is None or context.reader.remarks_muted:
        return None
    t, said = context.translator, defaultdict(list)
    for remark in context.table.fresh_remarks:
        if remark.seat != context.seat:
            said[remark.seat].append(t(f"remark-{remark.phrase}"))
    return lines(
        *(
            t("remark", name=context.name(seat), phrase=Markup(" · ").join(phrases))
            for seat, phrases in said.items()
        )
    )


def under_more(context: ScreenContext) -> Keyboard:
    if len(context.table.people) < 2:
        return []
    if context.reader.remarks_muted:
        return [[context.button("remarks-on", "remarks", 0)]]
    say = [_say(context, phrase) for phrase in Phrase]
    return [*rows(say, 3), [context.button("remarks-off", "remarks", 1)]]


def after_round(context: ScreenContext) -> Keyboard:
    if len(context.table.people) < 2 or context.public or context.reader.remarks_muted:
        return []
    return [[_say(context, Phrase.WELL_PLAYED), _say(context, Phrase.SO_CLOSE)]]


def _say(context: ScreenContext, phrase: Phrase) -> Button:
    return button(context.translator.plain(f"remark-{phrase}"), "say", context.table.id, phrase)
