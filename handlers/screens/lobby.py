"""The table before the deal."""

from markupsafe import Markup

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import Translator, lines
from handlers.screens import setup
from handlers.screens.context import ScreenContext, table_name
from handlers.screens.page import LOBBY, Page, button, deep_link, option, rows, share_link
from handlers.telegram.outgoing import Button, Keyboard
from rummy.players import LEVELS
from rummy.tables.config import PACES, TableConfig
from rummy.tables.cup import FEWEST, MOST
from rummy.tables.public import TableKind, TimerKind

OPTIONS = "options"
"""The panel that has the game, the length and the pace."""


def lobby_page(context: ScreenContext) -> Page:
    t, table = context.translator, context.table
    if table.closed:
        return Page(t.text(t(f"lobby-{table.closed}")), id=LOBBY)
    game = setup.game_title(t, table.game)
    if table.seeks_stranger:
        text = t("finding", game=game, time=context.deadline(TimerKind.START) or "—")
        choices = [context.button("computer-now", "alone"), context.button("cancel", "leave")]
        return Page(t.text(text), [choices], id=LOBBY)
    link = deep_link(context.bot, "join", table.id, table.invitation)
    inviting = table.kind == TableKind.INVITED and not table.full
    hosting = context.public or (
        table.kind in (TableKind.INVITED, TableKind.OPEN) and table.host == context.reader.id
    )
    options = hosting and context.panel == OPTIONS
    state = "full" if table.full else "rematch" if table.expected else table.kind
    if state == TableKind.GROUP and not context.public:
        state = "guest"
    text = t.text(*summary(context, options), t(f"lobby-{state}"), link if inviting else None)
    top = [*_invitation(context, link if inviting else None), context.button("leave", "leave")]
    if context.public:
        top.insert(0, context.button("join", "join", style="primary"))
    if not hosting:
        return Page(text, [top], id=LOBBY)
    # A group shares this message, so Join stays on it whatever the host has opened.
    setting_up = _options(context) if options else _seating(context)
    start = context.button("start", "start", style="success")
    return Page(text, [top, *setting_up, [start]], id=LOBBY)


def summary(context: ScreenContext, options: bool = False) -> tuple[Markup | None, Markup, Markup]:
    """The operator's notice, the set-up, and who has sat down."""
    t, table = context.translator, context.table
    computers = sum(seat.level is not None for seat in table.seats)
    chosen = lines(
        t("lobby", name=table_name(t, table.id), game=setup.game_title(t, table.game)),
        t("setup-pace", pace=t(f"pace-{table.pace}")),
        setup.length_lines(t, table.config, computers, every=options),
        t("lobby-unrated") if table.rounds == 1 else None,
    )
    sitters = lines(*(_sitter(context, seat) for seat in range(len(table.seats))))
    return setup.announced(t, context.announcement), chosen, sitters


def _invitation(context: ScreenContext, link: str | None) -> list[Button]:
    t, table = context.translator, context.table
    if context.inline_mode and not table.full and table.kind != TableKind.STRANGERS:
        return [Button(t.plain("button-share-table"), share=f"#{table.id}")]
    if not link:
        return []
    return [Button(t.plain("button-send-link"), url=share_link(link, t.plain("invitation")))]


def no_room_page(t: Translator) -> Page:
    another, cup = (
        button(t.plain("button-another-table"), "new"),
        button(t.plain("button-cup"), "cup"),
    )
    return Page(t.text(t("no-room", fewest=FEWEST, most=MOST)), [[another, cup]])


def _sitter(context: ScreenContext, seat: int) -> Markup:
    sitter, t = context.table.seats[seat], context.translator
    if sitter.level:
        return t("lobby-computer", name=context.name(seat), level=t(f"level-{sitter.level}"))
    hosts = sitter.person == context.table.host
    return t("lobby-host", name=context.name(seat)) if hosts else context.name(seat)


def _seating(context: ScreenContext) -> Keyboard:
    t, table, id = context.translator, context.table, context.table.id
    computers = {i: seat.level for i, seat in enumerate(table.seats) if seat.level}
    keyboard = [
        [option(t.plain(f"level-{lv}"), lv == level, "level", id, i, lv) for lv in LEVELS]
        for i, level in computers.items()
    ]
    seats = len(table.seats)
    add = [] if table.full else [context.button("add-computer", "add", seats)]
    remove = [context.button("remove", "unseat", max(computers), seats)] if computers else []
    if add or remove:
        keyboard.append([*add, *remove])
    languages = [
        button(f"🌐 {each.name}", "speak", id, code)
        for code, each in LANGUAGES.items()
        if code != t.language and context.public
    ]
    return [*keyboard, [*languages, context.rules(), context.button("options", "options", 1)]]


def _options(context: ScreenContext) -> Keyboard:
    t, id, config = context.translator, context.table.id, context.table.config

    def game(text: str, chosen: bool, to: TableConfig) -> Button:
        return option(text, chosen, "game", id, *setup.game_arguments(to.game))

    def length(text: str, chosen: bool, to: TableConfig) -> Button:
        return option(text, chosen, "length", id, to.rounds or 0)

    def pace(text: str, chosen: bool, to: TableConfig) -> Button:
        return option(text, chosen, "pace", id, to.pace)

    pictures = [
        option(t.plain(f"text_only-{on}"), context.reader.text_only == on, "lobby-text", id, on)
        for on in (0, 1)
    ]
    return [
        *setup.game_rows(t, config, game),
        setup.length_row(t, config, length),
        *rows(setup.pace_row(t, config, pace, PACES), 2),
        *([pictures] if context.public else []),
        [context.button("back", "options", 0), context.rules()],
    ]
