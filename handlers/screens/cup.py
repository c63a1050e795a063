"""A cup as its group sees it: the lobby, each stage, and the champion."""

from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines, plain, translator_for
from handlers.screens.buttons import close_button, rules_button
from handlers.screens.context import ScreenContext, look_for, table_name
from handlers.screens.page import FINAL, LOBBY, Page, PageId, PageKind, button, option
from handlers.screens.setup import announced, pace_rows
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Group
from handlers.telegram.outgoing import Button
from render import Bracket, BracketEntry, bracket_picture
from rummy.games import MAIN_GAME
from rummy.tables.config import LIVE_PACES, TableConfig
from rummy.tables.cup import FEWEST, MOST, ROUNDS, Cup, CupSeat, CupTable
from rummy.tables.days import day_of
from rummy.tables.public import CloseReason, SeatStatus
from rummy.tables.view import TableView


@dataclass(frozen=True)
class CupContext:
    cup: Cup
    playing: dict[int, TableView]
    """The stage's open tables, as a spectator sees them."""
    reader: Profile
    bot: str
    now: float
    skew: float
    is_new: bool
    """Only a new page mentions its players, so that reposting an old one notifies no one."""
    announcement: str = ""

    @property
    def translator(self) -> Translator:
        return translator_for(self.reader.language, self.bot)

    def name(self, entrant: int) -> str:
        return self.translator.name(self.cup.names(self.translator("nameless"))[entrant])

    def button(self, key: str, action: str, *arguments: object, style: str | None = None) -> Button:
        text = self.translator.plain(f"button-{key}")
        return button(text, f"cup-{action}", self.cup.id, *arguments, style=style)


def cup_page_id(cup: Cup) -> PageId:
    """Each stage gets a new message, because a mention in an edit notifies no one."""
    if not cup.stages:
        return LOBBY
    return FINAL if cup.closed else PageId(PageKind.STAGE, len(cup.stages))


def cup_page(context: CupContext) -> Page:
    if context.cup.closed:
        return _ending(context)
    return _stage(context) if context.cup.stages else _lobby(context)


def _lobby(context: CupContext) -> Page:
    t, cup = context.translator, context.cup
    names = [
        t("cup-host", name=context.name(i)) if each.person == cup.host else context.name(i)
        for i, each in enumerate(cup.entrants)
    ]
    short = FEWEST - len(names)
    text = t.text(
        announced(t, context.announcement),
        lines(
            t("cup-title", game=t(f"game-{MAIN_GAME.name}")),
            t("cup-about", fewest=FEWEST, most=MOST, rounds=ROUNDS),
            t("setup-pace", pace=t(f"pace-{cup.pace}")),
        ),
        lines(t("cup-entered", n=len(names)), t.listed(names)) if names else None,
        t("cup-needs", n=short) if short > 0 else t("cup-full" if cup.full else "cup-ready"),
    )

    def pace(text: str, chosen: bool, to: TableConfig) -> Button:
        return option(text, chosen, "cup-pace", cup.id, to.pace)

    remove = [context.button("remove-person", "whom")] if len(names) > 1 else []
    keyboard = [
        [context.button("join", "join", style="primary"), context.button("leave", "leave")],
        *pace_rows(t, TableConfig(pace=cup.pace), pace),
        [rules_button(t, "cup"), *remove, context.button("cup-off", "off")],
        [context.button("start", "start", style="success")],
    ]
    return Page(text, keyboard, id=cup_page_id(cup))


def _stage(context: CupContext) -> Page:
    t, cup = context.translator, context.cup
    footer: Markup | None
    if cup.deadline and len(cup.survivors) > 1:
        footer = t("cup-next-stage", time=t.when(cup.deadline - context.skew, context.now))
    else:
        footer = None if cup.deadline else t("cup-open-your-hand")
    text = t.text(
        t("cup-stage-title", stage=_heading(t, cup.stage, len(cup.stages))),
        *(_table(context, each) for each in cup.stage),
        footer,
    )
    keyboard = [
        [context.button("my-hand", "hand", 0, style="primary")],
        [context.button("in-private", "hand", 1), rules_button(t, "cup")],
    ]
    if len(cup.stages) > 1 or any(table.finished for table in cup.stage):
        keyboard[1].append(context.button("cup-results", "results"))
    return Page(text, keyboard, id=cup_page_id(cup))


def results_page(t: Translator, cup: Cup) -> Page:
    """Every table that has finished, stage by stage."""
    paragraphs = []
    for number, stage in enumerate(cup.stages, 1):
        if finished := [_finished_table(t, cup, stage, each) for each in stage if each.finished]:
            paragraphs += [t("cup-stage-title", stage=_heading(t, stage, number)), *finished]
    text = t.text(*paragraphs or [t("refused-not-started")])
    return Page(text, [[close_button(t)]])


def _heading(t: Translator, stage: list[CupTable], number: int) -> Markup:
    return t("cup-stage", tables=len(stage), number=number)


def _table(context: CupContext, entry: CupTable) -> Markup:
    t, name = context.translator, table_name(context.translator, entry.id)
    if (table := context.playing.get(entry.id)) is None:
        if not entry.finished:
            return t("cup-table-damaged", name=name)
        return _finished_table(t, context.cup, context.cup.stage, entry)
    at = ScreenContext(table, context.reader, Group(context.cup.group), context.bot, context.now)
    seats = []
    for index, seat in enumerate(table.seats):
        who = at.mention(index) if context.is_new else at.name(index)
        if seat.status != SeatStatus.HERE:
            who = t(f"seat-{seat.status}", name=who)
        on_turn = index == at.match.turn and table.pace not in LIVE_PACES
        key = "cup-seat-on-turn" if on_turn else "cup-seat"
        seats.append(t(key, name=who, total=at.match.totals[index]))
    heading = t("cup-table", name=name, round=at.view.number, rounds=ROUNDS, places=table.places)
    return lines(heading, *seats)


def _finished_table(t: Translator, cup: Cup, stage: list[CupTable], table: CupTable) -> Markup:
    finishes = (_finish(t, cup, seat, "🏆" if len(stage) == 1 else "✅") for seat in table.seats)
    return lines(t("cup-table-finished", name=table_name(t, table.id)), *finishes)


def _finish(t: Translator, cup: Cup, seat: CupSeat, medal: str) -> Markup:
    name = t.name(cup.names(t("nameless"))[seat.entrant])
    if seat.total is None:
        return t("cup-seat-gone", name=name)
    return t("place", medal=medal if seat.through else "▫️", name=name, total=seat.total)


def _ending(context: CupContext) -> Page:
    t, cup = context.translator, context.cup
    again = [[button(t.plain("button-new-cup"), "cup")]]
    if cup.stages:
        again[0].append(context.button("cup-results", "results"))
    if not cup.champion:
        why: object = "no-champion" if cup.closed == CloseReason.FINISHED else cup.closed
        if why == CloseReason.ADMIN and not cup.stages:
            why = "cancelled"
        return Page(t.text(t(f"cup-{why}")), again, id=cup_page_id(cup))
    last = [seat for table in cup.stage for seat in table.seats] if len(cup.stage) == 1 else []
    text = t.text(
        t("cup-champion", name=context.name(cup.survivors[0]), n=len(cup.entrants)),
        lines(*(_finish(t, cup, seat, "🏆") for seat in last)) or t("cup-walkover"),
    )
    picture = partial(bracket_picture, _bracket(context), look_for(context.reader))
    return Page(text, again, picture, cup_page_id(cup))


def _bracket(context: CupContext) -> Bracket:
    t, cup = context.translator, context.cup

    def entry(seat: CupSeat) -> BracketEntry:
        name = cup.names(t("nameless"))[seat.entrant]
        return BracketEntry(seat.entrant + 1, name, seat.total, seat.through)

    won = next(s for table in cup.stage for s in table.seats if s.entrant == cup.survivors[0])
    return Bracket(
        title=plain(t("picture-cup", group=context.reader.name)),
        date=t.date(day_of(cup.ended - context.skew if cup.ended else context.now)),
        headings=tuple(plain(_heading(t, stage, n)) for n, stage in enumerate(cup.stages, 1)),
        stages=tuple(
            tuple(tuple(map(entry, table.seats)) for table in stage) for stage in cup.stages
        ),
        champion=entry(won),
        caption=plain(t("picture-champion")),
    )
