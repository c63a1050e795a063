"""A turn's buttons: a row of actions above the cards. The rows keep their shape between taps."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from functools import cached_property

from markupsafe import Markup

from handlers.screens import captions
from handlers.screens.context import ScreenContext
from handlers.screens.page import button, rows
from handlers.storage.profiles import Profile
from handlers.telegram.outgoing import Button, Keyboard
from render import hand_rows, shown_arrangement
from rummy.cards import BY_CODE, SUIT_SIGNS, Card
from rummy.melds import Arrangement
from rummy.moves import Declare, Discard, Draw, Move, Pass, Take
from rummy.precious import can_win
from rummy.state import Phase, View

Question = tuple[Markup, Keyboard]

CARDS_IN_A_ROW = 7
"""With more, a phone 320 pixels wide cuts 10♥ short."""
_SUIT_STYLES = {"♠": "primary", "♣": "success", "♥": "danger", "♦": "danger"}
"""Telegram has three colours. The black suits get one each, since their shapes are so alike."""


class ExtraMove(ABC):
    """The buttons of a move that only some games have."""

    def row(self) -> list[Button] | None:
        """The move's own row, which is empty while the move is illegal. None if it has no row."""
        return None

    def beside_stock(self) -> list[Button]:
        return []

    @abstractmethod
    def question(self) -> Question | None:
        """The prompt and buttons of this move's panel, or None if the panel is closed."""

    def prompt(self) -> Markup | None:
        return None


class Controls:
    fills_screen = False
    """Set by a question that takes the place of the row of tools."""

    def __init__(self, context: ScreenContext) -> None:
        self.context, self.translator, self.view = context, context.translator, context.view
        self.game = context.view.game
        self.extra_moves: list[ExtraMove] = []

    @cached_property
    def legal(self) -> list[Move]:
        return self.game.moves(self.view) if self.view.my_turn else []

    @cached_property
    def best(self) -> Arrangement:
        return shown_arrangement(self.view)

    def advice(self) -> Markup | None:
        """What the hand lacks for a win, such as a pure run, which the picture cannot show."""
        lacks = self.best.lacks if self.game.needs_pure_run else None
        wanted = lacks and self.view.my_turn and not self.context.panel
        return self.translator(f"lacks-{lacks}") if wanted and Declare() not in self.legal else None

    def in_words(self) -> list[Markup | None]:
        """What the picture shows of the hand."""
        t, best = self.translator, self.best
        melds = best.melds + best.pending
        pure = next((meld for meld in melds if self.game.needs_pure_run and meld.pure), None)
        key = "penalty-and-melds" if melds else "penalty"
        return [
            t(key, penalty=best.penalty, melds=captions.melds_text(t, melds)),
            t("pure-run", cards=captions.meld_text(t, pure)) if pure else None,
        ]

    def prompt(self) -> Markup:
        t, view = self.translator, self.view
        for row in self.extra_moves:
            if prompt := row.prompt():
                return prompt
        if view.phase == Phase.OFFER and view.top:
            return t("prompt-offer", card=t.cards(view.top))
        if view.phase != Phase.DISCARD:
            if view.top and Take() in self.legal:
                return t("prompt-draw", card=t.cards(view.top))
            return t("prompt-draw-only")
        got = t.cards(view.drawn) if view.drawn else ""
        return t("prompt-declare" if Declare() in self.legal else "prompt-discard", card=got)

    def actions(self) -> list[Button]:
        """The top row, on the player's turn."""
        t, view = self.translator, self.view
        if view.phase == Phase.OFFER:
            return [self.move(t.plain("button-pass"), Pass(), "primary"), self.take()]
        if view.phase == Phase.DISCARD:
            if Declare() in self.legal:
                return [self.move(t.plain("button-declare"), Declare(), "success")]
            return [self.sign("button-discard-below", "tap-a-card")]
        stock = self.move(t.plain("button-stock", n=view.stock_size), Draw(), "primary")
        others = [button for each in self.extra_moves for button in each.beside_stock()]
        return [stock, *([self.take()] if Take() in self.legal else []), *others]

    def take(self) -> Button:
        assert self.view.top
        card = self.translator.cards(self.view.top)
        return self.move(self.translator.plain("button-take", card=card), Take(), "primary")

    def waiting(self) -> Button:
        """The top row between turns. It always has one button, so that the cards stay put."""
        (row,) = self.context.next_table() or [[self.sign("button-waiting", "not-your-turn")]]
        return row[0]

    def under(self) -> Keyboard:
        """The rows under the actions. Rules fills an empty row, so that no button shifts."""
        cards, left_over = narrowed(self.cards())
        first, *others = [row or [self.context.rules()] for row in self.extra()] or [[]]
        return [row for row in (*cards, [*first, *left_over], *others) if row]

    def extra(self) -> Keyboard:
        return [row for each in self.extra_moves if (row := each.row()) is not None]

    def question(self) -> Question | None:
        """What the open panel asks, in place of the prompt and the buttons."""
        for row in self.extra_moves:
            if question := row.question():
                return question
        kind, _, code = self.context.panel.partition(" ")
        if kind != "discard" or (card := BY_CODE.get(code)) is None:
            return None
        key = "confirm-joker" if self.game.is_wild(card, self.view.cut) else "confirm-melded"
        if can_win(self.view):
            key = "confirm-playing-on"
        return self.confirm(self.translator(key, card=self.translator.cards(card)), Discard(card))

    def confirm(self, question: Markup, move: Move) -> Question:
        """Ask to confirm a move. Confirm goes in the top row, where a double tap cannot hit it."""
        context = self.context
        sure = context.button("confirm", "sure", context.match.step, move, style="danger")
        return question, [[context.button("cancel", "panel", "hand"), sure], *self.under()]

    def cards(self) -> Keyboard:
        """The hand in the picture's rows."""
        blank = self.sign("button-blank", "empty-slot")
        return card_buttons(self.view, self.best, self.context.reader, self.move, blank)

    def move(self, text: str, move: Move, style: str | None = None) -> Button:
        # A hand that does not show the table must not change with other players' steps either.
        step = self.context.match.step if self.context.shows_table else 0
        return button(text, "move", self.context.table.id, step, move, style=style)

    def sign(self, key: str, reason: str) -> Button:
        """A button that makes no move. Pressing it shows a toast with the reason."""
        return button(self.translator.plain(key), "why", self.context.table.id, reason)


def card_buttons(
    view: View,
    best: Arrangement,
    reader: Profile,
    move: Callable[[str, Move, str | None], Button],
    blank: Button,
) -> Keyboard:
    """A loose card has its suit's colour. Those worth keeping, melded or wild, have none."""
    melds = best.melds + best.pending
    unmelded = Counter(view.hand) - Counter(card for meld in melds for card in meld.cards)

    def discard(card: Card) -> Button:
        loose = card in unmelded and not view.game.is_wild(card, view.cut)
        return move(
            str(card), Discard(card), _SUIT_STYLES[SUIT_SIGNS[card.suit]] if loose else None
        )

    slots = hand_rows(view, reader.grouped, reader.large)
    return [[blank if card is None else discard(card) for card in row] for row in slots]


def narrowed(cards: Keyboard) -> tuple[Keyboard, list[Button]]:
    """As many rows, none of them too wide, and the last buttons if those rows cannot hold them."""
    if all(len(row) <= CARDS_IN_A_ROW for row in cards):
        return cards, []
    every = [each for row in cards for each in row]
    room = len(cards) * CARDS_IN_A_ROW
    return rows(every[:room], CARDS_IN_A_ROW), every[room:]
