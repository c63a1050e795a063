"""The set-up screen of a private chat. Each button carries the whole set-up that it would make."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines
from handlers.screens.page import Button, Keyboard, Page, button, option, rows
from rummy.games import GAMES, Game
from rummy.players import LEVELS
from rummy.tables.config import NO_CLOCK, PACES, TableConfig

SOLO_PACES = (*PACES, NO_CLOCK)


def setup_page(t: Translator, config: TableConfig, tables: int, token: str) -> Page:
    """`token` is the same in any copy of the message that a retry sends."""

    def choose(text: str, changed: TableConfig) -> Button:
        return option(text, changed == config, "set", *_arguments(changed), token)

    def switch(game: Game) -> tuple[object, ...]:
        seats = min(config.seats, max(game.seats))
        return "set", *_arguments(replace(config, game=game, seats=seats)), token

    keyboard = [
        *game_rows(t, config.game, switch),
        [choose(t.plain("players", n=n), replace(config, seats=n)) for n in config.game.seats],
        [choose(t.plain(f"level-{level}"), replace(config, level=level)) for level in LEVELS],
        [choose(t.plain(f"button-pace-{pace}"), replace(config, pace=pace)) for pace in SOLO_PACES],
        [
            button(t.plain("button-invite"), "invite", *_arguments(config), token),
            button(t.plain("button-rules"), "rules", config.game.name),
        ],
        [button(t.plain("button-start"), "go", *_arguments(config), token, style="success")],
    ]
    text = t.text(
        lines(t("setup", game=game_title(t, config.game)), t(f"about-{config.game.name}")),
        lines(
            t("setup-opponents", n=config.seats - 1, level=t(f"level-{config.level}")),
            t("setup-pace", pace=t(f"pace-{config.pace}")),
        ),
        t("setup-other-tables", n=tables) if tables else None,
    )
    return Page(text, keyboard)


def game_title(t: Translator, game: Game) -> Markup:
    chosen = [t(f"option-{name}", value=value) for name, value in game.options.items()]
    return Markup(" · ").join([t(f"game-{game.name}"), *chosen])


def game_rows(t: Translator, game: Game, data: Callable[[Game], tuple[object, ...]]) -> Keyboard:
    """Buttons for the game and its options. `data` makes a button's action and arguments."""

    def choose(text: str, chosen: bool, other: Game) -> Button:
        action, *arguments = data(other)
        return option(text, chosen, str(action), *arguments)

    games = [
        choose(t.plain(f"button-game-{name}"), name == game.name, GAMES[name]) for name in GAMES
    ]
    return rows(games, 3) + [
        [
            choose(
                t.plain(f"option-{name}", value=value),
                value == game.options[name],
                game.with_options({**game.options, name: value}),
            )
            for value in values
        ]
        for name, values in game.allowed_options.items()
    ]


def game_arguments(game: Game) -> tuple[str, str]:
    return game.name, ",".join(f"{name}={value}" for name, value in game.options.items())


def _arguments(config: TableConfig) -> tuple[object, ...]:
    return *game_arguments(config.game), config.seats, config.level, config.pace
