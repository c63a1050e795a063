"""A table in a chat that the bot is not in."""

import pytest
from sqlalchemy import select

from rummy.storage import schema
from tests.e2e import traffic
from tests.e2e.playing import choose, friends, hand_of, labels, logs, on_turn, take_turn


@pytest.fixture
async def inline(world):
    world.tg.inline_mode = True
    await world.restart()
    return world


async def offers(world, person, chat, text=""):
    query = person.type_inline(text, chat)
    await query.answer()
    await world.settle()
    return query


async def post(world, person, chat, text=""):
    query = await offers(world, person, chat, text)
    return person.post_inline(query, query.reply.results[0])


async def tap(world, person, message, label):
    answer = await world.tap(person, label, on=message)
    await world.catch_up()
    return answer


def pair(world):
    ana, ben = world.tg.person("Ana"), world.tg.person("Ben")
    return world.tg.direct(ana, ben), ana, ben


async def everything(world):
    tables = [t for t in schema.metadata.sorted_tables if t.name != "key_values"]
    return await world.db.run(lambda tx: [tx(select(table)).all() for table in tables])


async def test_an_inline_query_offers_each_game_with_the_usual_one_first_and_stores_nothing(inline):
    chat, ana, ben = pair(inline)
    await inline.say(ana, "/play gin")
    before = await everything(inline)

    async def titles(person, text):
        return [each.title for each in (await offers(inline, person, chat, text)).reply.results]

    usual = await titles(ana, "")
    assert len(usual) == 6 and "Gin" in usual[0] and (await titles(ben, ""))[0] == "Rummy"
    for typed in ("cla", " CLASSIC ", "classic ru", "كلاسيك", "رامی کلاس"):
        assert await titles(ben, typed) == ["Classic Rummy", "Classic Rummy, 1 round"]
    assert await titles(ana, "<b>?zz") == usual
    message = await post(inline, ben, chat)
    await inline.settle()
    assert labels(message) == ["Join", "▶️ Start"] and "Ben" in message.text
    assert await everything(inline) == before


async def test_two_newcomers_finish_a_match_and_begin_a_rematch(inline):
    chat, ana, ben = pair(inline)
    message = await post(inline, ana, chat)
    assert "start=hand_1" in (await tap(inline, ben, message, "Join")).opens
    await choose(inline, ben, "1 round")
    assert "Start once a friend" in (await tap(inline, ben, message, "Start")).text
    await tap(inline, ana, message, "Start")
    assert labels(message) == ["🃏 My hand"] and "to play" in message.text
    assert "no seat" in (await tap(inline, inline.tg.person("Eve"), message, "My hand")).text
    assert hand_of(ana) and not hand_of(ben), "Ben has pressed neither Start nor My hand"
    await inline.tap(ben, "My hand")
    while not (await inline.table()).closed:
        assert await take_turn(inline, await on_turn(inline))
    await inline.catch_up()
    assert "wins the match" in message.text and ana.sees(chat) == [message]
    traffic.check_hands(inline.tg.calls, await logs(inline))
    assert traffic.failures(c for c in inline.tg.calls if c.method != "getUpdates") == []

    await inline.tap(ana, "Rematch")
    await inline.catch_up()
    assert "A rematch!" in message.text
    await tap(inline, ben, message, "Join")
    assert (await inline.table(2)).match and "to play" in message.text


async def test_someone_who_never_opens_the_bot_gets_time_and_cannot_hold_the_table_up(inline):
    chat, ana, ben = pair(inline)
    message = await post(inline, ana, chat)
    await tap(inline, ana, message, "Join")
    await ben.press(message, "Join").answer()  # and never taps Start in the private chat
    await inline.tap(ana, "Start", on=message)
    await take_turn(inline, ana)
    await inline.wait(60)
    assert await on_turn(inline) is ben and not (await inline.table()).seats[1].missed
    await inline.wait(90)
    assert (await inline.table()).seats[1].missed == 1
    await tap(inline, ben, message, "My hand")
    assert hand_of(ben)


async def test_a_copy_of_a_message_reaches_no_one_elses_table(inline):
    chat, ana, ben = pair(inline)
    eve = inline.tg.person("Eve")
    query = await offers(inline, ana, chat)
    first, second = (ana.post_inline(query, query.reply.results[0]) for _ in range(2))
    await tap(inline, ben, first, "Join")
    assert not ben.forward(first, inline.tg.direct(ben, eve)).buttons
    for forged in ("do:join", "join:1", "invited:1:0:0:en", "move:1:0:draw", "open:join:x::1:1:en"):
        assert (await inline.answer(eve.press(second, data=forged))).text
    await tap(inline, eve, second, "Join")
    assert [(await inline.table(id)).people for id in (1, 2)] == [[ben.id], [eve.id]]


async def test_an_invitation_works_in_one_chat_and_only_a_seated_player_can_make_one(inline):
    chat, ana, ben = pair(inline)
    await inline.say(ana, "/play")
    await inline.tap(ana, "Invite friends")
    typed = inline.message(ana, "Invite").button("Invite").switch_query
    refused = (await offers(inline, ben, chat, typed)).reply
    assert not refused.results and refused.button
    query = await offers(inline, ana, chat, typed)
    first, second = (ana.post_inline(query, query.reply.results[0]) for _ in range(2))
    await tap(inline, ben, first, "Join")
    assert "copy" in (await tap(inline, inline.tg.person("Eve"), second, "Join")).text
    assert "host" in (await inline.answer(ben.press(first, data="do:start"))).text
    assert (await inline.table()).people == [ana.id, ben.id] and "Ben" in first.text


async def test_a_groups_lobby_takes_a_guest_who_then_plays_in_private(inline):
    group, ana, _ = friends(inline)
    guest = inline.tg.person("Gil")
    await inline.say(ana, "/play", group)
    typed = inline.message(ana, "Invite", group).button("Invite").switch_query
    message = await post(inline, ana, inline.tg.direct(ana, guest), typed)
    await tap(inline, guest, message, "Join")
    await inline.tap(ana, "Start", group)
    await inline.catch_up()
    await inline.tap(ana, "My hand", group)
    await inline.tap(guest, "My hand")
    for _ in range(2):
        assert await take_turn(inline, await on_turn(inline), group)
    assert hand_of(guest).chat is guest.chat and "Gil" in message.text


async def test_a_guest_joins_the_groups_rematch_from_the_same_message(inline):
    group, ana, _ = friends(inline)
    guest = inline.tg.person("Gil")
    await inline.say(ana, "/play", group)
    message = await post(inline, ana, inline.tg.direct(ana, guest), "\u200f#۱\u200f ")
    await tap(inline, guest, message, "Join")
    await inline.tap(ana, "Start", group)
    await inline.say(guest, "/resign")
    await inline.tap(guest, "Yes, resign")
    assert "then you can join" in (await inline.tap(guest, "Rematch")).text
    await inline.catch_up()
    await inline.tap(ana, "Rematch", group)
    await inline.catch_up()
    await tap(inline, guest, message, "Join")
    assert (await inline.table(2)).match and hand_of(guest) is guest.sees()[-1]


async def test_forgetting_a_tables_last_person_forgets_its_message(inline):
    chat, ana, _ = pair(inline)
    message = await post(inline, ana, chat)
    await tap(inline, ana, message, "Join")
    assert message.inline_message_id in repr(await everything(inline))
    await inline.say(ana, "/forgetme")
    await inline.tap(ana, "Erase")
    assert message.inline_message_id not in repr(await everything(inline))


async def test_a_full_table_offers_another_and_a_deleted_message_stops_nothing(inline):
    chat, ana, ben = pair(inline)
    message = await post(inline, ana, chat, "gin")
    for person in (ana, ben):
        await tap(inline, person, message, "Join")
    assert "Another table" in labels(message)[0]
    late = await inline.answer(inline.tg.person("Eve").press(message, data="do:join"))
    assert f"@{inline.tg.username}" in late.text
    await tap(inline, ben, message, "Start")
    message.delete()
    await inline.tap(ana, "My hand")
    assert await take_turn(inline, await on_turn(inline), game="gin")
    await inline.catch_up()


async def test_without_inline_mode_an_invitation_is_a_link(lite):
    ana = lite.tg.person("Ana")
    await lite.say(ana, "/play")
    await lite.tap(ana, "Invite friends")
    assert "t.me/share" in ana.sees()[-1].button("Send the link").url
