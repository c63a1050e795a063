"""Gin's buttons: the opening offer, and Knock."""

from functools import cached_property

from markupsafe import Markup

from handlers.screens.games.controls import Controls, Question
from handlers.screens.page import Button, Keyboard
from rummy.cards import Card, without
from rummy.moves import Declare, Knock, Pass
from rummy.state import Phase


class GinControls(Controls):
    @cached_property
    def knocks(self) -> dict[Card, int]:
        """What each discard that may knock leaves unmelded, the least first."""
        left = {
            move.card: self.game.arrange(without(self.view.hand, move.card)).penalty
            for move in self.legal
            if isinstance(move, Knock)
        }
        return dict(sorted(left.items(), key=lambda item: item[1]))

    def prompt(self) -> Markup:
        t, view = self.translator, self.view
        if view.phase == Phase.OFFER and view.top:
            return t("prompt-offer", card=t.cards(view.top))
        if self.knocks and view.drawn and Declare() not in self.legal:
            return t("prompt-knock", card=t.cards(view.drawn))
        return super().prompt()

    def actions(self) -> list[Button]:
        if self.view.phase == Phase.OFFER:
            return [self.move(self.translator.plain("button-pass"), Pass(), "primary"), self.take()]
        return super().actions()

    def extra(self) -> Keyboard:
        if not self.knocks or self.context.panel:
            return [[self.sign("button-no-knock", "too-much-to-knock")]]
        (card, left), *others = self.knocks.items()
        key = "button-knock" if left else "button-gin"
        text = self.translator.plain(key, left=left)
        other = [self.context.button("other-knock", "panel", "knock")] if others else []
        return [[self.move(text, Knock(card), "success"), *other]]

    def question(self) -> Question | None:
        if self.context.panel != "knock" or not self.knocks:
            return super().question()

        def knock(card: Card) -> Button:
            return self.move(str(card), Knock(card), "success" if card in self.knocks else None)

        cancel = self.context.button("cancel", "panel", "hand")
        prompt = self.translator("prompt-which-knock", cards=self.translator.cards(*self.knocks))
        return prompt, [[cancel], *self.cards(knock), [self.sign("button-blank", "tap-a-card")]]
