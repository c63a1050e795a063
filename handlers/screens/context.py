"""All that a table's message is built from. It holds one reader's view, and never the table."""

from dataclasses import dataclass

from markupsafe import Markup

from handlers.i18n.translator import Translator, first_name, translator_for
from handlers.profiles import Profile
from handlers.screens.page import Button, button, deep_link
from render import SEAT_MARKS, Look
from rummy.state import View
from rummy.tables.public import PublicTable, SeatStatus, TableKind, TimerKind
from rummy.tables.view import MatchView, TableView


@dataclass(frozen=True)
class ScreenContext:
    table: TableView
    reader: Profile
    """A person, or the group."""
    bot: str
    now: float
    pictures: bool = True
    ephemeral: bool = False
    panel: str = ""
    """The menu or question that is open on this screen."""

    @property
    def translator(self) -> Translator:
        return translator_for(self.reader.language)

    @property
    def look(self) -> Look:
        return Look(self.reader.grouped, self.reader.four_colour)

    @property
    def public(self) -> bool:
        return self.reader.id < 0

    @property
    def seat(self) -> int | None:
        return self.table.seat

    @property
    def match(self) -> MatchView:
        assert self.table.match
        return self.table.match

    @property
    def view(self) -> View:
        return self.match.round

    def name(self, seat: int) -> Markup:
        return Markup(f"{SEAT_MARKS[seat]} ") + seat_name(self.translator, self.table, seat)

    def label(self, seat: int) -> Markup:
        """The name for a list of seats: "You" for the reader, and a word for anyone absent."""
        t, status = self.translator, self.table.seats[seat].status
        name = Markup(f"{SEAT_MARKS[seat]} ") + t("you") if seat == self.seat else self.name(seat)
        return name if status == SeatStatus.HERE else t(f"seat-{status}", name=name)

    def heading(self) -> Markup:
        t, number = self.translator, self.view.number
        if self.table.kind in (TableKind.DAILY, TableKind.TUTORIAL):
            return t(f"heading-{self.table.kind}")
        game = t(f"game-{self.table.game.name}")
        if rounds := self.table.game.rounds:
            return t("heading-of", game=game, round=number, rounds=rounds)
        return t("heading", game=game, round=number)

    def time_left(self) -> Markup | None:
        timer = self.table.timer
        if timer is None or timer.kind != TimerKind.TURN:
            return None
        left = timer.ends - self.now
        return self.translator.duration(self.table.pace if left > 0.95 * self.table.pace else left)

    def button(self, key: str, action: str, *arguments: object, style: str | None = None) -> Button:
        """A button that names this table."""
        text = self.translator.plain(f"button-{key}")
        return button(text, action, self.table.id, *arguments, style=style)

    def my_hand(self) -> Button:
        return self.button("my-hand", "hand", style="primary")

    def private_hand(self) -> Button:
        url = deep_link(self.bot, "hand", self.table.id)
        return Button(self.translator.plain("button-in-private"), url=url)

    def rules(self) -> Button:
        return button(self.translator.plain("button-rules"), "rules", self.table.game.name)


def page_key(table: TableView) -> str:
    """Which page the table is on. Each page has a message of its own."""
    if table.match is None:
        return "lobby"
    if table.closed:
        return "final"
    return f"{'result' if table.match.result else 'deal'}:{table.match.deals}"


def panel_step(table: TableView) -> int:
    """A panel closes when this changes: at its owner's every step, but not at other people's."""
    if table.match is None:
        return 0
    return table.match.step if table.match.turn == table.seat else -table.match.deals


def seat_name(t: Translator, table: PublicTable, seat: int) -> str:
    sitter = table.seats[seat]
    if sitter.level:
        return t("computer")
    return t.name(first_name(sitter.name) if table.kind == TableKind.STRANGERS else sitter.name)
