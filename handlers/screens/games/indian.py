"""Indian rummy's buttons: Drop, and what a declaration still lacks."""

from markupsafe import Markup

from handlers.page import Keyboard, button
from handlers.screens import story
from handlers.screens.games.controls import Controls, Question
from rummy.games.indian import drop_price
from rummy.moves import Declare, Drop


class IndianControls(Controls):
    def summary(self) -> list[Markup | None]:
        words, best = self.words, self.best
        if self.view.seat in self.view.out:
            return [words("you-dropped" if self.view.hand else "you-are-out")]
        pure = next((meld for meld in best.melds + best.pending if meld.pure), None)
        lacking = best.lacks and Declare() not in self.legal
        return [
            *super().summary(),
            words("pure-run", cards=story.meld_text(words, pure)) if pure else None,
            words(f"lacks-{best.lacks}") if lacking else None,
        ]

    def extra(self) -> Keyboard:
        if Drop() not in self.legal or self.scene.panel:
            return [[self.sign("button-no-drop", "drop-when")]]
        text = self.words.plain("button-drop", points=self._price)
        return [[button(text, "panel", self.scene.table.id, "drop")]]

    def question(self) -> Question | None:
        if self.scene.panel == "drop" and Drop() in self.legal:
            return self.confirm(self.words("confirm-drop", points=self._price), Drop())
        return super().question()

    @property
    def _price(self) -> int:
        return drop_price(self.view, self.view.turn)
