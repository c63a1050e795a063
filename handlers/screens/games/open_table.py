"""Buttons for games that lay melds: ready-made plays, so that no one picks card by card.

The best play is the top button. Any other is at most three taps further: Other plays, the card that
it starts with, and a group of that card's plays.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property

from markupsafe import Markup

from handlers.i18n.translator import lines, plain
from handlers.screens import captions
from handlers.screens.games.controls import CARDS_IN_A_ROW, Controls, Question
from handlers.screens.page import button, rows
from handlers.telegram.outgoing import Button, Keyboard
from rummy.cards import BY_CODE, JOKER, SUIT_SIGNS, Card
from rummy.games.common.choices import Choice, ChoiceKind, Menu, menu
from rummy.melds import Meld
from rummy.moves import Take, Undo
from rummy.state import Phase

_LISTED = 8
"""The most plays in one list, two to a row."""
_BEST = 4
"""How many plays are listed when there are too many to list them all."""
_ALL_BUT_THE_ACE = 12
"""The length of a run from 2 to K."""


class OpenTableControls(Controls):
    @cached_property
    def menu(self) -> Menu:
        """Without repeats: one way to go out is enough, as is one of two identical melds."""
        whole, distinct = menu(self.view), dict[object, Choice]()
        for each in whole.choices:
            before = None if each.target is None else self.view.melds[each.target]
            effect = (each.kind, each.cards, each.melds, before)
            distinct.setdefault(each.kind if each.kind == ChoiceKind.GO_OUT else effect, each)
        return replace(whole, choices=list(distinct.values()))

    def in_words(self) -> list[Markup | None]:
        t, view = self.translator, self.view
        closed = view.game.threshold and view.seat not in view.opened and not view.draft
        drafted = [card for event in view.draft for card in event.cards]
        return [
            t("not-opened", points=view.game.threshold) if closed else None,
            t("drafted", cards=t.cards(*drafted)) if drafted else None,
        ]

    def prompt(self) -> Markup:
        t, view, plays = self.translator, self.view, self.menu
        if view.phase != Phase.DISCARD:
            if view.top and Take() not in self.legal:
                key = "prompt-cannot-lay" if view.seat in view.opened else "prompt-cannot-open"
                return t(key, card=t.cards(view.top))
            return super().prompt()
        if not plays.may_discard and plays.to_open:
            now = t("prompt-finish-opening", points=plays.to_open, begun=int(bool(view.draft)))
        elif not plays.may_discard:
            now = t("prompt-must-play")
        elif view.drawn and plays.to_open and self._gives_up_double():
            now = t("prompt-open-or-hold", card=t.cards(view.drawn))
        elif view.drawn and not view.draft:
            now = t("prompt-play" if plays.choices else "prompt-discard", card=t.cards(view.drawn))
        else:
            now = t("prompt-play-on" if plays.choices else "prompt-end-turn")
        hold = t("prompt-may-hold") if self._gives_up_double() and not plays.to_open else None
        return lines(now, *self._spelled_out(plays.choices[:1]), hold)

    def _gives_up_double(self) -> bool:
        """Whether the top button ends the chance of a doubled win, where a discard keeps it."""
        view, plays = self.view, self.menu
        may_double = plays.may_discard and not view.draft and view.seat not in view.opened
        return may_double and any(each.kind != ChoiceKind.GO_OUT for each in plays.choices[:1])

    def actions(self) -> list[Button]:
        return [self._play(self.menu.choices[0])] if self.menu.choices else super().actions()

    def extra(self) -> Keyboard:
        row = []
        if len(self.menu.choices) > 1:
            row.append(self.context.button("all-plays", "plays", "all", 0))
        if self.view.draft:
            row.append(self.move(self.translator.plain("button-undo"), Undo()))
        return [row, *super().extra()]

    def question(self) -> Question | None:
        match self.context.panel.split():
            case ["plays", code, group] if self.menu.choices:
                self.fills_screen = True
                led = [each for each in self.menu.choices if each.lead == BY_CODE.get(code)]
                return self._plays_from(led, int(group)) if led else self._every_play()
        return super().question()

    def _every_play(self) -> Question:
        every = self.menu.choices
        back = self.context.button("back", "panel", "hand")
        if len(every) <= _LISTED:
            return self._listing(every, back)
        leads = sorted({choice.lead for choice in every})
        cards = [self._narrow(str(card), card) for card in leads]
        return self._listing(
            every[:_BEST], back, rows(cards, CARDS_IN_A_ROW), "prompt-choose-or-narrow"
        )

    def _plays_from(self, led: list[Choice], number: int) -> Question:
        """The plays that start with one card. `number` counts their groups from 1."""
        lead, back = led[0].lead, self.context.button("back", "plays", "all", 0)
        if len(led) <= _LISTED:
            return self._listing(led, back)
        groups = defaultdict(list)
        for choice in led:
            groups[self._group_of(choice)].append(choice)
        if 0 < number <= len(groups):
            back = self.context.button("back", "plays", lead.code, 0)
            return self._listing(list(groups.values())[number - 1], back)
        names = [self._narrow(name, lead, n) for n, name in enumerate(groups, 1)]
        return self._listing([], back, rows(names, 3), "prompt-choose-group")

    def _group_of(self, choice: Choice) -> str:
        t = self.translator
        if choice.kind in (ChoiceKind.OPEN, ChoiceKind.GO_OUT):
            return t.plain(f"group-{choice.kind}")
        meld = choice.melds[0]
        if choice.target is not None:
            suit = SUIT_SIGNS[min(meld.cards).suit] if meld.kind == "run" else ""
            return t.plain("group-add", suit=suit) if suit else t.plain("group-add-to-set")
        last = next(card for card in reversed(meld.cards) if card != JOKER)
        run = t.cards(choice.lead, last).replace(" ", "…")
        return t.plain("group-set") if meld.kind == "set" else run

    def _listing(
        self, choices: list[Choice], back: Button, more: Keyboard | None = None, ask: str = ""
    ) -> Question:
        numbers = _opening_numbers(choices)
        plays = [self._play(each, numbers.get(each, 0), brief=True) for each in choices]
        prompt = lines(self.translator(ask or "prompt-choose"), *self._spelled_out(choices))
        return prompt, [*rows(plays, 2 if len(plays) <= _LISTED else 3), *(more or []), [back]]

    def _narrow(self, text: str, lead: Card, group: int = 0) -> Button:
        return button(text, "plays", self.context.table.id, lead.code, group)

    def _spelled_out(self, choices: list[Choice]) -> list[Markup]:
        """A caption line for each opening, because its melds do not fit on a button."""
        t, numbers = self.translator, _opening_numbers(choices)
        return [
            t(
                "opening",
                number=numbers.get(each, 0),
                points=self._opens_with(each),
                melds=captions.melds_text(t, each.melds),
            )
            for each in choices
            if each.kind == ChoiceKind.OPEN
        ]

    def _opens_with(self, choice: Choice) -> int:
        """The whole opening's points, with what has been laid already."""
        return self.game.threshold - self.menu.to_open + choice.points

    def _play(self, choice: Choice, number: int = 0, *, brief: bool = False) -> Button:
        t, context = self.translator, self.context
        before = None if choice.target is None else self.view.melds[choice.target]
        # A joker fits either end of a run, and so does an ace if the run has every other rank.
        either_end = choice.lead == JOKER or (before and len(before.cards) == _ALL_BUT_THE_ACE)
        text = t.plain(
            f"play-{choice.kind}",
            number=number,
            size="brief" if brief else "full",
            cards=t.cards(*choice.cards),
            meld=self._meld_name(before or choice.melds[0]) if before or choice.melds else "",
            points=self._opens_with(choice) if choice.kind == ChoiceKind.OPEN else choice.points,
            end=choice.end if choice.end and either_end else "none",
        )
        style = "success" if choice.kind == ChoiceKind.GO_OUT else "primary"
        return button(text, "play", context.table.id, context.match.step, choice.key, style=style)

    def _meld_name(self, meld: Meld) -> str:
        """A long run is named by its ends, and by the card that a joker inside it stands for."""
        t, cards = self.translator, meld.cards
        if len(cards) <= 4 or meld.pure:
            return plain(captions.meld_text(t, meld))
        place = cards.index(JOKER)
        if place == 0:
            return t.ltr(f"{JOKER}{cards[1]}…{cards[-1]}")
        if place == len(cards) - 1:
            return t.ltr(f"{cards[0]}…{cards[-2]}{JOKER}")
        stands_for = Card.of(meld.rank + place, min(cards).suit)
        return t.ltr(f"{cards[0]}…{cards[-1]} {JOKER}={stands_for}")


def _opening_numbers(choices: list[Choice]) -> dict[Choice, int]:
    """Several openings may be worth the same, so a number ties each button to its caption line."""
    openings = [each for each in choices if each.kind == ChoiceKind.OPEN]
    return {each: n for n, each in enumerate(openings, 1)} if len(openings) > 1 else {}
