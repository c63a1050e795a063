import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import handlers
import rummy
from handlers import commands
from handlers.commands import registry
from handlers.i18n.translator import LANGUAGES, LOCALES, length, plain, translator_for
from handlers.telegram import menu
from rummy import parse_cards
from rummy.games import GAMES
from rummy.moves import RULES
from rummy.state import Ending, EventKind


class Variables(Visitor):
    def __init__(self):
        self.found = set()

    def visit_VariableReference(self, node):
        self.found.add(node.id.name)


def catalogue(language):
    """Each message's variables."""
    messages = {}
    for path in (LOCALES / language).glob("*.ftl"):
        for entry in parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in messages
                (variables := Variables()).visit(entry)
                messages[entry.id.name] = variables.found
    return messages


def test_the_catalogues_have_the_same_keys_and_variables():
    assert catalogue("en") == catalogue("fa")


def test_every_refusal_event_ending_and_game_has_its_message():
    folders = (Path(handlers.__file__).parent, Path(rummy.__file__).parent)
    source = "".join(p.read_text(encoding="utf-8") for f in folders for p in f.rglob("*.py"))
    wanted = {
        *(f"refused-{name}" for name in [*RULES, *re.findall(r'Refused\("([\w-]+)"', source)]),
        *re.findall(r'(?:words|\.plain|\.toast|aloud)\(\s*"([\w-]+)"[,)]', source),
        *(f"button-{key}" for key in re.findall(r'(?:scene|self)\.button\("([\w-]+)",', source)),
        *(f"did-{did}" for did in set(EventKind) - {EventKind.TIMED_OUT, EventKind.RESHUFFLED}),
        *(f"ending-{ending}" for ending in Ending),
        *(f"{part}-{game}" for game in GAMES for part in ("game", "button-game", "about", "rules")),
    }
    assert len(wanted) > 150 and not wanted - catalogue("en").keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_refusals_fit_in_a_toast(language):
    for key, variables in catalogue(language).items():
        if key.startswith("refused-"):
            assert (
                length(translator_for(language).plain(key, **dict.fromkeys(variables, 20))) <= 200
            )


def test_the_menu_lists_real_commands():
    commands.load()
    assert {*menu.PRIVATE, *menu.GROUP, "start"} == registry.COMMANDS.keys()


def test_persian_has_its_own_digits_but_cards_read_as_on_their_buttons():
    t = translator_for("fa")
    assert plain(t("penalty", penalty=107)) == "جریمه: ۱۰۷"
    assert t.number(-30) == "\u2066−۳۰\u2069"
    assert t.cards(*parse_cards("TH 2S")) == "\u206610♥ 2♠\u2069"


def test_a_value_is_escaped_once():
    t = translator_for("en")
    once = t("turn-of", name="<a&b>")
    assert "&lt;a&amp;b&gt;" in t("votes", names=once)
    assert "<a&b>" in t.plain("turn-of", name="<a&b>")
