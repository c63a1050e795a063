"""Gin's buttons: the opening offer, and Knock."""

from functools import cached_property

from markupsafe import Markup

from handlers.page import Button, Keyboard
from handlers.screens.games.controls import Controls, Question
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
        words, view = self.words, self.view
        if view.phase == Phase.OFFER and view.top:
            return words("prompt-offer", card=words.cards(view.top))
        if self.knocks and view.drawn and Declare() not in self.legal:
            return words("prompt-knock", card=words.cards(view.drawn))
        return super().prompt()

    def actions(self) -> list[Button]:
        if self.view.phase == Phase.OFFER:
            return [self.move(self.words.plain("button-pass"), Pass(), "primary"), self.take()]
        return super().actions()

    def extra(self) -> Keyboard:
        if not self.knocks or self.scene.panel:
            return [[self.sign("button-no-knock", "too-much-to-knock")]]
        (card, left), *others = self.knocks.items()
        key = "button-knock" if left else "button-gin"
        text = self.words.plain(key, left=left)
        other = [self.scene.button("other-knock", "panel", "knock")] if others else []
        return [[self.move(text, Knock(card), "success"), *other]]

    def question(self) -> Question | None:
        if self.scene.panel != "knock" or not self.knocks:
            return super().question()

        def knock(card: Card) -> Button:
            return self.move(str(card), Knock(card), "success" if card in self.knocks else None)

        cancel = self.scene.button("cancel", "panel", "hand")
        prompt = self.words("prompt-which-knock", cards=self.words.cards(*self.knocks))
        return prompt, [[cancel], *self.cards(knock), [self.sign("button-blank", "tap-a-card")]]
