from contextlib import suppress

import pytest
from telegram import InputMediaPhoto, ReplyParameters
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
    for text in ["hello", "/play@other_bot", "/play", f"/play@{tg.username} now"]:
        ana.say(text, group, anonymous=True)
    (update,) = await bot.get_updates()
    assert update.message.text == f"/play@{tg.username} now"
    assert list(update.message.parse_entities("bot_command").values()) == [f"/play@{tg.username}"]
    assert (update.message.from_user.id, update.message.sender_chat.id) == (1087968824, group.id)


async def test_topics_keep_their_messages_and_can_close(tg, bot, ana):
    forum = tg.group("Club", [ana], forum=True)
    topic = forum.topic("Cards")
    ana.say(f"/play@{tg.username}", forum, topic)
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
        await bot.send_message(sent.chat_id, "moved")
    assert moved.value.new_chat_id == group.id
    with pytest.raises(BadRequest, match="can't be edited"):
        await sent.edit_text("moved")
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
    with pytest.raises(BadRequest, match=r"(?i)message_not_found"):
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


async def test_an_offline_phone_misses_ephemeral_changes_for_good(bot, group, ana):
    table = await bot.send_message(group.id, "table 1")
    press = ana.press(ana.sees(group)[0], data="hand")
    edited, deleted = [await send_ephemeral(bot, group, ana, press) for _ in range(2)]
    ana.go_offline()
    await table.edit_text("table 2")
    await bot.send_message(group.id, "notice")
    await send_ephemeral(bot, group, ana, press)
    assert await edit_ephemeral(bot, edited)
    assert await bot.do_api_request("deleteEphemeralMessage", deleted)
    assert [one.text for one in ana.sees(group)] == ["table 1", "backs", "backs"]
    ana.go_online()
    assert [one.text for one in ana.sees(group)] == ["table 2", "backs", "backs", "notice"]
    with pytest.raises(BadRequest, match=r"(?i)message_not_found"):
        await bot.do_api_request("deleteEphemeralMessage", deleted)
    for _ in range(2):
        assert await edit_ephemeral(bot, edited)
        assert ana.sees(group)[1].text == "hand"


async def test_anonymous_admins_and_channels_hide_the_person(tg, bot, ana, bo):
    group = tg.group("Both", admins=[ana, bo])
    group.anonymous_admins = [ana]
    (admin,) = await bot.get_chat_administrators(group.id)
    assert (admin.user.id, admin.status) == (bo.id, "administrator")
    bo.say(f"/stats@{tg.username}", group, as_channel=True)
    (update,) = await bot.get_updates()
    assert (update.message.from_user.id, update.message.sender_chat.type) == (136817688, "channel")


async def test_the_creator_who_comes_back_owns_the_group_again(bot, group, ana):
    group.leave(ana)
    assert not await bot.get_chat_administrators(group.id)
    group.join(ana)
    assert [one.status for one in await bot.get_chat_administrators(group.id)] == ["creator"]


async def test_only_a_reply_joins_the_comments_under_a_post(tg, bot, group, ana):
    post = group.channel_post("News")
    comment = ana.say(f"/play@{tg.username}", group, thread=post)
    (update,) = await bot.get_updates()
    assert (update.message.message_thread_id, update.message.is_topic_message) == (post.id, None)
    await bot.send_message(group.id, "feed")
    for text, id in [("reply", comment.id), ("under", post.id), ("orphan", 999)]:
        await bot.send_message(group.id, text, reply_parameters=ReplyParameters(id, None, True))
    with pytest.raises(BadRequest, match="replied not found"):
        await bot.send_message(group.id, "refused", reply_parameters=ReplyParameters(999))
    thread = ana.sees(group, thread=post)
    assert [one.text for one in thread] == ["News", comment.text, "reply", "under"]
    ana.press(thread[-1], data="join")
    assert (await bot.get_updates())[-1].callback_query.message.message_thread_id == post.id


@pytest.mark.parametrize(
    ("description", "statuses", "updates"),
    [
        ("not enough rights", [400, 400, 400], ["restricted", "member"]),
        ("have no write access to the chat", [400, 400, 400], []),
        ("CHAT_WRITE_FORBIDDEN", [400, 400, 400], []),
        ("CHANNEL_PRIVATE", [400, 400, 400], []),
        ("CHAT_SEND_PLAIN_FORBIDDEN", [400, 400, 200], []),
        ("CHAT_SEND_MEDIA_FORBIDDEN", [200, 200, 400], []),
    ],
)
async def test_a_chat_can_be_shut(tg, bot, group, picture, description, statuses, updates):
    sent = await bot.send_message(group.id, "table")
    group.restrict_bot(description)
    for call in (sent.edit_text("a"), sent.chat.send_message("b"), sent.chat.send_photo(picture())):
        with suppress(BadRequest):
            await call
    assert [call.status for call in tg.calls[-3:]] == statuses
    assert all(description in call.description for call in tg.calls if call.status == 400)
    group.unrestrict_bot()
    await bot.send_message(group.id, "open")
    assert [one.my_chat_member.new_chat_member.status for one in await bot.get_updates()] == updates


async def test_a_mention_outlasts_the_talk_but_an_edit_makes_none(tg, bot, group, ana, bo):
    html = f'<a href="tg://user?id={ana.id}">Ana</a>, your turn'
    await bot.send_message(group.id, html, parse_mode="HTML")
    await (await bot.send_message(group.id, "table")).edit_text(html, parse_mode="HTML")
    group.chatter(12)
    assert {one.sender for one in ana.sees(group)[2:]} == {ana, bo}
    assert (len(ana.sees(group)), tg.pending) == (14, 0)
    assert (ana.mentions(group), bo.mentions(group)) == (ana.sees(group)[:1], [])
