"""The set-up screen of a private chat, and the choices that a lobby shares with it.

Each of the set-up's buttons carries the whole set-up that it would make.
"""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines
from handlers.screens.buttons import rules_button
from handlers.screens.page import Page, button, option, rows
from handlers.telegram.outgoing import Button, Keyboard
from rummy.games import GAMES, Game
from rummy.players import LEVELS
from rummy.tables.config import (
    LENGTHS,
    LIVE_PACES,
    NO_CLOCK,
    ONE_DAY,
    PACES,
    SLOW_PACES,
    TableConfig,
)

SOLO_PACES = (*PACES, NO_CLOCK)

Choose = Callable[[str, bool, TableConfig], Button]
"""Makes an option's button from its label, whether it is chosen, and the set-up that it gives."""


def setup_page(
    t: Translator,
    config: TableConfig,
    tables: int,
    token: str,
    *,
    options: bool = False,
    newcomer: bool = False,
    announcement: str = "",
) -> Page:
    """`token` identifies the set-up message, so that a resent copy cannot open a second table."""

    def arguments(of: TableConfig) -> tuple[object, ...]:
        return *game_arguments(of.game), of.seats, of.level, of.pace, token, of.rounds or 0

    def choose(text: str, chosen: bool, changed: TableConfig) -> Button:
        return option(text, chosen, "set", *arguments(changed), int(options))

    flip = "button-back" if options else "button-options"
    other_side = button(t.plain(flip), "set", *arguments(config), int(not options))
    if options:
        keyboard = [
            *game_rows(t, config, choose),
            length_row(t, config, choose),
            *pace_rows(t, config, choose, SOLO_PACES),
            [other_side, rules_button(t, config.game.name)],
        ]
    else:
        invite = button(t.plain("button-invite"), "invite", *arguments(config))
        keyboard = [*_opponent_rows(t, config, choose), [invite, other_side]]
        if newcomer:
            keyboard.insert(0, [button(t.plain("button-learn"), "learn")])
    start = button(t.plain("button-start"), "go", *arguments(config), style="success")
    computers = config.seats - 1
    text = t.text(
        announced(t, announcement),
        lines(t("setup", game=game_title(t, config.game)), t(f"about-{config.game.name}")),
        lines(
            t("setup-opponents", n=computers, level=t(f"level-{config.level}")),
            t("setup-pace", pace=t(f"pace-{config.pace}")),
            length_lines(t, config, computers, every=options),
        ),
        t("setup-other-tables", n=tables) if tables and not options else None,
    )
    return Page(text, [*keyboard, [start]])


def announced(t: Translator, announcement: str) -> Markup | None:
    return t("announcement", text=t.name(announcement)) if announcement else None


def _opponent_rows(t: Translator, config: TableConfig, choose: Choose) -> Keyboard:
    seats = [
        choose(t.plain("players", n=n), n == config.seats, replace(config, seats=n))
        for n in config.game.seats
    ]
    levels = [
        choose(t.plain(f"level-{level}"), level == config.level, replace(config, level=level))
        for level in LEVELS
    ]
    return [seats, levels] if len(seats) > 1 else [levels]


def game_title(t: Translator, game: Game) -> Markup:
    chosen = [t(f"option-{name}", value=value) for name, value in game.options.items()]
    return Markup(" · ").join([t(f"game-{game.name}"), *chosen])


def game_rows(t: Translator, config: TableConfig, choose: Choose) -> Keyboard:
    """Buttons for the game and its options."""
    game = config.game
    games = [
        choose(t.plain(f"button-game-{name}"), name == game.name, config.with_game(each))
        for name, each in (GAMES | {game.name: game}).items()
    ]
    return rows(games, 3) + [
        [
            choose(
                t.plain(f"option-{name}", value=value),
                value == game.options[name],
                config.with_game(game.with_options({name: value})),
            )
            for value in values
        ]
        for name, values in game.allowed_options.items()
    ]


def length_row(t: Translator, config: TableConfig, choose: Choose) -> list[Button]:
    labels = {n: t.plain("length", n=n) if n else t.plain("button-full-match") for n in LENGTHS}
    return [choose(labels[n], n == config.rounds, replace(config, rounds=n)) for n in LENGTHS]


def pace_rows(
    t: Translator, config: TableConfig, choose: Choose, paces: tuple[int, ...] = PACES
) -> Keyboard:
    """Four of these buttons fit across a phone. More are set in threes."""
    buttons = [
        choose(t.plain(f"button-pace-{pace}"), pace == config.pace, config.with_pace(pace))
        for pace in paces
    ]
    return rows(buttons, 4 if len(buttons) <= 4 else 3)


def length_lines(t: Translator, config: TableConfig, computers: int, *, every: bool) -> Markup:
    """The chosen length, or every one, with how long it lasts."""
    assuming = t("lasts-assuming", time=t.duration(config.person_turn))
    return lines(
        *(
            t(
                "setup-length" if n == config.rounds else "setup-other-length",
                length=t("length", n=n or 0),
                lasts=_lasts(t, replace(config, rounds=n), computers),
            )
            for n in (LENGTHS if every else [config.rounds])
        ),
        assuming if _takes_days(config, computers) else None,
    )


def _takes_days(config: TableConfig, computers: int) -> bool:
    """One person among computers never waits, whatever the pace."""
    return config.pace in SLOW_PACES and config.seats - computers > 1


def _lasts(t: Translator, config: TableConfig, computers: int) -> Markup:
    """The match's expected length: a time if the pace suggests one, or else a number of turns."""
    if _takes_days(config, computers):
        return t("lasts-days", days=t("days", n=_roughly(config.seconds(computers) / ONE_DAY)))
    if config.pace not in LIVE_PACES:
        return t("lasts-turns", n=_roughly(config.turns_each))
    minutes = config.seconds(computers) / 60
    if minutes >= 100:
        return t("lasts-hours", n=round(minutes / 60))
    return t("lasts-minutes", n=_roughly(minutes))


def _roughly(amount: float) -> int:
    return max(1, round(amount)) if amount < 10 else 5 * round(amount / 5)


def game_arguments(game: Game) -> tuple[str, str]:
    return game.name, ",".join(f"{name}={value}" for name, value in game.options.items())
