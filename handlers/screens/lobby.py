"""The table before the deal."""

from urllib.parse import urlencode

from markupsafe import Markup

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import lines
from handlers.screens import setup
from handlers.screens.context import ScreenContext, table_name
from handlers.screens.page import Button, Keyboard, Page, button, deep_link, option
from rummy.players import LEVELS
from rummy.tables.config import PACES
from rummy.tables.public import TableKind, TimerKind


def lobby_page(context: ScreenContext) -> Page:
    t, table = context.translator, context.table
    if table.closed:
        return Page(t.text(t(f"lobby-{table.closed}")), key="lobby")
    game = setup.game_title(t, table.game)
    if table.seeks_stranger:
        text = t("finding", game=game, time=context.deadline(TimerKind.START) or "—")
        choices = [context.button("computer-now", "alone"), context.button("cancel", "leave")]
        return Page(t.text(text), [choices], key="lobby")
    link = deep_link(context.bot, "join", table.id, table.invitation)
    inviting = table.kind == TableKind.INVITED and not table.full
    text = t.text(
        t("lobby", name=table_name(t, table.id), game=game, pace=t(f"pace-{table.pace}")),
        lines(*(_sitter(context, seat) for seat in range(len(table.seats)))),
        t(
            "lobby-full"
            if table.full
            else "lobby-rematch"
            if table.expected
            else f"lobby-{table.kind}"
        ),
        link if inviting else None,
    )
    if context.public:
        top = [context.button("join", "join", style="primary"), context.button("leave", "leave")]
    else:
        share = f"https://t.me/share/url?{urlencode({'url': link, 'text': t.plain('invitation')})}"
        invite = [Button(t.plain("button-send-link"), url=share)] if inviting else []
        top = [*invite, context.button("leave", "leave")]
    hosting = context.public or (
        table.kind == TableKind.INVITED and table.host == context.reader.id
    )
    return Page(text, [top, *(_set_up(context) if hosting else [])], key="lobby")


def _sitter(context: ScreenContext, seat: int) -> Markup:
    sitter, t = context.table.seats[seat], context.translator
    if sitter.level:
        return t("lobby-computer", name=context.name(seat), level=t(f"level-{sitter.level}"))
    hosts = sitter.person == context.table.host
    return t("lobby-host", name=context.name(seat)) if hosts else context.name(seat)


def _set_up(context: ScreenContext) -> Keyboard:
    t, table, id = context.translator, context.table, context.table.id
    keyboard = [
        [option(t.plain(f"level-{lv}"), lv == seat.level, "level", id, i, lv) for lv in LEVELS]
        + [context.button("remove", "unseat", i, len(table.seats))]
        for i, seat in enumerate(table.seats)
        if seat.level
    ]
    if not table.full:
        keyboard.append([context.button("add-computer", "add", len(table.seats))])
    keyboard += setup.game_rows(
        t, table.game, lambda game: ("game", id, *setup.game_arguments(game))
    )
    keyboard.append(
        [option(t.plain(f"button-pace-{p}"), p == table.pace, "pace", id, p) for p in PACES]
    )
    others = [
        button(f"🌐 {each.name}", "speak", id, code)
        for code, each in LANGUAGES.items()
        if code != t.language and context.public
    ]
    return [
        *keyboard,
        [*others, context.rules()],
        [context.button("start", "start", style="success")],
    ]
