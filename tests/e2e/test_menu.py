"""The command menu and /help, which come from the registry, and the choice of language."""

import re

from handlers.commands import registry
from handlers.i18n.languages import DEFAULT_LANGUAGE, LANGUAGES
from tests.e2e.playing import friends, labels

PRIVATE = "play find daily games resign learn rules solve stats settings privacy forgetme"
GROUP = "play table top rules solve end resign settings"


async def test_the_menu_is_short_and_help_lists_every_command_in_every_language(lite):
    menus = {
        (p.get("language_code", DEFAULT_LANGUAGE), p["scope"]["type"]): p["commands"]
        for p in (call.params for call in lite.tg.calls if call.method == "setMyCommands")
    }
    for language in LANGUAGES:
        person, found = lite.tg.person("Sara", f"{language}-XX"), {"help", "start"}
        for scope, chat in (("default", None), ("all_group_chats", lite.tg.group("G", [person]))):
            listed = re.findall(r"/(\w+)", (await lite.say(person, "/help", chat)).text)
            assert {*listed, "help"} > {each["command"] for each in menus[language, scope]}
            assert len(menus[language, scope]) <= 9
            found.update(listed)
        assert found == registry.COMMANDS.keys()
        hidden = {e["command"] for e in menus[language, "all_group_chats"] if e.get("is_ephemeral")}
        assert hidden == {each.name for each in registry.listings("group") if each.ephemeral}


async def test_help_lists_commands_by_section_and_order(lite):
    group, ana, _ = friends(lite)
    for chat, names in ((None, PRIVATE), (group, GROUP)):
        text = (await lite.say(ana, "/help", chat)).text
        listed = re.findall(r"^/(\w+)(?:@\w+)? · \w", text, re.MULTILINE)
        assert [name for name in listed if name in names.split()] == names.split()


async def test_each_language_is_offered_by_its_own_name_and_no_other_is_accepted(lite):
    group, ana, _ = friends(lite)
    lobby = await lite.say(ana, "/play", group)
    welcome, settings = [await lite.say(ana, text) for text in ("/start", "/settings")]
    for code, locale in LANGUAGES.items():
        if code != DEFAULT_LANGUAGE:
            assert f"🌐 {locale.name}" in labels(lobby)
            assert locale.name in labels(welcome) and locale.name in labels(settings)
    assert (await lite.answer(ana.press(settings, data="language:xx"))).text
