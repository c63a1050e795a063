"""Buttons for games that lay melds: ready-made plays, so that no one picks card by card.

The best play is the top button. The rest are a tap away, in a list that can be narrowed by card.
"""

from functools import cached_property

from markupsafe import Markup

from handlers.page import Button, Keyboard, button, rows
from handlers.screens import story
from handlers.screens.games.controls import Controls, Question
from handlers.words import lines, plain
from rummy.cards import BY_CODE
from rummy.games.choices import Choice, Kind, Menu, menu
from rummy.moves import Undo
from rummy.state import Phase

_LISTED = 4


class OpenTableControls(Controls):
    @cached_property
    def menu(self) -> Menu:
        return menu(self.view, size=_LISTED)

    def summary(self) -> list[Markup | None]:
        words, view = self.words, self.view
        closed = "opening" in view.options and view.seat not in view.opened and not view.draft
        drafted = [card for event in view.draft for card in event.cards]
        return [
            words("not-opened", points=view.options["opening"]) if closed else None,
            words("drafted", cards=words.cards(*drafted))
            if drafted and not self.scene.pictures
            else None,
        ]

    def prompt(self) -> Markup:
        words, view, plays = self.words, self.view, self.menu
        if view.phase != Phase.DISCARD:
            return super().prompt()
        if not plays.may_discard and plays.to_open:
            now = words("prompt-finish-opening", points=plays.to_open)
        elif not plays.may_discard:
            now = words("prompt-must-play")
        else:
            now = words("prompt-play" if plays.choices else "prompt-end-turn")
        got = (
            words("you-got", card=words.cards(view.drawn))
            if view.drawn and not view.draft
            else None
        )
        return lines(got, *self._spelled_out(plays.choices[:1]), now)

    def actions(self) -> list[Button]:
        return [self._play(self.menu.choices[0])] if self.menu.choices else super().actions()

    def extra(self) -> Keyboard:
        row = []
        if len(self.menu.choices) > 1:
            row.append(self.scene.button("all-plays", "plays", "all", 0))
        if self.view.draft:
            row.append(self.move(self.words.plain("button-undo"), Undo()))
        return [row or [self.sign("button-no-plays", "no-plays")]]

    def question(self) -> Question | None:
        match self.scene.panel.split():
            case ["plays", code, number] if self.menu.choices:
                self.fills_screen = True
                return self._all_plays(code, int(number))
        return super().question()

    def _all_plays(self, code: str, page: int) -> Question:
        scene, words = self.scene, self.words
        plays = menu(self.view, BY_CODE.get(code), page, _LISTED)
        keyboard = [[self._play(choice)] for choice in plays.choices]
        if self.menu.pages > 1:
            narrow = [
                button(str(card), "plays", scene.table.id, card.code, 0)
                for card in plays.cards
                if card.code != code
            ]
            every = [scene.button("every-card", "plays", "all", 0)] if code in BY_CODE else []
            keyboard += rows(narrow + every, 7)
        foot = [scene.button("back", "panel", "hand")]
        if plays.pages > 1:
            text = words.plain("button-next-page", page=plays.page + 1, pages=plays.pages)
            foot.append(button(text, "plays", scene.table.id, code, plays.page + 1))
        ask = words("prompt-choose-or-narrow" if self.menu.pages > 1 else "prompt-choose")
        return lines(*self._spelled_out(plays.choices), ask), [*keyboard, foot]

    def _spelled_out(self, choices: tuple[Choice, ...]) -> list[Markup]:
        """An opening is several melds, which no button is wide enough to name."""
        return [
            self.words(
                "opening", points=each.points, melds=story.melds_text(self.words, each.melds)
            )
            for each in choices
            if each.kind == Kind.OPEN
        ]

    def _play(self, choice: Choice) -> Button:
        words, scene = self.words, self.scene
        laid = story.melds_text(words, choice.melds)
        text = words.plain(
            f"play-{choice.kind}",
            cards=words.cards(*choice.cards),
            melds=plain(laid),
            points=choice.points,
            meld=(choice.target or 0) + 1,
            end=choice.end or "none",
        )
        style = "success" if choice.kind == Kind.GO_OUT else "primary"
        return button(text, "play", scene.table.id, scene.match.step, choice.key, style=style)
