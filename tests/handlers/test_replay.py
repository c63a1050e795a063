"""A replay shows what happened, in every game, and its buttons stay put."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from handlers.i18n.translator import length, plain
from handlers.screens import captions
from handlers.screens.replay import replay_page
from render.canvas import WIDTH
from render.replay import replay_canvas
from rummy import Match, Setup
from rummy.cards import JOKER, Card
from rummy.games import GAMES
from rummy.record import LogEntry
from rummy.record.frames import frames
from rummy.record.replaying import advance
from rummy.state import EventKind
from tests.handlers.hands import context_of
from tests.render.playouts import _choose

TABLES = sorted({(name, n) for name, game in GAMES.items() for n in (2, max(game.seats))})


@cache
def played(game, seats, rounds=1):
    """A match's set-up and log."""
    rng, log = Random(game), []
    match = Match.start(Setup(seed="replay", game=game, seats=seats, rounds=rounds))
    while not match.over:
        what = "deal" if match.turn is None else str(_choose(match.view(match.turn), rng))
        log.append(LogEntry(match.turn, "person", what))
        match = advance(match, log[-1])
    return match.setup, log


def reader(setup, language="en", pictures=True):
    return replace(context_of(Match.start(setup), language), pictures=pictures)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_each_turn_accounts_for_how_its_hand_changed(game, seats):
    every = list(frames(*played(game, seats)))
    assert every[-1].result and len(every) > 3
    for before, frame in pairwise(every[:-1]):
        hand = Counter(before.hands[frame.seat]) + Counter(frame.got)
        for event in frame.events:
            if event.kind == EventKind.WON_JOKER:
                hand[JOKER] += 1
            if event.kind not in (EventKind.DREW, EventKind.TOOK):
                hand.subtract(event.cards)
        assert hand == Counter(frame.hands[frame.seat])


def test_a_turn_cut_short_by_a_resignation_is_the_last_frame():
    setup, log = played("rummy", 2)
    *_, last = frames(setup, [log[0], LogEntry(log[0].seat, "person", "resign")])
    assert len(last.hands[last.seat]) == 14 and len(last.got) == 1 and not last.result


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_the_picture_shows_every_hand_and_keeps_its_height(game, seats):
    setup, log = played(game, seats)
    every, heights = list(frames(setup, log)), set()
    for at in (0, len(every) // 2, len(every) - 2, len(every) - 1):
        canvas = replay_canvas(every, at, reader(setup).look)
        shown = Counter(p.sprite.shows for p in canvas.placements if type(p.sprite.shows) is Card)
        if not every[at].result:
            assert shown >= Counter(sum(every[at].hands, ()))
        assert all(
            p.box.right <= WIDTH and p.box.bottom <= canvas.height for p in canvas.placements
        )
        heights.add(canvas.height)
    assert len(heights) == 1


@pytest.mark.parametrize("language", ["en", "fa"])
def test_in_words_a_step_names_every_loose_card_and_keeps_its_height(language):
    setup, log = played("gin", 2)
    every, context = list(frames(setup, log)), reader(setup, language, pictures=False)
    pages = [replay_page(context, every, at) for at in (0, 1, len(every) - 1)]
    assert len({captions.height(page.text) for page in pages}) == 1
    for hand in every[1].hands:
        assert all(str(card) in pages[1].text for card in context.view.game.arrange(hand).unmelded)
    assert all(length(plain(page.text)) <= captions.MAX_MESSAGE for page in pages)


def test_steps_cross_rounds_and_the_round_buttons_form_a_ring():
    setup, log = played("classic", 2, rounds=3)
    every = list(frames(setup, log))
    starts = [at for at, frame in enumerate(every) if frame.seat is None and not frame.result]

    def targets(at):
        keyboard = replay_page(reader(setup), every, at).keyboard
        return {each.text: each.data.rpartition(":")[2] for row in keyboard for each in row}

    first, second = targets(0), targets(starts[1])
    assert (first["⏪ Round 3"], first["Round 2 ⏩"]) == (str(starts[2]), str(starts[1]))
    assert first["End ⏭"] == second["◀️ Back"] == str(starts[1] - 1)
