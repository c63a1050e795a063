"""The sandbox's page in a real browser, with the real bot behind it."""

from playwright.async_api import expect

from tests.browser import browser
from tests.e2e.playing import hand_of, labels, next_button


async def test_a_round_can_be_played_in_the_sandbox_page(lite):
    ana = lite.tg.person("Ana")
    async with browser() as chromium:
        phone = await chromium.open(lite.url, ana)

        async def tap(button):
            """The very button, once the page shows the keyboard that the bot sent."""
            message = lite.message(ana, button)
            keyboard = phone.page.locator(".keyboard").last.locator("button")
            await expect(keyboard).to_have_text(labels(message))
            lite.now += 1
            before = lite.tg.last_update_id
            await keyboard.nth(labels(message).index(message.button(button).text)).click()
            await lite.tg.until(lambda: lite.tg.last_update_id > before)
            await lite.settle()

        await phone.start()
        await lite.tg.until(lambda: lite.tg.last_update_id)
        await lite.settle()
        await tap("Play")
        await tap("Start")
        while hand := hand_of(ana):
            await tap(next_button(hand).text)
        await phone.shows("Next round")
        await phone.screenshot()
        assert await phone.page.evaluate("[...document.images].at(-1).naturalWidth") == 600
        assert await phone.page.evaluate("document.documentElement.scrollWidth") <= 390
