"""The table before the deal."""

from urllib.parse import urlencode

from markupsafe import Markup

from handlers.page import Button, Keyboard, Page, button, deep_link, option
from handlers.screens import setup
from handlers.screens.scene import Scene
from handlers.words import LANGUAGES, lines
from rummy.players import LEVELS
from rummy.tables.table import PACES, Kind
from rummy.tables.timers import STRANGER_WAIT, seeks_stranger


def lobby_page(scene: Scene) -> Page:
    words, table = scene.words, scene.table
    if table.closed:
        return Page(words.text(words(f"lobby-{table.closed}")), key="lobby")
    game = setup.game_title(words, table.game_name, table.options)
    if seeks_stranger(table):
        text = words("finding", game=game, time=words.duration(STRANGER_WAIT))
        choices = [scene.button("computer-now", "alone"), scene.button("cancel", "leave")]
        return Page(words.text(text), [choices], key="lobby")
    link = deep_link(scene.bot, "join", table.id, table.invitation)
    inviting = table.kind == Kind.INVITED and not table.full
    text = words.text(
        words("lobby", game=game, pace=words(f"pace-{table.pace}")),
        lines(*(_sitter(scene, seat) for seat in range(len(table.seats)))),
        words(
            "lobby-full"
            if table.full
            else "lobby-rematch"
            if table.expected
            else f"lobby-{table.kind}"
        ),
        link if inviting else None,
    )
    if scene.public:
        top = [scene.button("join", "join", style="primary"), scene.button("leave", "leave")]
    else:
        share = (
            f"https://t.me/share/url?{urlencode({'url': link, 'text': words.plain('invitation')})}"
        )
        invite = [Button(words.plain("button-send-link"), url=share)] if inviting else []
        top = [*invite, scene.button("leave", "leave")]
    hosting = scene.public or (table.kind == Kind.INVITED and table.host == scene.reader.id)
    return Page(text, [top, *(_set_up(scene) if hosting else [])], key="lobby")


def _sitter(scene: Scene, seat: int) -> Markup:
    sitter, words = scene.table.seats[seat], scene.words
    if sitter.level:
        return words("lobby-computer", name=scene.name(seat), level=words(f"level-{sitter.level}"))
    hosts = sitter.person == scene.table.host
    return words("lobby-host", name=scene.name(seat)) if hosts else scene.name(seat)


def _set_up(scene: Scene) -> Keyboard:
    words, table, id = scene.words, scene.table, scene.table.id
    keyboard = [
        [option(words.plain(f"level-{lv}"), lv == seat.level, "level", id, i, lv) for lv in LEVELS]
        + [scene.button("remove", "unseat", i, len(table.seats))]
        for i, seat in enumerate(table.seats)
        if seat.level
    ]
    if not table.full:
        keyboard.append([scene.button("add-computer", "add", len(table.seats))])
    keyboard += setup.game_rows(
        words, table.game_name, table.options, lambda game, options: ("game", id, game, options)
    )
    keyboard.append(
        [option(words.plain(f"button-pace-{p}"), p == table.pace, "pace", id, p) for p in PACES]
    )
    others = [
        button(f"🌐 {name}", "speak", id, code)
        for code, name in LANGUAGES.items()
        if code != words.language and scene.public
    ]
    return [*keyboard, [*others, scene.rules()], [scene.button("start", "start", style="success")]]
