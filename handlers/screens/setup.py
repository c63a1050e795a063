"""The set-up screen of a private chat. Each button carries the whole choice that it would make."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from handlers.i18n.translator import Translator, lines
from handlers.profiles import TableConfig
from handlers.screens.page import Button, Keyboard, Page, button, option, rows
from rummy.games import GAMES
from rummy.players import LEVELS
from rummy.tables.table import NO_CLOCK, PACES, Refused

_SOLO_PACES = (*PACES, NO_CLOCK)


def setup_page(t: Translator, choice: TableConfig, tables: int) -> Page:
    def choose(text: str, chosen: bool, changed: TableConfig) -> Button:
        return option(text, chosen, "set", *_write(changed))

    def switch(game: str, options: str) -> tuple[object, ...]:
        seats = min(choice.seats, max(GAMES[game].seats))
        changed = replace(choice, game=game, seats=seats, options=read_options(game, options))
        return "set", *_write(changed)

    keyboard = [
        *game_rows(t, choice.game, choice.options, switch),
        [
            choose(t.plain("players", n=n), n == choice.seats, replace(choice, seats=n))
            for n in GAMES[choice.game].seats
        ],
        [
            choose(t.plain(f"level-{level}"), level == choice.level, replace(choice, level=level))
            for level in LEVELS
        ],
        [
            choose(t.plain(f"button-pace-{pace}"), pace == choice.pace, replace(choice, pace=pace))
            for pace in _SOLO_PACES
        ],
        [
            button(t.plain("button-invite"), "invite", *_write(choice)),
            button(t.plain("button-rules"), "rules", choice.game),
        ],
        [button(t.plain("button-start"), "go", *_write(choice), style="success")],
    ]
    text = t.text(
        lines(
            t("setup", game=game_title(t, choice.game, choice.options)),
            t(f"about-{choice.game}"),
        ),
        lines(
            t("setup-opponents", n=choice.seats - 1, level=t(f"level-{choice.level}")),
            t("setup-pace", pace=t(f"pace-{choice.pace}")),
        ),
        t("setup-other-tables", n=tables) if tables else None,
    )
    return Page(text, keyboard)


def game_title(t: Translator, game: str, options: dict[str, int]) -> Markup:
    chosen = [
        t(f"option-{name}", value=options.get(name, values[0]))
        for name, values in GAMES[game].allowed_options.items()
    ]
    return Markup(" · ").join([t(f"game-{game}"), *chosen])


def game_rows(
    t: Translator,
    game: str,
    options: dict[str, int],
    data: Callable[[str, str], tuple[object, ...]],
) -> Keyboard:
    """Buttons for the game and its options. `data` makes a button's action and arguments."""

    def choose(text: str, chosen: bool, game: str, options: dict[str, int]) -> Button:
        action, *arguments = data(game, _write_options(options))
        return option(text, chosen, str(action), *arguments)

    games = [choose(t.plain(f"button-game-{name}"), name == game, name, {}) for name in GAMES]
    return rows(games, 3) + [
        [
            choose(
                t.plain(f"option-{name}", value=value),
                value == options.get(name, values[0]),
                game,
                options | {name: value},
            )
            for value in values
        ]
        for name, values in GAMES[game].allowed_options.items()
    ]


def _write(choice: TableConfig) -> tuple[object, ...]:
    return choice.game, _write_options(choice.options), choice.seats, choice.level, choice.pace


def _write_options(options: dict[str, int]) -> str:
    return ",".join(f"{name}={value}" for name, value in options.items())


def read_choice(game: str, options: str, seats: int, level: str, pace: int) -> TableConfig:
    chosen = read_options(game, options)
    if seats not in GAMES[game].seats or pace not in _SOLO_PACES:
        raise Refused("malformed")
    return TableConfig(game, seats, level, pace, chosen)


def read_options(game: str, text: str) -> dict[str, int]:
    try:
        known = GAMES[game].allowed_options.items()
        allowed = {f"{name}={value}": (name, value) for name, values in known for value in values}
        return dict(allowed[each] for each in text.split(",") if each)
    except KeyError:
        raise Refused("malformed") from None
