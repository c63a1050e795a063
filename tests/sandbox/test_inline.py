import pytest
from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
    SwitchInlineQueryChosenChat,
)
from telegram.error import BadRequest, RetryAfter

JOIN = InlineKeyboardButton("Join", callback_data="join")
AGAIN = InlineKeyboardButton("Again", switch_inline_query_current_chat="")


def article(id="gin", *buttons):
    markup = InlineKeyboardMarkup([buttons]) if buttons else None
    return InlineQueryResultArticle(id, "Gin", InputTextMessageContent("A table"), markup)


@pytest.fixture(autouse=True)
def _inline_mode(tg):
    tg.inline_mode = True


@pytest.fixture
def post(bot, ana):
    async def post(chat, *buttons):
        query = ana.type_inline("", chat)
        await bot.answer_inline_query(query.id, [article("gin", *buttons)], cache_time=0)
        return ana.post_inline(query, (await query.answer()).results[0])

    return post


async def test_a_result_is_pressed_and_edited_in_a_chat_without_the_bot(tg, bot, ana, bo, post):
    chat = tg.direct(ana, bo)
    first, second = await post(chat, JOIN), await post(chat, JOIN)
    bo.press(first, "Join")
    typed, _, pressed = await bot.get_updates()
    press = pressed.callback_query
    assert typed.inline_query.chat_type == "private"
    assert press.message is None and press.chat_instance != str(chat.id)
    assert press.inline_message_id == first.inline_message_id != second.inline_message_id

    bo.go_offline()
    assert await press.edit_message_text("Bo joined") is True
    assert [one.text for one in ana.sees(chat)] == ["Bo joined", "A table"]
    assert [one.text for one in bo.sees(chat)] == ["A table", "A table"]
    first.delete()
    with pytest.raises(BadRequest, match="Message_id_invalid"):
        await press.edit_message_text("Gone")
    with pytest.raises(BadRequest, match="Invalid inline message identifier"):
        await bot.edit_message_text("Gone", inline_message_id="nonsense")


async def test_in_a_group_the_bot_hears_the_post_but_cannot_answer_in_secret(bot, bo, group, post):
    card = await post(group, JOIN)
    press = bo.press(card, "Join")
    assert (await bot.get_updates())[1].message.via_bot.id == bot.id
    secret = {"receiver_user_id": bo.id, "callback_query_id": press.id}
    with pytest.raises(BadRequest, match="Bot_not_admin"):
        await bot.send_message(group.id, "7♠", api_kwargs={"ephemeral_message_parameters": secret})
    group.kick_bot()
    for count in range(20):
        await bot.edit_message_text(str(count), inline_message_id=card.inline_message_id)
    with pytest.raises(RetryAfter):
        await bot.edit_message_text("21", inline_message_id=card.inline_message_id)


async def test_an_answer_meets_telegrams_limits(bot, ana, clock):
    query = ana.type_inline("gin")
    for results, parameter, error in [
        ([article(str(id)) for id in range(51)], "a", "Too many inline query results"),
        ([article(), article()], "a", "Result_id_duplicate"),
        ([article("ش" * 33)], "a", "Result_id_invalid"),
        ([], "a b", "Unallowed characters in start_parameter"),
    ]:
        button = InlineQueryResultsButton("Help", start_parameter=parameter)
        with pytest.raises(BadRequest, match=error):
            await bot.answer_inline_query(query.id, results, button=button)
    await bot.answer_inline_query(query.id, [article("first")])
    await bot.answer_inline_query(query.id, [article("second")])
    (result,) = (await query.answer()).results
    assert result.id == "first" and ana.post_inline(query, result).inline_message_id is None
    clock.now += 11
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_inline_query(query.id, [])


async def test_an_answer_is_cached_for_everyone_unless_it_is_personal(bot, ana, bo, clock):
    await bot.answer_inline_query(ana.type_inline("all").id, [article()])
    await bot.answer_inline_query(ana.type_inline("own").id, [article()], is_personal=True)
    assert bo.type_inline("all").reply and ana.type_inline("own").reply
    assert bo.type_inline("own").reply is None
    clock.now += 300
    assert bo.type_inline("all").reply is None


async def test_a_forward_keeps_switch_buttons_unless_one_calls_back(tg, ana, bo, post):
    chat = tg.direct(ana, bo)
    assert bo.forward(await post(chat, JOIN, AGAIN), chat).buttons == []
    copy = bo.forward(await post(chat, AGAIN), chat)
    assert copy.via_bot and copy.inline_message_id is None and copy.button("Again").switch_chats
    last = tg.last_update_id
    assert bo.press(copy, "Again").answered and tg.last_update_id == last


async def test_a_chat_picker_needs_a_kind_of_chat(bot, ana):
    def invite(**kinds):
        chosen = SwitchInlineQueryChosenChat("t1", **kinds)
        button = InlineKeyboardButton("Invite", switch_inline_query_chosen_chat=chosen)
        return bot.send_message(ana.id, "Lobby", reply_markup=InlineKeyboardMarkup([[button]]))

    await invite(allow_user_chats=True)
    assert ana.sees()[-1].button("Invite").switch_query == "t1"
    with pytest.raises(BadRequest, match="At least one chat type"):
        await invite()
