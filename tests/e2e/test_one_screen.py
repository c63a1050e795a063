"""A whole hand fits a small phone, measured in a real browser."""

from dataclasses import replace
from typing import get_args

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.translator import translator_for
from handlers.screens import captions
from handlers.screens.context import look_for
from handlers.screens.hand import hand_page
from handlers.screens.rules import Tab
from handlers.storage.profiles import Profile
from handlers.telegram.addresses import Group
from handlers.telegram.outgoing import OutgoingMessage
from render import melds_example_picture
from rummy.games import GAMES, MAIN_GAME, OpenTable
from tests.browser import browser
from tests.handlers.hands import a_round, context_of
from tests.handlers.test_rules_pages import pages_of


def tall_pages(game, language, states, now):
    """The first turn, the fullest table, and those with the most words and buttons."""

    def page_of(match, panel=""):
        """On the sandbox's clock, so that the deadline reads as a player would see it."""
        return hand_page(replace(context_of(match, language, panel), now=now, skew=-now))

    pages = [page_of(match) for match in states]
    fullest = max(range(len(states)), key=lambda i: len(states[i].round.melds))
    wordiest = sorted(pages, key=lambda p: 20 * captions.height(p.text) + 44 * len(p.keyboard))
    chosen = [pages[0], pages[1], pages[fullest], *wordiest[-2:]]
    if isinstance(GAMES[game], OpenTable):
        listing = [page_of(m, "plays all 0") for m in states[::3]]
        chosen.append(max(listing, key=lambda page: len(page.keyboard)))
    return chosen


async def test_a_hand_fits_a_phone_360_pixels_wide(lite):
    """In a group, where the sender's name and picture leave it least room."""
    lite.tg.flood_limits = False
    ana = lite.tg.person("Ana")
    group, too_tall = lite.tg.group("Friends", [ana]), []
    async with browser() as chromium:
        page = (await chromium.open(lite.url, ana, group, width=360)).page
        for name in GAMES:
            states = list(a_round(name))
            hands = [
                hand for code in LANGUAGES for hand in tall_pages(name, code, states, lite.now)
            ]
            for old in ana.sees(group):
                old.delete()
            await page.locator(".message").first.wait_for(state="detached")
            for hand in hands:
                post = OutgoingMessage(hand.text, hand.keyboard, hand.picture())
                await lite.app.api.send(Group(group.id), None, post)
            await page.locator(".message").nth(len(hands) - 1).wait_for()
            heights = await page.evaluate(_HEIGHTS)
            assert min(heights) > 400
            too_tall += [(h, p.text) for h, p in zip(heights, hands, strict=True) if h > 600]
    assert too_tall == []


async def test_the_longest_pages_of_the_rules_fit_a_phone_360_pixels_wide(lite):
    lite.tg.flood_limits = False
    ana = lite.tg.person("Ana")
    group, pages = lite.tg.group("Friends", [ana]), []
    tabs = [(game, "rules") for game in GAMES.values()] + [(MAIN_GAME, t) for t in get_args(Tab)]
    for t in map(translator_for, LANGUAGES):
        every = [page for game, tab in tabs for page in pages_of(t, game, tab)]
        pages += sorted(every, key=lambda page: captions.height(page.text))[-6:]
    picture = melds_example_picture(MAIN_GAME, look_for(Profile(0)))
    for each in pages:
        post = OutgoingMessage(each.text, each.keyboard, picture)
        await lite.app.api.send(Group(group.id), None, post)
    async with browser() as chromium:
        page = (await chromium.open(lite.url, ana, group, width=360)).page
        await page.locator(".message").nth(len(pages) - 1).wait_for()
        assert 400 < max(await page.evaluate(_HEIGHTS)) <= 600


_HEIGHTS = """async () => {
    await Promise.allSettled([...document.images].map(image => image.decode()));
    return [...document.querySelectorAll(".message .body")].map(body => body.offsetHeight);
}"""
