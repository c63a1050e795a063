"""The end of a round, and of the match."""

from functools import partial
from urllib.parse import urlencode

from markupsafe import Markup

from handlers.page import Button, Keyboard, Page, button, deep_link
from handlers.screens import story
from handlers.screens.scene import Scene
from handlers.words import lines, plain
from render import chart_picture, result_picture
from rummy.state import Ending, Result
from rummy.tables.announce import RoundEnd
from rummy.tables.days import day_of
from rummy.tables.standings import standings
from rummy.tables.table import Closed, Kind, Status
from rummy.tables.timers import BETWEEN_ROUNDS

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def round_page(scene: Scene, end: RoundEnd) -> Page:
    words, table, result = scene.words, scene.table, end.result
    current = not table.closed and scene.match.deals == end.deal
    text = story.caption(
        words,
        _headline(scene, result),
        [] if scene.pictures else [_hand(scene, result, i) for i in range(len(result.hands))],
        lines(*(_score(scene, result, seat) for seat in range(len(result.hands)))),
        words("lesson-penalty") if table.kind == Kind.TUTORIAL else None,
        story.seed_hash(scene) if end.deal == 1 and not table.closed else None,
        _next_deal(scene) if current and not table.alone else None,
    )
    keyboard = kept_buttons(scene)
    if current and (scene.seat is None or table.seats[scene.seat].status != Status.RESIGNED):
        keyboard = [[_next_round(scene), *(each for row in keyboard for each in row)]]
    picture = partial(result_picture, result, table.game_name, scene.look)
    return Page(text, keyboard, picture, f"result:{end.deal}")


def kept_buttons(scene: Scene) -> Keyboard:
    """What a result still offers once the next round has begun."""
    playing = scene.table.match and not scene.table.closed
    return [[scene.my_hand()]] if scene.public and playing else []


def _headline(scene: Scene, result: Result) -> Markup:
    words = scene.words
    name = "" if result.winner is None else scene.name(result.winner)
    mine = result.winner is not None and result.winner == scene.seat
    plain_win = result.ending in (Ending.DECLARED, Ending.WENT_OUT)
    return lines(
        words("round-won" if mine else "round-over", round=result.number),
        None if mine and plain_win else words(f"ending-{result.ending}", name=name),
        words("ending-bonus", bonus=result.bonus) if result.bonus else None,
        words("ending-doubled") if result.doubled else None,
    )


def _score(scene: Scene, result: Result, seat: int) -> Markup:
    note = (
        "dropped" if seat in result.dropped else "unopened" if seat in result.unopened else "none"
    )
    points, total = result.points[seat], result.totals[seat]
    return scene.words("score", name=scene.label(seat), points=points, total=total, note=note)


def _hand(scene: Scene, result: Result, seat: int) -> Markup:
    words, hand = scene.words, result.hands[seat]
    if seat in result.dropped or not (hand.melds or hand.unmelded):
        return words("story", name=scene.label(seat), did="—")
    laid_off = [each.card for each in hand.laid_off]
    parts = [
        story.melds_text(words, hand.melds),
        words("laid-off", cards=words.cards(*laid_off)) if laid_off else None,
        words("unmelded", cards=words.cards(*hand.unmelded)) if hand.unmelded else None,
    ]
    return words("story", name=scene.label(seat), did=Markup(" | ").join(filter(None, parts)))


def _next_deal(scene: Scene) -> Markup:
    if scene.table.asleep:
        return scene.words("asleep")
    return scene.words("next-deal", time=scene.words.duration(BETWEEN_ROUNDS))


def _next_round(scene: Scene) -> Button:
    playing = [seat for seat in scene.table.contenders if seat.in_person]
    ready = sum(seat.ready for seat in playing)
    key = "button-next-round-waiting" if ready else "button-next-round"
    text = scene.words.plain(key, ready=ready, all=len(playing))
    return button(text, "next", scene.table.id, scene.match.deals, style="success")


def final_page(scene: Scene) -> Page:
    words, table, match = scene.words, scene.table, scene.match
    if table.kind == Kind.TUTORIAL:
        play = button(words.plain("button-play"), "new", style="success")
        done = "lesson-done" if table.closed == Closed.FINISHED else "lesson-left"
        return Page(words.text(words(done)), [[play, scene.rules()]], key="final")
    if table.kind == Kind.DAILY:
        return _daily_page(scene)
    ranking = standings(table, match)
    winners = [each.seat for each in ranking if each.won]
    if scene.seat in winners:
        verdict = words("you-won")
    else:
        names = words.listed(map(scene.name, winners))
        verdict = (
            words("match-won", n=len(winners), names=names) if winners else words("match-over")
        )
    places = [
        words(
            "place",
            medal=_MEDALS.get(each.place, "▫️") if winners and not each.resigned else "▫️",
            name=scene.label(each.seat),
            total=each.total,
        )
        for each in ranking
    ]
    text = words.text(
        lines(
            verdict, None if table.closed == Closed.FINISHED else words(f"closed-{table.closed}")
        ),
        lines(*places, words("with-bonuses") if match.final_totals != match.totals else None),
        words("seed", seed=match.setup.seed),
    )
    again = scene.button("rematch-open" if table.rematch else "rematch", "again", style="success")
    keyboard = [[again], [scene.button("review", "review"), scene.button("record", "record")]]
    chart = partial(chart_picture, match.sheet, table.game_name, winners) if match.sheet else None
    return Page(text, keyboard, chart, "final")


def _daily_page(scene: Scene) -> Page:
    words, table, match = scene.words, scene.table, scene.match
    assert table.day
    how = "left" if table.closed != Closed.FINISHED else "won" if 0 in match.winners else "lost"
    turns = (match.round.turns + 1) // 2 if how == "won" else match.round.turns // 2
    line = words(f"daily-{how}", day=words.date(table.day), turns=turns, penalty=match.totals[0])
    query = urlencode({"url": deep_link(scene.bot, "daily"), "text": plain(line)})
    share = Button(words.plain("button-share"), url=f"https://t.me/share/url?{query}")
    over = table.day != day_of(scene.now)
    keyboard = [
        [share, button(words.plain("button-ranking"), "ranking", table.day)],
        [scene.button("review", "review"), scene.button("record", "record")],
    ]
    closing = words("seed", seed=match.setup.seed) if over else words("daily-sealed")
    return Page(words.text(line, story.seed_hash(scene), closing), keyboard, key="final")
