"""The Drop button, which asks before it acts."""

from dataclasses import dataclass

from handlers.screens.games.controls import Controls, ExtraRow, Question
from handlers.screens.page import Button, button
from rummy.moves import Drop


@dataclass
class DropRow(ExtraRow):
    controls: Controls
    price: int

    def buttons(self) -> list[Button]:
        controls, context = self.controls, self.controls.context
        if Drop() not in controls.legal or context.panel:
            return [controls.sign("button-no-drop", "drop-when")]
        text = context.translator.plain("button-drop", points=self.price)
        return [button(text, "panel", context.table.id, "drop")]

    def question(self) -> Question | None:
        controls = self.controls
        if controls.context.panel != "drop" or Drop() not in controls.legal:
            return None
        return controls.confirm(controls.translator("confirm-drop", points=self.price), Drop())
