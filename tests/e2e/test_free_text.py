"""Messages as people send them: words, bare cards, media, edits, forwards and copied commands."""

import pytest

from handlers.i18n.languages import LANGUAGES
from handlers.i18n.phrases import COMMANDS, command_for
from handlers.i18n.translator import translator_for
from sandbox.files import File
from tests.e2e.playing import friends, labels, start_solo

PHOTO = File("photo", "photo", 90, 90, 1000)
RUN = "Run: 4♥ 5♥ 6♥"


async def replies(world, person, action, chat=None):
    """The bot's new messages after the action."""
    world.now += 1
    before = person.sees(chat)
    action()
    await world.catch_up()
    return [each for each in person.sees(chat) if each.from_bot and each not in before]


def is_persian(message):
    return message.text.startswith("\u200f")


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("\u200fبازي! 🃏", ("play", "")),
        ("می‌خوام رامی بازی کنم", ("play", "")),
        ("شـــروع", ("play", "")),
        ("/راهنما؟", ("help", "")),
        ("كمك", ("help", "")),
        ("Let’s PLAY ♥️", ("play", "")),
        ("play gin rummy", ("play", "gin")),
        ("رامی ۱۴ برگی", ("play", "iranian")),
        ("how to play?", ("rules", "")),
        ("بچین ۴ ۵ ۶ دل", ("solve", "۴ ۵ ۶ دل")),
        ("۴ ۵ ۶ دل رو بچین لطفا", ("solve", "۴ ۵ ۶ دل رو")),
        ("please solve: A 2 3♥", ("solve", "A 2 3♥")),
        ("حل شد", None),
        ("دست روز", ("daily", "")),
        ("bazi", ("play", "")),
        ("berim baazi konim", ("play", "")),
        ("rami hendi", ("play", "indian")),
        ("اثمح", ("help", "")),
        ("stop the game", None),
        ("please", None),
        ("🃏", None),
    ],
)
def test_a_typed_phrase_runs_the_command_that_it_stands_for(text, asked):
    assert command_for(text) == asked


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_listed_phrase_is_shadowed_by_another(language):
    for name in COMMANDS:
        for phrase in translator_for(language)(f"phrases-{name}").split("|"):
            assert command_for(phrase) == (name, ""), phrase


async def test_anything_in_private_gets_buttons_and_an_open_table_is_offered(lite):
    ana = lite.tg.person("Ana")
    for action in (
        lambda: ana.say("ha ha"),
        lambda: ana.say("/nonsense"),
        lambda: ana.say("word " * 800),
        lambda: ana.say("", photo=PHOTO),
        lambda: ana.send_media("sticker"),
        lambda: ana.send_media("voice"),
    ):
        [reply] = await replies(lite, ana, action)
        assert "did not catch" in reply.text and reply.button("Play")
    await lite.tap(ana, "Help")
    assert "/forgetme" in ana.sees()[-1].text
    assert "Gin" in (await lite.say(ana, "Play gin!")).text
    await start_solo(lite, ana)
    offer = await lite.say(ana, "where was I")
    await lite.tap(ana, labels(offer)[0], on=offer)
    assert ana.sees()[-1].photo and ana.sees()[-1].id > offer.id


async def test_a_command_copied_from_persian_text_works(lite):
    ana = lite.tg.person("Ana")
    rules = (await lite.say(ana, "/rules")).text
    for text in ("\u200f\u200e/rules\u200e", "\u200f\u2066/rules\u2069", "«/Rules»."):
        assert (await lite.say(ana, text)).text == rules
    assert "Welcome" in (await lite.say(ana, "\u2066/start\u2069 \u200f")).text


async def test_a_command_typed_on_a_persian_keyboard_works_in_private_and_in_a_group(lite):
    group, ana, _ = friends(lite)
    for text in ("/سخمرث 4h 5h 6h", "بچین ۴ ۵ ۶ دل", "/بچین ۴ ۵ ۶ دل"):
        assert "4♥ 5♥ 6♥" in (await lite.say(ana, text)).text
    assert labels(await lite.say(ana, "/حمشغ")) == labels(await lite.say(ana, "/play"))
    prompt = await lite.say(ana, "/solve", group)
    lobby = await lite.say(ana, "/حمشغ", group, reply_to=prompt)
    assert lobby.from_bot and "Ana" in lobby.text


async def test_cards_are_solved_bare_in_a_caption_and_after_an_edit(lite):
    ana = lite.tg.person("Ana")
    assert "send me the cards" in (await lite.say(ana, "/solve")).text
    bare = await lite.say(ana, "4 5 6 of hearts")
    assert RUN in bare.text and bare.buttons
    [reply] = await replies(lite, ana, lambda: ana.say("/solve 4h 5h 6h", photo=PHOTO))
    assert RUN in reply.text
    for command in ("/solve ", ""):
        assert "“6x”" in (await lite.say(ana, f"{command}4h 5h 6x")).text
        typo = ana.sees()[-2]
        ana.edit(typo, f"{command}4h 5h 6h")
        await lite.settle()
        assert RUN in ana.sees()[-1].text
    again = await replies(lite, ana, lambda: lite.tg.updates.add("edited_message", typo.to_json()))
    assert again == []


async def test_in_a_group_only_cards_in_reply_to_the_prompt_are_solved(lite):
    group, ana, _ = friends(lite)
    lobby = await lite.say(ana, "/play", group)
    prompt = await lite.say(ana, "/solve", group)
    for text, parent in (("4h 5h 6h", None), ("4h 5h 6h", lobby), ("help", prompt)):
        assert (await lite.say(ana, text, group, reply_to=parent)).sender is ana
    [reply] = await replies(lite, ana, lambda: ana.say("4h 5h 6h", group, reply_to=prompt), group)
    assert RUN in reply.text


async def test_an_edit_or_a_forward_opens_nothing(lite):
    group, ana, _ = friends(lite)
    play = f"/play@{lite.tg.username}"
    listing = await lite.say(ana, "/help", group, ephemeral=False)
    assert listing.text.startswith(play)
    assert await replies(lite, ana, lambda: ana.forward(listing, group), group) == []
    old = await lite.say(ana, "hello", group)
    assert await replies(lite, ana, lambda: ana.edit(old, play), group) == []
    [offer] = await replies(lite, ana, lambda: ana.forward(listing))
    assert "did not catch" in offer.text
    await lite.say(ana, "hm")
    old = ana.sees()[-2]
    for text in ("/daily", "/start learn", "play", "hmm"):
        ana.edit(old, text)
        await lite.settle()
        assert ana.sees()[-2] is old


async def test_the_language_follows_the_app_until_it_is_chosen_or_written(lite):
    sara = lite.tg.person("Sara", None)
    for code, text, persian in [
        (None, "/start", False),
        ("fa", "/play", True),
        (None, "/help", True),
        ("en", "/help", False),
        ("en", "بازی", True),
        ("en", "/help", True),
    ]:
        sara.language = code
        assert is_persian(await lite.say(sara, text)) == persian, (code, text)
    ana = lite.tg.person("Ana")
    [reply] = await replies(lite, ana, lambda: ana.forward(sara.sees()[-1]))
    assert not is_persian(reply)
    await lite.say(ana, "/start")
    await lite.tap(ana, "English")
    assert not is_persian(await lite.say(ana, "راهنما"))


async def test_add_to_a_group_greets_it_once_in_the_language_of_who_added(lite):
    group, ana, _ = friends(lite)
    group.kick_bot()
    url = (await lite.say(ana, "سلام")).button("گروه").url
    [welcome] = await replies(lite, ana, lambda: ana.open_link(url, group), group)
    assert is_persian(welcome) and welcome.buttons
