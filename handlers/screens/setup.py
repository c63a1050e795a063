"""The set-up screen of a private chat. Each button carries the whole choice that it would make."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from handlers.page import Button, Keyboard, Page, button, option, rows
from handlers.words import Words, lines
from rummy.games import GAMES
from rummy.players import LEVELS
from rummy.store.profiles import Choice
from rummy.tables.table import NO_CLOCK, PACES, Refused

_SOLO_PACES = (*PACES, NO_CLOCK)


def setup_page(words: Words, choice: Choice, tables: int) -> Page:
    def choose(text: str, chosen: bool, changed: Choice) -> Button:
        return option(text, chosen, "set", *_write(changed))

    def switch(game: str, options: str) -> tuple[object, ...]:
        seats = min(choice.seats, max(GAMES[game].seats))
        changed = replace(choice, game=game, seats=seats, options=read_options(game, options))
        return "set", *_write(changed)

    keyboard = [
        *game_rows(words, choice.game, choice.options, switch),
        [
            choose(words.plain("players", n=n), n == choice.seats, replace(choice, seats=n))
            for n in GAMES[choice.game].seats
        ],
        [
            choose(
                words.plain(f"level-{level}"), level == choice.level, replace(choice, level=level)
            )
            for level in LEVELS
        ],
        [
            choose(
                words.plain(f"button-pace-{pace}"), pace == choice.pace, replace(choice, pace=pace)
            )
            for pace in _SOLO_PACES
        ],
        [
            button(words.plain("button-invite"), "invite", *_write(choice)),
            button(words.plain("button-rules"), "rules", choice.game),
        ],
        [button(words.plain("button-start"), "go", *_write(choice), style="success")],
    ]
    text = words.text(
        lines(
            words("setup", game=game_title(words, choice.game, choice.options)),
            words(f"about-{choice.game}"),
        ),
        lines(
            words("setup-opponents", n=choice.seats - 1, level=words(f"level-{choice.level}")),
            words("setup-pace", pace=words(f"pace-{choice.pace}")),
        ),
        words("setup-other-tables", n=tables) if tables else None,
    )
    return Page(text, keyboard)


def game_title(words: Words, game: str, options: dict[str, int]) -> Markup:
    chosen = [
        words(f"option-{name}", value=options.get(name, values[0]))
        for name, values in GAMES[game].options.items()
    ]
    return Markup(" · ").join([words(f"game-{game}"), *chosen])


def game_rows(
    words: Words, game: str, options: dict[str, int], data: Callable[[str, str], tuple[object, ...]]
) -> Keyboard:
    """Buttons for the game and its options. `data` makes a button's action and arguments."""

    def choose(text: str, chosen: bool, game: str, options: dict[str, int]) -> Button:
        action, *arguments = data(game, _write_options(options))
        return option(text, chosen, str(action), *arguments)

    games = [choose(words.plain(f"button-game-{name}"), name == game, name, {}) for name in GAMES]
    return rows(games, 3) + [
        [
            choose(
                words.plain(f"option-{name}", value=value),
                value == options.get(name, values[0]),
                game,
                options | {name: value},
            )
            for value in values
        ]
        for name, values in GAMES[game].options.items()
    ]


def _write(choice: Choice) -> tuple[object, ...]:
    return choice.game, _write_options(choice.options), choice.seats, choice.level, choice.pace


def _write_options(options: dict[str, int]) -> str:
    return ",".join(f"{name}={value}" for name, value in options.items())


def read_choice(game: str, options: str, seats: int, level: str, pace: int) -> Choice:
    chosen = read_options(game, options)
    if seats not in GAMES[game].seats or pace not in _SOLO_PACES:
        raise Refused("malformed")
    return Choice(game, seats, level, pace, chosen)


def read_options(game: str, text: str) -> dict[str, int]:
    try:
        known = GAMES[game].options.items()
        allowed = {f"{name}={value}": (name, value) for name, values in known for value in values}
        return dict(allowed[each] for each in text.split(",") if each)
    except KeyError:
        raise Refused("malformed") from None
