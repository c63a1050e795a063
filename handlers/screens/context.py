"""All that a table's message is built from. It holds one reader's view, and never the table."""

from dataclasses import dataclass

from markupsafe import Markup

from handlers.i18n.translator import Translator, first_name, translator_for
from handlers.profiles import Profile
from handlers.screens.page import Button, button
from render import SEAT_MARKS, Look
from rummy.state import View
from rummy.tables.public import PublicTable, SeatStatus, TableKind, TimerKind
from rummy.tables.view import MatchView, TableView

_NAMES = 20
LOBBY_STEP = -(10**6)
"""No match reaches this step, so a lobby's panel does not outlive the deal."""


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
    displaced: bool = False
    """The hand is in the private chat because the group cannot show it."""

    @property
    def translator(self) -> Translator:
        return translator_for(
            self.reader.language, self.bot if self.public or self.ephemeral else ""
        )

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
        t, table = self.translator, self.table
        if table.kind in (TableKind.DAILY, TableKind.TUTORIAL):
            return t(f"heading-{table.kind}")
        name, game = table_name(t, table.id), t(f"game-{table.game.name}")
        if table.match is None:
            return t("heading-lobby", name=name, game=game)
        if rounds := self.view.rounds:
            return t("heading-of", name=name, game=game, round=self.view.number, rounds=rounds)
        return t("heading", name=name, game=game, round=self.view.number)

    def deadline(self, kind: TimerKind = TimerKind.TURN) -> Markup | None:
        """When the table's timer ends, if it is of this kind."""
        timer = self.table.timer
        return self.translator.when(timer.ends, self.now) if timer and timer.kind == kind else None

    def button(self, key: str, action: str, *arguments: object, style: str | None = None) -> Button:
        """A button that names this table."""
        text = self.translator.plain(f"button-{key}")
        return button(text, action, self.table.id, *arguments, style=style)

    def my_hand(self) -> Button:
        return self.button("my-hand", "hand", style="primary")

    def private_hand(self) -> Button:
        return self.button("in-private", "private")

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
        return LOBBY_STEP
    return table.match.step if table.match.turn == table.seat else -table.match.deals


def seat_name(t: Translator, table: PublicTable, seat: int) -> str:
    sitter = table.seats[seat]
    if sitter.level:
        return t("computer")
    return t.name(first_name(sitter.name) if table.kind == TableKind.STRANGERS else sitter.name)


def table_name(t: Translator, id: int) -> Markup:
    """A word and, after the first few tables, a number. It comes again only 2,000 tables on."""
    number, word = divmod(id - 1, _NAMES)
    return t("table-name", word=word, number=number % 100)
