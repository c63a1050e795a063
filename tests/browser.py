"""The sandbox's page in headless Chromium, at the size of a phone.

async with browser() as chromium:
    phone = await chromium.open(url, ana)
    await phone.say("/play")
    await phone.tap("Start")
    await phone.screenshot("hand.png")
"""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlencode

import pytest
from playwright import async_api as playwright

from sandbox import Chat, Person, Telegram

NAMES = ("chromium", "chromium-browser", "google-chrome")
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
TIMEOUT_MS = 10_000


@dataclass
class Phone:
    page: playwright.Page

    async def start(self) -> None:
        await self.page.locator("#start").click()

    async def say(self, text: str) -> None:
        """Type and send. A private chat has no text box until `start` has been pressed."""
        await self.page.locator("#draft").fill(text)
        await self.page.locator("#draft").press("Enter")

    async def inline(self, text: str | None, title: str) -> None:
        """Type the bot's name and a query, and tap the first result that contains this title.

        With None for a query, keep the one that a switch button has put in the composer.
        """
        if text is not None:
            await self.page.locator("#draft").fill(f"@{Telegram.username} {text}")
        await self.page.locator("#results button", has_text=title).first.click()

    async def choose(self, name: str) -> None:
        """Pick a chat, or a person, from the list that a button has opened."""
        await self.page.locator("#recipients button", has_text=name).first.click()

    def buttons(self, label: str = "") -> playwright.Locator:
        return self.page.locator(".keyboard button", has_text=label)

    async def tap(self, label: str, *, wait: bool = True) -> None:
        """Tap the lowest button whose label contains this, and wait for the bot's answer."""
        await self.buttons(label).last.click()
        if wait:
            await self.page.locator("[aria-busy]").first.wait_for(state="detached")

    async def shows(self, text: str) -> None:
        """Wait until the text is on the screen: in a message, a button, a toast or an alert."""
        await self.page.get_by_text(text).filter(visible=True).last.wait_for()

    async def pick(self, command: str) -> None:
        """Send a command from the menu, which in a group also names the bot."""
        await self.page.get_by_role("button", name="Menu").click()
        await self.page.locator("#menu").get_by_text(command, exact=True).click()

    async def setting(self, label: str) -> None:
        """Flip a switch, or tap a row, in the settings drawer."""
        await self.page.get_by_role("button", name="Sandbox settings").click()
        await self.page.locator("#drawer").get_by_text(label).click()
        await self.page.keyboard.press("Escape")

    async def become(self, person: Person) -> None:
        name = f"Be {person.name}"
        await self.page.get_by_role("button", name=name, exact=True).click()
        await self.page.get_by_role("button", name=name, exact=True, pressed=True).wait_for()

    async def screenshot(self, path: str | Path | None = None) -> bytes:
        await self.page.evaluate("Promise.allSettled([...document.images].map(i => i.decode()))")
        return await self.page.screenshot(path=path)


@dataclass
class Browser:
    chromium: playwright.Browser
    errors: list[str] = field(default_factory=list)

    async def open(
        self,
        url: str,
        person: Person | None = None,
        chat: Chat | None = None,
        topic: int | None = None,
        *,
        dark: bool = False,
        scale: int = 1,
        width: int = 390,
    ) -> Phone:
        page = await self.chromium.new_page(
            viewport={"width": width, "height": 844},
            color_scheme="dark" if dark else "light",
            device_scale_factor=scale,
        )
        page.set_default_timeout(TIMEOUT_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        where = {"person": person and person.id, "chat": chat and chat.id, "topic": topic}
        await page.goto(f"{url}/?{urlencode({name: id for name, id in where.items() if id})}")
        await page.locator("#people button").first.wait_for()
        return Phone(page)


@asynccontextmanager
async def browser() -> AsyncIterator[Browser]:
    """Start Chromium. An error in the page's scripts fails the test."""
    path = next(filter(None, map(shutil.which, NAMES)), None) or _missing()
    async with playwright.async_playwright() as driver:
        opened = Browser(await driver.chromium.launch(executable_path=path, args=FLAGS))
        try:
            yield opened
        finally:
            await opened.chromium.close()
            assert not opened.errors


def _missing() -> NoReturn:
    give_up = pytest.fail if os.environ.get("RUMMY_TEST_STRICT") else pytest.skip
    give_up("Chromium is not on PATH")
