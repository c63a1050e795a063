"""Limits and habits of Telegram's server and apps that its documentation hardly mentions."""

from urllib.parse import unquote

import pytest

from handlers.i18n.translator import plain, translator_for
from handlers.outbox import outages
from handlers.outbox.rendering import Draft, render
from handlers.screens.page import Page, share_link
from handlers.telegram.addresses import Group
from tests.e2e import test_inline as inline
from tests.e2e.playing import friends, hand_of, labels, public, start_group, take_turn
from tests.e2e.test_cup import family, start_cup
from tests.e2e.traffic import failures
from tests.e2e.world import NOON


async def test_each_of_twelve_entrants_is_notified_once_of_a_cups_stage_and_without_a_sound(lite):
    group, people = family(lite, 12)
    await start_cup(lite, group, people)
    assert [len(person.mentions(group)) for person in people] == [1] * 12
    assert not any(person.sounds for person in people)


def test_a_share_link_keeps_its_spaces_in_an_app_that_leaves_plus_signs_alone():
    link = share_link("https://t.me/bot?start=a", "Come and play 1+1")
    assert unquote(link.partition("&text=")[2]) == "Come and play 1+1"


@pytest.mark.parametrize(
    ("language", "seconds", "words", "formats"),
    [
        ("en", 40, "in 40 seconds (12:00:40 UTC)", "rT"),
        ("en", 90, "within 90 seconds (12:01:30 UTC)", "T"),
        ("en", 600, "at 12:10 UTC", "t"),
        ("en", 86_400, "in 24 hours", "r"),
        ("fa", 90, "تا ۹۰ ثانیه دیگر (\u2066۱۲:۰۱:۳۰ UTC\u2069)", "T"),
        ("fa", 86_400, "۲۶ دی، ۱۵:۳۰ تهران", ""),
    ],
)
def test_an_app_words_a_deadline_only_where_it_would_be_right(language, seconds, words, formats):
    text = translator_for(language).when(NOON + seconds, NOON)
    assert plain(text) == words
    assert "".join(part[0] for part in text.split('format="')[1:]) == formats


async def test_a_page_too_long_for_an_ephemeral_edit_takes_its_place_as_a_new_message(
    lite, monkeypatch
):
    group, ana, _ = friends(lite)
    old = await lite.say(ana, "/rules", group)
    tab = next(button for button in old.buttons if not button.text.startswith("✓"))
    long = Page("word " * 300, [])
    monkeypatch.setattr("handlers.commands.rules.rules_page", lambda *_, own: long)
    await lite.answer(ana.press(old, tab))
    (new,) = (message for message in ana.sees(group) if message.from_bot)
    assert (new.text, new.receiver) == (long.text.strip(), ana)
    assert not failures(lite.tg.calls)


@pytest.mark.parametrize(("size", "is_kept"), [(1024, True), (1025, False)])
async def test_a_screen_too_long_for_an_ephemeral_edit_gives_way_to_its_plain_page(size, is_kept):
    drafts = [Draft(lambda: Page(f"<b>{'a' * size}</b>"), False), Draft(lambda: Page("b"), False)]
    assert ((await render(drafts, ephemeral=True)).message.text != "b") == is_kept


async def test_the_inline_messages_of_one_chat_share_its_limit(lite):
    lite.tg.inline_mode = True
    await lite.restart()
    group, ana, ben = friends(lite)
    group.kick_bot()
    messages = [await inline.post(lite, ana, group) for _ in range(3)]
    for message in messages:
        await lite.tap(ana, "Join", on=message)
    for action in ("join", "leave") * 4:
        for message in messages:
            lite.now += 2
            await lite.answer(ben.press(message, data=f"do:{action}"))
    await lite.catch_up()
    assert not [call for call in lite.tg.calls if call.status == 429 or call.waited]
    assert all("Ana" in each.text and "Ben" not in each.text for each in messages)


async def test_the_bot_answers_and_plays_in_the_private_topic_that_was_written_in(lite):
    ana = lite.tg.person("Ana")
    await lite.say(ana, "/start")
    topic = ana.chat.topic("Cards")
    assert (await lite.say(ana, "/play", topic=topic)).topic == topic
    await lite.tap(ana, "Start")
    assert hand_of(ana).topic == topic
    await lite.say(ana, "/table")
    assert hand_of(ana).topic is None


async def test_a_deleted_private_topic_does_not_keep_a_reply_from_arriving(lite):
    ana = lite.tg.person("Ana")
    ana.say("/help", topic=ana.chat.topic("Cards"))
    ana.chat.topics.clear()
    await lite.settle()
    assert ana.sees()[-1].from_bot and ana.sees()[-1].topic is None


async def test_a_send_that_slow_mode_refuses_holds_up_no_edit_and_no_ephemeral_reply(lite):
    group, ana, ben, cyrus = friends(lite, 3)
    group.slow_mode = 300
    await lite.say(ana, "/play", group)
    await lite.say(ana, "/help", group, ephemeral=False)
    await lite.tap(ben, "Join", group)
    await lite.wait(5)
    (lobby,) = public(ana, group)
    assert "Ben" in lobby.text
    assert (await lite.say(ben, "/help", group)).from_bot
    await lite.say(cyrus, "/play", group)  # this would move the lobby to a new message
    await lite.tap(cyrus, "Join", group)
    await lite.wait(5)
    assert "Cyrus" in lobby.text and "Join" in labels(lobby)
    await lite.wait(300)
    assert "/rules" in public(ana, group)[-1].text
    assert [call.status for call in lite.tg.calls].count(429) == 1


async def test_play_and_its_clock_go_on_while_slow_mode_holds_a_reply(lite):
    group, ana, ben = friends(lite)
    await start_group(lite, group, [ana, ben])
    group.slow_mode = 900
    await lite.say(ana, "/help", group, ephemeral=False)
    first, second = (ana, ben) if (await lite.table()).turn == 0 else (ben, ana)
    assert await take_turn(lite, first, group) and await take_turn(lite, second, group)
    assert await lite.db.run(lambda tx: outages.lost(tx, NOON, Group(group.id))) == 0
