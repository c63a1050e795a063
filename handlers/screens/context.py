"""All that a table's message is built from. It holds one reader's view, and never the table."""

from dataclasses import dataclass

from markupsafe import Markup, escape

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import Translator, translator_for
from handlers.screens.buttons import rules_button
from handlers.screens.page import FINAL, LOBBY, PageId, PageKind, button, mention_link
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Address, Ephemeral
from handlers.telegram.outgoing import Button, Keyboard
from render import Look, Nameplate
from rummy.names import first_name, told_apart
from rummy.state import View
from rummy.tables.public import PublicTable, SeatStatus, TableKind, TimerKind
from rummy.tables.view import MatchView, TableView

LOBBY_STEP = -(10**6)
"""The `panel_step` of a lobby. No match has this step, so the deal closes a lobby's panel."""
_TABLE_NAMES, _COMPUTER_NAMES = 20, 8
"""How many names the messages `table-name` and `computer-name` choose from."""


@dataclass
class ScreenContext:
    table: TableView
    reader: Profile
    """The profile of the person or the group that reads the message."""
    address: Address
    bot: str
    now: float
    """The system clock's time. Timers use the bot's steady clock, which is `skew` seconds ahead."""
    skew: float = 0
    pictures: bool = True
    panel: str = ""
    """The menu or question that is open on this screen."""
    displaced: bool = False
    """The hand is in the private chat because the group cannot show it."""
    inline_mode: bool = False
    """Whether the operator has turned on inline mode in @BotFather."""
    announcement: str = ""
    shows_table: bool = True
    """False for a waiting hand that will not be edited at each turn. It then leaves out all that
    other players' turns change, so that it never goes stale."""
    other_table_waits: bool = False
    """It is the reader's turn at another table, and not at this one."""

    @property
    def translator(self) -> Translator:
        return translator_for(
            self.reader.language, self.bot if self.public or self.ephemeral else ""
        )

    @property
    def look(self) -> Look:
        return look_for(self.reader, self.table, self.view)

    @property
    def public(self) -> bool:
        return self.address.owner is None

    @property
    def ephemeral(self) -> bool:
        return isinstance(self.address, Ephemeral)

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

    @property
    def is_named(self) -> bool:
        return self.table.kind not in (TableKind.DAILY, TableKind.TUTORIAL)

    @property
    def waiting(self) -> bool:
        """Whether a round is being played, and it is someone else's turn."""
        return self.table.match is not None and self.match.turn not in (None, self.seat)

    def name(self, seat: int) -> Markup:
        """A computer's 🤖 follows its name, so that a line can begin with an emoji of its own."""
        return escape(seat_name(self.translator, self.table, seat))

    def mention(self, seat: int) -> Markup:
        name, person = self.name(seat), self.table.seats[seat].person
        return mention_link(person, name) if self.public and person else name

    def label(self, seat: int) -> Markup:
        """The name for a list of seats: "You" for the reader, and a word for anyone absent."""
        t, status = self.translator, self.table.seats[seat].status
        name = t("you") if seat == self.seat else self.name(seat)
        return name if status == SeatStatus.HERE else t(f"seat-{status}", name=name)

    def heading(self) -> Markup:
        t, table = self.translator, self.table
        if not self.is_named:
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
        if timer is None or timer.kind != kind:
            return None
        return self.translator.when(timer.ends - self.skew, self.now)

    def button(self, key: str, action: str, *arguments: object, style: str | None = None) -> Button:
        """A button that names this table."""
        text = self.translator.plain(f"button-{key}")
        return button(text, action, self.table.id, *arguments, style=style)

    def my_hand(self) -> Button:
        return self.button("my-hand", "hand", style="primary")

    def next_table(self) -> Keyboard:
        """A row with Next table, or no row if no other table waits."""
        onward = self.button("next-table", "onward", style="primary")
        return [[onward]] if self.other_table_waits else []

    def private_hand(self) -> Button:
        return self.button("in-private", "private")

    def rules(self) -> Button:
        return rules_button(self.translator, self.table.game.name)


def page_id(table: TableView) -> PageId:
    """Which page the table is on. Each page has a message of its own."""
    if table.match is None:
        return LOBBY
    if table.closed:
        return FINAL
    if table.match.left_to_computers:
        return PageId(PageKind.WAIT)
    return PageId(PageKind.RESULT if table.match.result else PageKind.DEAL, table.match.deals)


def panel_step(table: TableView) -> int:
    """A number whose change closes an open panel. Other players' moves leave it the same."""
    if table.match is None:
        return LOBBY_STEP
    return table.match.step if table.match.turn == table.seat else -table.match.deals


def seat_name(t: Translator, table: PublicTable, seat: int) -> str:
    name, computer = _nameplate(t, table, seat)
    return f"{name} 🤖" if computer else t.name(name)


def _nameplate(t: Translator, table: PublicTable, seat: int) -> Nameplate:
    sitter = table.seats[seat]
    if sitter.level:  # a computer, whose name varies from table to table
        return Nameplate(t("computer-name", n=(3 * table.id + seat) % _COMPUTER_NAMES), True)
    return Nameplate(people_names(t, table)[seat])


def people_names(t: Translator, table: PublicTable) -> dict[int, str]:
    """The name in each seat that is not a computer's. Strangers get only a first name."""
    shown = first_name if table.kind == TableKind.STRANGERS else str
    seats = {at: each for at, each in enumerate(table.seats) if not each.level}
    names = told_apart(((each.person, shown(each.name)) for each in seats.values()), t("nameless"))
    return dict(zip(seats, names, strict=True))


def look_for(reader: Profile, table: PublicTable | None = None, view: View | None = None) -> Look:
    """How to draw for this reader: with a table's names, and a round's progress, if given."""
    t = translator_for(reader.language)
    players = [_nameplate(t, table, seat) for seat in range(len(table.seats))] if table else []
    return Look(
        reader.grouped,
        reader.four_colour,
        LANGUAGES[reader.language].digits,
        t.rtl,
        tuple(players),
        _progress(t, view) if view else (),
        tuple(_absence(t, seat.status) for seat in table.seats) if table else (),
        translate=t,
        large=reader.large,
    )


def _absence(t: Translator, status: SeatStatus) -> str:
    if status == SeatStatus.HERE:
        return ""
    return t("picture-resigned" if status == SeatStatus.RESIGNED else "picture-away")


def _progress(t: Translator, view: View) -> tuple[str, ...]:
    game, number, rounds, target = view.game, view.number, view.rounds, view.game.target
    round_ = t("picture-round", round=number)
    if rounds:
        round_ = t("picture-round-of", round=number, rounds=rounds)
    wins = t("picture-lowest-wins" if game.lowest_wins else "picture-highest-wins")
    if not target or number == rounds:
        return round_, wins
    if view.seats > 2 and game.sitting_out((target,)):
        return round_, t("picture-out-at", target=target, wins=wins)
    return round_, t("picture-or-target" if rounds else "picture-target", target=target, wins=wins)


def table_name(t: Translator, id: int) -> Markup:
    """A city, which is the same name in every language, and for later tables a number.

    Names repeat every 2,000 tables.
    """
    number, word = divmod(id - 1, _TABLE_NAMES)
    return t("table-name", word=word, number=number % 100)
