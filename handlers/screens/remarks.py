"""Players' remarks. They appear only on personal screens, so that each player can mute them."""

from markupsafe import Markup

from handlers.screens.context import ScreenContext
from handlers.screens.page import button, rows
from handlers.telegram.outgoing import Button, Keyboard
from rummy.tables.public import Phrase


def heard(context: ScreenContext) -> Markup | None:
    t, remark = context.translator, context.table.fresh_remark
    if not remark or context.seat in (None, remark.seat) or context.reader.remarks_muted:
        return None
    return t("remark", name=context.name(remark.seat), phrase=t(f"remark-{remark.phrase}"))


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
