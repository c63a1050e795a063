import json

import pytest

from sandbox import Message, demo, serve
from sandbox.content import Content
from sandbox.keyboards import Button
from sandbox.markup import plain


@pytest.fixture
def state(tmp_path):
    return tmp_path / "data" / "chats.json"


@pytest.fixture
def tg(state):
    return demo(state)


async def test_chats_are_saved_while_the_server_runs(tg, bot, state, picture, monkeypatch):
    monkeypatch.setattr("sandbox.persistence.DEBOUNCE_SECONDS", 0)
    ana, ben, *_ = tg.people.values()
    ana.say("/start")
    ana.say("join me", tg.direct(ana, ben))
    markup = {"inline_keyboard": [[{"text": "Stock", "callback_data": "s", "style": "primary"}]]}
    await bot.send_photo(
        ana.id, picture(), "<b>hand</b>", parse_mode="HTML", api_kwargs={"reply_markup": markup}
    )
    await bot.get_me()

    again = demo(state)
    ana_again = again.people[ana.id]
    assert [one.to_json() for one in ana_again.sees()] == [one.to_json() for one in ana.sees()]
    assert ana_again.sees()[-1].photo == picture()
    assert ana_again.sees(again.directs[0])[0].text == "join me"
    assert ana_again.chat.started
    assert ana_again.say("/play").id > ana.say("never saved").id


async def test_a_stop_saves_the_recent_messages(tg, state):
    async with serve(tg):
        ana, *_ = tg.people.values()
        for count in range(60):
            ana.say(str(count))
    texts = [message.text for message in demo(state).people[ana.id].sees()]
    assert texts == [str(count) for count in range(10, 60)]


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"last_update_id": 5}'])
def test_a_damaged_file_means_empty_chats(tmp_path, damage):
    (tmp_path / "chats.json").write_text(damage)
    tg = demo(tmp_path / "chats.json")
    assert [person.language for person in tg.people.values()] == ["en", "en", "fa", "fa"] * 4
    assert tg.last_update_id == 0


async def test_a_file_in_an_older_format_means_empty_chats(tg, state):
    ana, *_ = tg.people.values()
    async with serve(tg):
        ana.say("/start")
    saved = json.loads(state.read_text())
    del saved["pending_starts"]
    state.write_text(json.dumps(saved))
    assert demo(state).people[ana.id].sees() == []


async def test_trouble_in_the_group_outlasts_a_restart(tg, state):
    ana, ben, *_ = tg.people.values()
    (group,) = tg.groups
    async with serve(tg):
        hand = group.post(Message(group, Content(plain("old")), receiver=ben))
        ben.go_offline()
        hand.edit(Content(plain("new")))
        ben.open_link(f"https://t.me/{tg.username}?start=seat")
        group.other_bot_speaks()
        group.leave(ana)
        group.close_topic(2)
        group.kick_bot()
    again = demo(state)
    (group,), ben = again.groups, again.people[ben.id]
    assert (len(group.members), group.closed_topics, group.has_bot) == (15, {2}, False)
    hand, other = ben.sees(group)
    assert (hand.text, hand.stored.formatted.text, other.sender.name) == ("old", "new", "Weather")
    assert ben.tap_start().text == "/start seat"


async def test_an_inline_message_outlasts_talk_and_a_restart(tg, state):
    ana, ben, *_ = tg.people.values()
    chat = tg.direct(ana, ben)
    keyboard = [[Button("Join", "j"), Button("Invite", switch_query="", switch_chats=("user",))]]
    async with serve(tg):
        content = Content(plain("A table"), keyboard=keyboard)
        card = chat.post(Message(chat, content, ana, extras={"via_bot": tg.bot_user}))
        for count in range(60):
            ben.say(str(count), chat)
    again = demo(state)
    ben = again.people[ben.id]
    restored = ben.sees(again.directs[0])[0]
    assert restored.via_bot and restored.keyboard == keyboard
    assert ben.press(restored, "Join").to_json()["inline_message_id"] == card.inline_message_id
