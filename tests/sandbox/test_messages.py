import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto
from telegram.error import BadRequest, Forbidden, RetryAfter


def keyboard(*rows):
    return InlineKeyboardMarkup(
        [[InlineKeyboardButton(data, callback_data=data) for data in row] for row in rows]
    )


async def test_html_becomes_text_and_entities(bot, ana):
    html = " 🃏 <b>a &lt; <i>b</i></b> <blockquote expandable>&nbsp;</blockquote> /play"
    sent = await bot.send_message(ana.id, html, parse_mode="HTML")
    assert sent.text == ana.sees()[-1].text == "🃏 a < b &nbsp; /play"
    assert [(entity.type, text) for entity, text in sent.parse_entities().items()] == [
        ("bold", "a < b"),
        ("italic", "b"),
        ("expandable_blockquote", "&nbsp;"),
        ("bot_command", "/play"),
    ]


async def test_broken_html_is_refused(bot, ana):
    for html in ["a < b", "<b>a", "a</b>", "<b><i>a</b></i>", "<br>", "<span>a</span>", "<b"]:
        with pytest.raises(BadRequest, match="parse entities"):
            await bot.send_message(ana.id, html, parse_mode="HTML")


async def test_lengths_are_utf16_units_after_parsing(bot, ana, picture):
    await bot.send_message(ana.id, f"<b>{'🃏' * 2048}</b>", parse_mode="HTML")
    with pytest.raises(BadRequest, match="too long"):
        await bot.send_message(ana.id, "🃏" * 2048 + "!")
    with pytest.raises(BadRequest, match="caption is too long"):
        await bot.send_photo(ana.id, picture(), caption="🃏" * 513)
    with pytest.raises(BadRequest, match="empty"):
        await bot.send_message(ana.id, "<b> </b>", parse_mode="HTML")


async def test_keyboards_have_limits(bot, ana):
    await bot.send_message(ana.id, "fits", reply_markup=keyboard("12345678", ["x" * 64]))
    for markup in [keyboard("123456789"), keyboard(*["1"] * 101), keyboard(["ی" * 33])]:
        with pytest.raises(BadRequest):
            await bot.send_message(ana.id, "too much", reply_markup=markup)


async def test_a_text_can_become_a_photo_but_not_the_reverse(bot, ana, picture):
    sent = await bot.send_message(ana.id, "lobby", reply_markup=keyboard("a"))
    with pytest.raises(BadRequest, match="no caption"):
        await sent.edit_caption("table")
    await sent.edit_media(InputMediaPhoto(picture(), "<b>table</b>", parse_mode="HTML"))
    message = ana.sees()[-1]
    assert (message.photo, message.text, message.buttons) == (picture(), "table", [])
    with pytest.raises(BadRequest, match="no text"):
        await sent.edit_text("lobby")


async def test_an_edit_must_change_something(bot, ana):
    sent = await bot.send_message(ana.id, "same", reply_markup=keyboard("a"))
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_text("same ", reply_markup=keyboard("a"))
    await sent.edit_reply_markup(keyboard("b"))
    assert ana.sees()[-1].buttons[0].data == "b"


async def test_files_can_be_sent_again_by_id(bot, ana, picture):
    sent = await bot.send_photo(ana.id, picture())
    await bot.send_photo(ana.id, sent.photo[-1].file_id)
    assert ana.sees()[-1].photo == picture()
    await bot.send_document(ana.id, b"record", filename="match.txt")
    assert ana.sees()[-1].document == ("match.txt", b"record")
    for wrong in ["unknown", b"not a picture"]:
        with pytest.raises(BadRequest):
            await bot.send_photo(ana.id, wrong)


async def test_deleted_and_old_messages_are_out_of_reach(bot, ana, clock):
    gone, old = [await bot.send_message(ana.id, text) for text in ("gone", "old")]
    ana.sees()[-2].delete()
    with pytest.raises(BadRequest, match="to edit not found"):
        await gone.edit_text("back")
    clock.now += 49 * 3600
    with pytest.raises(BadRequest, match="can't be deleted"):
        await old.delete()


async def test_the_bot_writes_only_to_those_who_let_it(bot, bo):
    with pytest.raises(Forbidden, match="initiate"):
        await bot.send_message(bo.id, "hello")
    bo.say("/start")
    bo.block()
    with pytest.raises(Forbidden, match="blocked"):
        await bot.send_message(bo.id, "hello")
    bo.unblock()
    await bot.send_message(bo.id, "hello")
    changes = [update.my_chat_member for update in (await bot.get_updates())[1:]]
    assert [change.new_chat_member.status for change in changes] == ["kicked", "member"]


async def test_a_group_takes_twenty_sends_and_edits_a_minute(tg, bot, group, ana, clock):
    sent = await bot.send_message(group.id, "0")
    for count in range(1, 20):
        clock.now += 2
        await sent.edit_text(str(count))
    with pytest.raises(RetryAfter):
        await sent.edit_text("20")
    assert tg.calls[-1].description.endswith("retry after 22")
    await bot.send_message(ana.id, "another chat")
    clock.now += 22
    await sent.edit_text("20")


async def test_a_chat_takes_a_burst_and_then_one_a_second(tg, bot, ana, clock):
    for _ in range(20):
        await bot.send_message(ana.id, "burst")
    clock.now += 1
    await bot.send_message(ana.id, "one more")
    await bot.send_message(ana.id, "too many")
    tg.flood_limits = False
    await bot.send_message(ana.id, "no limits")
    assert [call.waited for call in tg.calls[-3:]] == [0, 1, 0]


async def test_without_history_nothing_piles_up(tg, bot, ana, picture):
    tg.keep_history = False
    tg.calls.clear()
    hand = await bot.send_photo(ana.id, picture())
    for turn in range(3):
        for _ in range(60):
            ana.say("chatter")
        await hand.edit_media(InputMediaPhoto(hand.photo[-1].file_id, str(turn)))
    assert len(ana.sees()) == 51
    assert ana.sees()[0].photo == b""
    assert not tg.calls and not tg.files.by_id


async def test_only_the_last_of_a_run_of_direction_marks_is_kept(bot, ana, picture):
    html = "\u200f<b>\u200f\u200ea</b> \u200fb"
    text = await bot.send_message(ana.id, html, parse_mode="HTML")
    photo = await bot.send_photo(ana.id, picture(), html, parse_mode="HTML")
    assert text.text == photo.caption == "\u200c\u200c\u200ea \u200fb"


async def test_a_time_is_an_entity_over_its_fallback(bot, ana):
    html = 'Ends <tg-time unix="{}" format="{}">soon</tg-time>'
    sent = await bot.send_message(ana.id, html.format(1_800_000_040, "r"), parse_mode="HTML")
    ((entity, text),) = sent.parse_entities().items()
    assert (entity.type, entity.date_time_format, text) == ("date_time", "r", "soon")
    assert entity.unix_time.timestamp() == 1_800_000_040
    for wrong in [("1800000040.5", "r"), ("", "r"), (0, "r"), (2**31, "r"), (1, "rt"), (1, "x")]:
        with pytest.raises(BadRequest, match="parse entities"):
            await bot.send_message(ana.id, html.format(*wrong), parse_mode="HTML")


async def test_a_flood_wait_of_eight_seconds_is_slept_through(tg, bot, group, clock):
    for _ in range(20):
        await bot.send_message(group.id, "spent")
    clock.now += 51
    with pytest.raises(RetryAfter):
        await bot.send_message(group.id, "nine seconds early")
    clock.now += 1
    await bot.send_message(group.id, "eight seconds early")
    assert [(call.status, call.waited) for call in tg.calls[-2:]] == [(429, 0), (200, 8)]
    assert tg.calls[-1].at - tg.calls[-3].at == 60
