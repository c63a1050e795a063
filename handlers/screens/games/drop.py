"""The Drop button, which asks before it acts."""

from dataclasses import dataclass

from handlers.screens.games.controls import Controls, ExtraMove, Question
from handlers.screens.page import button
from handlers.telegram.outgoing import Button
from rummy.moves import Drop


@dataclass
class DropButton(ExtraMove):
    controls: Controls
    price: int

    def beside_stock(self) -> list[Button]:
        context = self.controls.context
        text = context.translator.plain("button-drop", points=self.price)
        legal = Drop() in self.controls.legal
        return [button(text, "panel", context.table.id, "drop")] if legal else []

    def question(self) -> Question | None:
        controls = self.controls
        if controls.context.panel != "drop" or Drop() not in controls.legal:
            return None
        asked = controls.translator("confirm-drop", points=self.price)
        prompt, (top, *rest) = controls.confirm(asked, Drop())
        return prompt, [top[::-1], *rest]  # a double tap on Drop lands on Cancel
