"""The table before the deal, and the words and buttons that every lobby shares."""

from markupsafe import Markup

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import Translator, lines
from handlers.screens import holidays, setup
from handlers.screens.buttons import close_button
from handlers.screens.context import ScreenContext, table_name
from handlers.screens.page import (
    LOBBY,
    Page,
    button,
    deep_link,
    mention_link,
    option,
    rows,
    share_link,
)
from handlers.telegram.outgoing import Button, Keyboard
from rummy.names import names_by_person
from rummy.players import LEVELS
from rummy.tables.config import TableConfig
from rummy.tables.cup import Cup
from rummy.tables.errors import Refusal, TooLate
from rummy.tables.lobby import has_seat_for_computer, may_start
from rummy.tables.public import PublicTable, TableKind, TimerKind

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
    is_host = table.host == context.reader.id and table.kind != TableKind.STRANGERS
    hosting = context.public or is_host
    options = hosting and context.panel == OPTIONS
    footer = [] if options else [prompt(context), link if inviting else None]
    keyboard = [
        [*_invitation(context, link if inviting else None), context.button("leave", "leave")]
    ]
    if context.public:  # a group shares this message, so Join stays whatever the host has opened
        keyboard[0].insert(0, context.button("join", "join", style="primary"))
    if hosting:
        keyboard += _options(context) if options else _seating(context)
    if context.public or may_start(table, context.reader.id, hosts=is_host):
        keyboard.append([context.button("start", "start", style="success")])
    return Page(t.text(*summary(context, options), *footer), keyboard, id=LOBBY)


def prompt(context: ScreenContext) -> Markup:
    """How to get a seat, and who may start."""
    t, table = context.translator, context.table
    if table.awaited:
        return t("lobby-rematch")
    state = "full" if table.full else "join" if context.public else str(table.kind)
    return t("lobby-prompt", state=state, kind=str(table.kind))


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
    sitters = lines(sitters, holidays.on_holiday(context))
    return setup.announced(t, context.announcement), chosen, sitters


def _invitation(context: ScreenContext, link: str | None) -> list[Button]:
    t, table = context.translator, context.table
    if context.inline_mode and not table.full and table.kind != TableKind.STRANGERS:
        return [Button(t.plain("button-share-table"), share=f"#{table.id}")]
    if not link:
        return []
    return [Button(t.plain("button-send-link"), url=share_link(link, t.plain("invitation")))]


def too_late_page(t: Translator, refusal: TooLate, *, in_group: bool) -> Page:
    offers = [button(t.plain("button-another-table"), "new")]
    if in_group and refusal.reason == Refusal.TABLE_FULL:
        offers.append(button(t.plain("button-cup"), "cup"))
    return Page(t.text(t(f"refused-{refusal.reason}", **refusal.details)), [offers])


def _names(t: Translator, lobby: PublicTable | Cup) -> dict[int, str]:
    places = lobby.entrants if isinstance(lobby, Cup) else lobby.seats
    return names_by_person(
        {each.person: each.name for each in places if each.person}, t("nameless")
    )


def removal_page(t: Translator, lobby: PublicTable | Cup, asker: int) -> Page:
    action = "cup-remove" if isinstance(lobby, Cup) else "remove"
    others = [
        button(f"✕ {name}", action, lobby.id, person)
        for person, name in _names(t, lobby).items()
        if person != asker
    ]
    close = close_button(t)
    return Page(t.text(t("lobby-remove-whom", n=len(others))), [*rows(others, 2), [close]])


def changed_news(t: Translator, lobby: PublicTable | Cup) -> str:
    chosen = [t(f"pace-{lobby.pace}")]
    if not isinstance(lobby, Cup):
        chosen += [setup.game_title(t, lobby.game), t("length", n=lobby.rounds or 0)]
    return t("lobby-changed", setup=t.listed(chosen))


def removed_news(t: Translator, lobby: PublicTable | Cup) -> str:
    return t("lobby-removed")


def notice_text(t: Translator, lobby: PublicTable | Cup, news: str, mentioned: list[int]) -> str:
    name = t("button-cup") if isinstance(lobby, Cup) else table_name(t, lobby.id)
    names = _names(t, lobby)
    mentions = t.listed(mention_link(person, t.name(names[person])) for person in mentioned)
    return t.text(lines(t("lobby-notice", name=name, news=news), mentions))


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
    changes = [context.button("add-computer", "add", seats)] if has_seat_for_computer(table) else []
    if table.awaited:
        changes.append(context.button("stop-waiting", "release"))
    removals = [context.button("remove", "unseat", max(computers), seats)] if computers else []
    if len(table.people) > 1:
        removals.append(context.button("remove-person", "whom"))
    keyboard += rows([*changes, *removals], 2)
    languages = [
        button(f"🌐 {each.name}", "speak", id, code)
        for code, each in LANGUAGES.items()
        if code != t.language and context.public
    ]
    options = [] if table.awaited else [context.button("options", "options", 1)]
    return [*keyboard, [*languages, context.rules(), *options]]


def _options(context: ScreenContext) -> Keyboard:
    t, id, config = context.translator, context.table.id, context.table.config

    def game(text: str, chosen: bool, to: TableConfig) -> Button:
        return option(text, chosen, "game", id, *setup.game_arguments(to.game))

    def length(text: str, chosen: bool, to: TableConfig) -> Button:
        return option(text, chosen, "length", id, to.rounds or 0)

    def pace(text: str, chosen: bool, to: TableConfig) -> Button:
        return option(text, chosen, "pace", id, to.pace)

    to_text = int(not context.reader.text_only)
    pictures = [button(t.plain(f"text_only-{to_text}"), "lobby-text", id, to_text)]
    return [
        *setup.game_rows(t, config, game),
        setup.length_row(t, config, length),
        *setup.pace_rows(t, config, pace),
        [context.button("back", "options", 0), *pictures * context.public, context.rules()],
    ]
