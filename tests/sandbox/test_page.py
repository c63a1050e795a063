"""Starting Chromium is slow, so each test here walks through several things."""

import asyncio
from urllib.parse import quote

from playwright.async_api import expect
from telegram import (
    BotCommand,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputMediaPhoto,
    InputTextMessageContent,
    SwitchInlineQueryChosenChat,
)

from tests.browser import browser


def button(text, **action):
    return InlineKeyboardMarkup.from_button(InlineKeyboardButton(text, **action))


async def next_update(tg, bot):
    """Take the newest update, or wait for one, and confirm it."""
    update = (await bot.get_updates(timeout=10))[-1]
    await bot.get_updates(offset=update.update_id + 1)
    return update


async def test_a_private_chat(tg, url, bot, bo, picture):
    await bot.set_my_commands([("play", "بازی")], language_code="fa")
    async with browser() as chromium:
        phone = await chromium.open(url)
        page = phone.page
        await phone.start()
        assert (await next_update(tg, bot)).message.text == "/start"
        await page.get_by_role("button", name="Menu").click()
        await page.get_by_role("button", name="بازی").click()
        assert (await next_update(tg, bot)).message.text == "/play"
        await phone.say("<b>text</b>")
        await phone.shows("<b>text</b>")
        await next_update(tg, bot)

        hand = await bot.send_photo(bo.id, picture(), reply_markup=button("Go", callback_data="g"))
        await phone.tap("Go", wait=False)
        photo = await page.locator(".photo:visible").element_handle()
        await expect(phone.buttons("Go")).to_have_attribute("aria-busy", "true")
        await (await next_update(tg, bot)).callback_query.answer("Drawn")
        await phone.shows("Drawn")
        await expect(page.locator("[aria-busy]")).to_have_count(0)
        edited = await hand.edit_media(InputMediaPhoto(picture("red"), "See /rules"))
        await page.get_by_role("link", name="/rules").click()
        assert (await next_update(tg, bot)).message.text == "/rules"
        assert (await photo.get_attribute("src")).endswith(edited.photo[-1].file_id)

        await page.get_by_role("button", name="Sandbox settings").click()
        await page.get_by_label("Ephemeral messages").select_option("lost")
        await page.get_by_label("Block the bot").click()
        await page.get_by_role("button", name="Delete a message").click()
        await photo.click()
        await tg.until(lambda: not any(message.photo for message in bo.sees()))
        assert bo.chat.blocked and tg.ephemeral == "lost"
        await phone.shows("RESTART")


async def test_a_group_and_an_invitation(tg, url, bot, group, ana, bo):
    invitation = f"https://t.me/{tg.username}?start=seat"
    share = button("Invite", url=f"https://t.me/share/url?url={quote(invitation)}")
    await bot.send_message(group.id, "Table", reply_markup=button("My hand", callback_data="h"))
    async with browser() as chromium:
        phone = await chromium.open(url, ana, group)
        page = phone.page
        await phone.tap("My hand", wait=False)
        press = (await next_update(tg, bot)).callback_query
        wish = {"receiver_user_id": ana.id, "callback_query_id": press.id}
        await bot.send_message(
            group.id,
            "Secret",
            reply_markup=share,
            api_kwargs={"ephemeral_message_parameters": wish},
        )
        await press.answer("Careful", show_alert=True)
        await page.get_by_role("button", name="OK").click()
        await phone.shows("only you see this")
        await phone.become(bo)
        await expect(page.get_by_role("log")).not_to_contain_text("Secret")

        await phone.become(ana)
        await phone.tap("Invite")
        await page.get_by_role("dialog").get_by_role("button", name="Bo").click()
        await expect(page.get_by_role("button", name="Be Bo")).to_contain_text("1")
        await phone.become(bo)
        await page.get_by_role("link", name=invitation).click()
        await phone.shows("START")
        assert not tg.pending
        await phone.start()
        message = (await next_update(tg, bot)).message
        assert (message.chat_id, message.text) == (bo.id, "/start seat")
        await page.get_by_role("button", name="Chats").click()
        await page.get_by_role("button", name="Friends").click()
        await phone.shows("My hand")


async def test_a_talking_forum(tg, url, bot, ana, bo, clock, monkeypatch):
    monkeypatch.setattr("sandbox.page_session.TALK_SECONDS", 0.05)
    forum = tg.group("Club", [ana, bo], forum=True)
    topic = forum.topic("Cards")
    rules = BotCommand("rules", "Rules", api_kwargs={"is_ephemeral": True})
    await bot.set_my_commands([("play", "Play"), rules])
    call = (
        f'<a href="tg://user?id={bo.id}">Bo</a>, see /play '
        f'<tg-time unix="{clock.now + 590:.0f}" format="r">soon</tg-time>'
    )
    async with browser() as chromium:
        phone = await chromium.open(url, ana, forum, topic)
        page = phone.page
        await phone.pick("/rules")
        assert (await next_update(tg, bot)).message.text == f"/rules@{tg.username}"
        await phone.shows("only you and the bot see this")
        await bot.send_message(forum.id, call, "HTML", message_thread_id=topic)
        await phone.shows("in 10 minutes")
        clock.now += 540
        await page.get_by_role("link", name="/play").click()
        assert (await next_update(tg, bot)).message.text == f"/play@{tg.username}"
        await expect(page.locator(".moment")).to_contain_text("seconds")

        await phone.setting("Fill the chat with talk")
        await phone.setting("Keep the others talking")
        await tg.until(lambda: len(bo.sees(forum)) > 25)
        await phone.setting("Keep the others talking")
        await expect(page.get_by_role("button", name="Be Bo")).to_contain_text("@")
        await phone.become(bo)
        await expect(page.get_by_role("log")).not_to_contain_text("/rules")
        await expect(page.locator(".mentions-me")).not_to_be_in_viewport()
        await page.get_by_role("button", name="Go to the next mention").click()
        await expect(page.locator(".mentions-me")).to_be_in_viewport()
        await expect(page.locator("#mentions")).to_be_hidden()
        await expect(page.locator(".moment")).to_contain_text("ثانیه")

        await phone.setting("Put this phone offline")
        await phone.shows("waiting for network")
        await bot.send_message(forum.id, "Meanwhile", message_thread_id=topic)
        await phone.say("hello")
        await phone.shows("This phone is offline")
        await expect(page.get_by_role("log")).not_to_contain_text("Meanwhile")
        await phone.setting("Put this phone offline")
        await phone.shows("Meanwhile")

        await phone.setting("Leave the group")
        assert (await next_update(tg, bot)).message.left_chat_member.id == bo.id
        await page.get_by_role("button", name="JOIN GROUP").click()
        assert (await next_update(tg, bot)).message.new_chat_members[0].id == bo.id
        await phone.setting("Close this topic")
        await phone.shows("Topic closed")
        await phone.setting("Close this topic")
        await tg.until(lambda: not forum.closed_topics)
        await phone.setting("Kick the bot")
        await expect(page.locator("#menu-button")).to_be_hidden()
        await phone.setting("Kick the bot")
        await tg.until(lambda: forum.has_bot)


async def test_inline_mode_and_a_crowd(tg, url, bot, group, ana, bo):
    async def offer(expected):
        query = (await next_update(tg, bot)).inline_query
        assert (query.query, query.chat_type) == expected
        content, join = InputTextMessageContent("A table"), button("Join", callback_data="j")
        await query.answer([InlineQueryResultArticle("gin", "Gin", content, join)], cache_time=0)

    tg.inline_mode = True
    cy = tg.person("Cy")
    group.join(cy)
    await next_update(tg, bot)
    chosen = SwitchInlineQueryChosenChat("seat", allow_user_chats=True)
    invite = button("Invite", switch_inline_query_chosen_chat=chosen)
    async with browser() as chromium:
        phone = await chromium.open(url, ana, group)
        await asyncio.gather(phone.inline("g", "Gin"), offer(("g", "group")))
        await phone.shows(f"via @{tg.username}")
        await phone.tap("Join", wait=False)
        await tg.until(lambda: tg.pending == 2)
        await (await next_update(tg, bot)).callback_query.answer()
        await bot.send_message(group.id, "Lobby", reply_markup=invite)
        await phone.setting("Everyone taps the first button")
        presses = await bot.get_updates(timeout=10)
        assert [press.effective_user.id for press in presses] == [bo.id, cy.id]
        await next_update(tg, bot)

        await phone.tap("Invite")
        await expect(phone.page.locator("#recipients bdi")).to_have_text(["Bo", "Cy"])
        await phone.choose("Bo")
        await asyncio.gather(phone.inline(None, "Gin"), offer(("seat", "private")))
        await tg.until(lambda: bo.sees(tg.direct(ana, bo)))
        await expect(phone.page.locator("#draft")).to_be_empty()
        await phone.page.get_by_role("button", name="Chats").click()
        await phone.page.get_by_role("button", name="New chat").click()
        await phone.choose("Cy")
        await phone.shows("The bot is not in this chat")
