import pytest
from telegram import InputMediaPhoto
from telegram.error import BadRequest, ChatMigrated, EndPointNotFound, Forbidden, RetryAfter


async def send_ephemeral(bot, group, person, press=None):
    """Send one as a bot with no admin rights must: after a press. Return how to address it."""
    press = press or person.press(person.say("table", group), data="hand")
    wish = {"receiver_user_id": person.id, "callback_query_id": press.id}
    sent = await bot.send_message(
        group.id, "backs", api_kwargs={"ephemeral_message_parameters": wish}
    )
    return {
        "chat_id": group.id,
        "receiver_user_id": person.id,
        "ephemeral_message_id": sent.api_kwargs.get("ephemeral_message_id"),
    }


async def edit_ephemeral(bot, address, text="hand"):
    return await bot.do_api_request("editEphemeralMessageText", {**address, "text": text})


async def test_the_bot_hears_only_its_own_commands(tg, bot, group, ana):
    for text in ["hello", "/play@other_bot", "/play now"]:
        ana.say(text, group, anonymous=True)
    (update,) = await bot.get_updates()
    assert update.message.text == f"/play@{tg.username} now"
    assert list(update.message.parse_entities("bot_command").values()) == [f"/play@{tg.username}"]
    assert (update.message.from_user.id, update.message.sender_chat.id) == (1087968824, group.id)


async def test_topics_keep_their_messages_and_can_close(tg, bot, ana):
    forum = tg.group("Club", [ana], forum=True)
    topic = forum.topic("Cards")
    ana.say("/play", forum, topic)
    (update,) = await bot.get_updates()
    await update.message.reply_text("here")
    assert ana.sees(forum)[-1].topic == topic
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "nowhere", message_thread_id=1)
    forum.close_topic(topic)
    with pytest.raises(BadRequest, match=r"(?i)topic_closed"):
        await update.message.reply_text("shut")
    forum.reopen_topic(topic)
    await update.message.reply_text("open")


async def test_an_upgrade_leaves_the_old_id_and_messages_behind(bot, group):
    sent = await bot.send_message(group.id, "table")
    group.upgrade()
    to, _, since = await bot.get_updates()
    assert (to.message.chat_id, to.message.migrate_to_chat_id) == (sent.chat_id, group.id)
    assert (since.message.chat_id, since.message.migrate_from_chat_id) == (group.id, sent.chat_id)
    with pytest.raises(ChatMigrated) as moved:
        await sent.edit_text("moved")
    assert moved.value.new_chat_id == group.id
    with pytest.raises(BadRequest, match="not found"):
        await bot.edit_message_text("moved", group.id, sent.id)


async def test_the_bot_is_told_of_members_and_of_its_own_rights(bot, group, bo, picture):
    group.leave(bo)
    group.forbid_photos()
    with pytest.raises(BadRequest, match="enough rights"):
        await bot.send_photo(group.id, picture())
    group.kick_bot()
    with pytest.raises(Forbidden, match="kicked"):
        await bot.send_message(group.id, "hello")
    group.add_bot()
    await bot.send_photo(group.id, picture())
    left, *rest = await bot.get_updates()
    assert left.message.left_chat_member.id == bo.id
    statuses = [one.my_chat_member.new_chat_member.status for one in rest if one.my_chat_member]
    assert statuses == ["restricted", "kicked", "member"]


async def test_the_first_admin_owns_the_group(tg, bot, ana, bo):
    admins = await bot.get_chat_administrators(tg.group("Both", admins=[ana, bo]).id)
    assert {one.user.id: one.status for one in admins} == {
        ana.id: "creator",
        bo.id: "administrator",
    }


async def test_an_ephemeral_message_reaches_one_person(tg, bot, group, ana, bo, picture):
    address = await send_ephemeral(bot, group, ana)
    media = InputMediaPhoto(picture(), "hand")
    assert await bot.do_api_request("editEphemeralMessageMedia", {**address, "media": media})
    assert tg.calls[-1].params == address | {
        "media": {"type": "photo", "caption": "hand", "media": picture()}
    }
    hand = ana.sees(group)[-1]
    assert (hand.receiver, hand.photo) == (ana, picture())
    assert hand not in bo.sees(group)
    ana.press(hand, data="draw")
    assert (await bot.get_updates())[-1].callback_query.message.message_id == 0
    hand.delete()
    with pytest.raises(BadRequest, match="to edit not found"):
        await edit_ephemeral(bot, address)


async def test_an_ephemeral_send_needs_a_fresh_press_by_its_receiver(bot, group, ana, bo, clock):
    press = ana.press(ana.say("table", group), data="hand")
    with pytest.raises(BadRequest, match=r"(?i)bot_not_admin"):
        await send_ephemeral(bot, group, bo, press)
    clock.now += 16
    with pytest.raises(BadRequest, match=r"(?i)bot_not_admin"):
        await send_ephemeral(bot, group, ana, press)


async def test_a_server_that_ignores_the_parameters_posts_in_public(tg, bot, group, ana, bo):
    tg.ephemeral = "ignored"
    address = await send_ephemeral(bot, group, ana)
    assert address["ephemeral_message_id"] is None
    assert bo.sees(group)[-1].text == "backs"
    with pytest.raises(EndPointNotFound):
        await edit_ephemeral(bot, address)


async def test_ephemeral_messages_can_be_refused_or_lost(tg, bot, group, ana):
    tg.ephemeral = "refused"
    with pytest.raises(BadRequest):
        await send_ephemeral(bot, group, ana)
    tg.ephemeral = "lost"
    assert await edit_ephemeral(bot, await send_ephemeral(bot, group, ana))
    assert not any(message.from_bot for message in ana.sees(group))


async def test_ephemeral_messages_are_free_unless_counted(tg, bot, group, ana):
    for _ in range(20):
        await bot.send_message(group.id, "spent")
    address = await send_ephemeral(bot, group, ana)
    tg.ephemeral = "counted"
    with pytest.raises(RetryAfter):
        await edit_ephemeral(bot, address)
