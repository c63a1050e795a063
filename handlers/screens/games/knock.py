"""The Knock button, and the choice of its discard."""

from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from handlers.screens.games.controls import Controls, ExtraMove, Question
from handlers.screens.page import rows
from handlers.telegram.outgoing import Button
from rummy.cards import Card, without
from rummy.moves import Declare, Knock


@dataclass
class KnockRow(ExtraMove):
    controls: Controls

    @cached_property
    def knocks(self) -> dict[Card, int]:
        """The penalty left by each discard that allows a knock, lowest first."""
        view = self.controls.view
        left = {
            move.card: view.game.arrange(without(view.hand, move.card), view.cut).penalty
            for move in self.controls.legal
            if isinstance(move, Knock)
        }
        return dict(sorted(left.items(), key=lambda item: item[1]))

    def prompt(self) -> Markup | None:
        t, drawn = self.controls.translator, self.controls.view.drawn
        if self.knocks and drawn and Declare() not in self.controls.legal:
            card, left = next(iter(self.knocks.items()))
            return t("prompt-knock", card=t.cards(drawn), discard=t.cards(card), left=left)
        return None

    def row(self) -> list[Button]:
        controls, context = self.controls, self.controls.context
        if not self.knocks or context.panel:
            return []
        (card, left), *others = self.knocks.items()
        text = context.translator.plain(
            "button-knock" if left else "button-gin", card=context.translator.cards(card)
        )
        other = [context.button("other-knock", "panel", "knock")] if others else []
        return [controls.move(text, Knock(card), "success"), *other]

    def question(self) -> Question | None:
        controls, t = self.controls, self.controls.translator
        if controls.context.panel != "knock" or not self.knocks:
            return None
        knocks = [controls.move(str(card), Knock(card), "success") for card in self.knocks]
        # Cancel takes the Knock row's place, so a double tap on Other card does not knock.
        cancel = controls.context.button("cancel", "panel", "hand")
        return t("prompt-which-knock"), [*rows(knocks, 4), [cancel]]
