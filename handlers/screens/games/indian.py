"""Indian rummy's buttons: Drop, and what a declaration still lacks."""

from markupsafe import Markup

from handlers.screens import captions
from handlers.screens.games.controls import Controls, Question
from handlers.screens.page import Keyboard, button
from rummy.moves import Declare, Drop


class IndianControls(Controls):
    def summary(self) -> list[Markup | None]:
        t, best = self.translator, self.best
        if self.view.seat in self.view.out:
            return [t("you-dropped" if self.view.hand else "you-are-out")]
        pure = next((meld for meld in best.melds + best.pending if meld.pure), None)
        lacking = best.lacks and Declare() not in self.legal
        return [
            *super().summary(),
            t("pure-run", cards=captions.meld_text(t, pure)) if pure else None,
            t(f"lacks-{best.lacks}") if lacking else None,
        ]

    def extra(self) -> Keyboard:
        if Drop() not in self.legal or self.context.panel:
            return [[self.sign("button-no-drop", "drop-when")]]
        text = self.translator.plain("button-drop", points=self._price)
        return [[button(text, "panel", self.context.table.id, "drop")]]

    def question(self) -> Question | None:
        if self.context.panel == "drop" and Drop() in self.legal:
            return self.confirm(self.translator("confirm-drop", points=self._price), Drop())
        return super().question()

    @property
    def _price(self) -> int:
        return self.view.game.drop_price(self.view, self.view.turn) or 0
