"""Buttons for games that lay melds: ready-made plays, so that no one picks card by card.

The best play is the top button. The rest are a tap away, in a list that can be narrowed by card.
"""

from functools import cached_property

from markupsafe import Markup

from handlers.i18n.translator import lines, plain
from handlers.screens import captions
from handlers.screens.games.controls import Controls, Question
from handlers.screens.page import Button, Keyboard, button, rows
from rummy.cards import BY_CODE
from rummy.games.common.choices import Choice, ChoiceKind, Menu, menu
from rummy.moves import Undo
from rummy.state import Phase

_LISTED = 4


class OpenTableControls(Controls):
    @cached_property
    def menu(self) -> Menu:
        return menu(self.view, size=_LISTED)

    def hand_lines(self) -> list[Markup | None]:
        t, view = self.translator, self.view
        closed = view.game.threshold and view.seat not in view.opened and not view.draft
        drafted = [card for event in view.draft for card in event.cards]
        return [
            t("not-opened", points=view.game.threshold) if closed else None,
            t("drafted", cards=t.cards(*drafted))
            if drafted and not self.context.pictures
            else None,
        ]

    def prompt(self) -> Markup:
        t, view, plays = self.translator, self.view, self.menu
        if view.phase != Phase.DISCARD:
            return super().prompt()
        if not plays.may_discard and plays.to_open:
            now = t("prompt-finish-opening", points=plays.to_open)
        elif not plays.may_discard:
            now = t("prompt-must-play")
        else:
            now = t("prompt-play" if plays.choices else "prompt-end-turn")
        got = t("you-got", card=t.cards(view.drawn)) if view.drawn and not view.draft else None
        return lines(got, *self._spelled_out(plays.choices[:1]), now)

    def actions(self) -> list[Button]:
        return [self._play(self.menu.choices[0])] if self.menu.choices else super().actions()

    def extra(self) -> Keyboard:
        row = []
        if len(self.menu.choices) > 1:
            row.append(self.context.button("all-plays", "plays", "all", 0))
        if self.view.draft:
            row.append(self.move(self.translator.plain("button-undo"), Undo()))
        return [row or [self.sign("button-no-plays", "no-plays")], *super().extra()]

    def question(self) -> Question | None:
        match self.context.panel.split():
            case ["plays", code, number] if self.menu.choices:
                self.fills_screen = True
                return self._all_plays(code, int(number))
        return super().question()

    def _all_plays(self, code: str, page: int) -> Question:
        context, t = self.context, self.translator
        plays = menu(self.view, BY_CODE.get(code), page, _LISTED)
        keyboard = [[self._play(choice)] for choice in plays.choices]
        if self.menu.pages > 1:
            narrow = [
                button(str(card), "plays", context.table.id, card.code, 0)
                for card in plays.cards
                if card.code != code
            ]
            every = [context.button("every-card", "plays", "all", 0)] if code in BY_CODE else []
            keyboard += rows(narrow + every, 7)
        foot = [context.button("back", "panel", "hand")]
        if plays.pages > 1:
            text = t.plain("button-next-page", page=plays.page + 1, pages=plays.pages)
            foot.append(button(text, "plays", context.table.id, code, plays.page + 1))
        ask = t("prompt-choose-or-narrow" if self.menu.pages > 1 else "prompt-choose")
        return lines(*self._spelled_out(plays.choices), ask), [*keyboard, foot]

    def _spelled_out(self, choices: tuple[Choice, ...]) -> list[Markup]:
        """An opening is several melds, which no button is wide enough to name."""
        return [
            self.translator(
                "opening",
                points=each.points,
                melds=captions.melds_text(self.translator, each.melds),
            )
            for each in choices
            if each.kind == ChoiceKind.OPEN
        ]

    def _play(self, choice: Choice) -> Button:
        t, context = self.translator, self.context
        laid = captions.melds_text(t, choice.melds)
        text = t.plain(
            f"play-{choice.kind}",
            cards=t.cards(*choice.cards),
            melds=plain(laid),
            points=choice.points,
            meld=(choice.target or 0) + 1,
            end=choice.end or "none",
        )
        style = "success" if choice.kind == ChoiceKind.GO_OUT else "primary"
        return button(text, "play", context.table.id, context.match.step, choice.key, style=style)
