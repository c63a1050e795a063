import ast as python
import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor
from markupsafe import Markup

import handlers
from handlers.commands.errors import RequestRefusal
from handlers.i18n.languages import DEFAULT_LANGUAGE, LANGUAGES, detect_language
from handlers.i18n.translator import LOCALES, length, lines, plain, translator_for
from rummy import parse_cards
from rummy.calculator import parse_query
from rummy.games import GAMES
from rummy.moves import Rule
from rummy.state import Ending, EventKind
from rummy.tables.errors import Refusal

RULES = [rule for kind in Rule.__subclasses__() for rule in kind]


class Variables(Visitor):
    def __init__(self):
        self.found = set()

    def visit_VariableReference(self, node):
        self.found.add(node.id.name)


def catalogue(language):
    """Each message's variables."""
    messages = {}
    for path in (LOCALES / language).rglob("*.ftl"):
        for entry in parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in messages
                (variables := Variables()).visit(entry)
                messages[entry.id.name] = variables.found
    return messages


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogues_have_the_same_keys_and_variables(language):
    assert catalogue(language) == catalogue(DEFAULT_LANGUAGE)


def test_each_language_has_a_folder_and_each_folder_a_language():
    assert {folder.name for folder in LOCALES.iterdir()} == LANGUAGES.keys()


def message_calls(source):
    """Each message that the code asks for by a literal key, with the variables that it passes."""
    for call in python.walk(python.parse(source)):
        if not (isinstance(call, python.Call) and call.args):
            continue
        function = python.unparse(call.func)
        name, key = function.rpartition(".")[2], call.args[0]
        if name in ("t", "plain", "toast") or name.endswith("translator") or ".button" in function:
            for each in (key.body, key.orelse) if isinstance(key, python.IfExp) else (key,):
                if isinstance(each, python.Constant):
                    prefix = "button-" if name == "button" else ""
                    yield prefix + each.value, {keyword.arg for keyword in call.keywords}


def unanswerable(calls):
    """The keys that the catalogue lacks, or whose variables a call leaves out. None is a `**`."""
    messages = catalogue(DEFAULT_LANGUAGE)
    return [
        key
        for key, given in calls
        if key not in messages or not (None in given or messages[key] <= given)
    ]


def test_every_message_that_the_code_names_exists_and_is_given_its_variables():
    files = Path(handlers.__file__).parent.rglob("*.py")
    calls = [call for file in files for call in message_calls(file.read_bytes())]
    assert len(calls) > 150 and unanswerable(calls) == []


def test_the_catalogue_check_catches_a_wrong_key_and_a_missing_variable():
    source = """t("welcome"), t.plain("welcome" if x else "a"), context.button("b"), t("turn-of")"""
    assert unanswerable(message_calls(source)) == ["a", "button-b", "turn-of"]


def test_every_refusal_event_ending_and_game_has_its_message():
    wanted = {
        *(f"refused-{name}" for name in (*Rule, *Refusal, *RequestRefusal)),
        *(f"did-{did}" for did in set(EventKind) - {EventKind.TIMED_OUT, EventKind.RESHUFFLED}),
        *(f"option-{option}" for game in GAMES.values() for option in game.options),
        *(f"ending-{ending}" for ending in Ending),
        *(
            f"{part}-{game}"
            for game in GAMES
            for part in ("game", "button-game", "about", "rules", "typed")
        ),
    }
    assert not wanted - catalogue(DEFAULT_LANGUAGE).keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_solve_knows_each_game_by_the_name_that_its_help_gives(language):
    for game in GAMES:
        assert parse_query(translator_for(language).plain(f"typed-{game}")).game == game


@pytest.mark.parametrize("language", LANGUAGES)
def test_refusals_fit_in_a_toast(language):
    for key, variables in catalogue(language).items():
        if key.startswith("refused-"):
            assert (
                length(translator_for(language).plain(key, **dict.fromkeys(variables, 20))) <= 200
            )


@pytest.mark.parametrize(("language", "locale"), LANGUAGES.items())
def test_a_language_takes_its_digits_direction_and_separator_from_its_entry(language, locale):
    t = translator_for(language)
    assert locale.digits[1:] + locale.digits[0] in t("penalty", penalty=1234567890)
    assert t.listed("ab") == f"a{locale.list_separator}b"
    assert t.text("a").startswith("\u200f") == locale.rtl


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_is_detected_in_any_region(language):
    for tag in (language, f"{language}-IR", f"{language.upper()}_US"):
        assert detect_language(tag) == language
    assert detect_language(f"{language}x") == DEFAULT_LANGUAGE
    assert detect_language(None) is detect_language("") is None


def assert_reads_right_to_left(text):
    """Telegram keeps only the last of a run of marks, and links a command between non-letters."""
    assert not re.search("[\u200e\u200f]{2}", text)
    assert all(line.startswith("\u200f") for line in text.splitlines() if line)
    outside_isolates = re.sub("[\u2066\u2068][^\u2069]*\u2069", "", text)
    assert not re.search(r"(?<![\w/])/[a-z]", outside_isolates) and "\u2069@" not in text


@pytest.mark.parametrize("language", [code for code, locale in LANGUAGES.items() if locale.rtl])
@pytest.mark.parametrize("value", [3, "play@some_bot", "\u200f\u200e"])
def test_every_line_of_every_message_reads_right_to_left(language, value):
    t = translator_for(language)
    for key, variables in catalogue(language).items():
        values = dict.fromkeys(variables, value)
        assert_reads_right_to_left(plain(t.text(t(key, **values))))
        assert_reads_right_to_left(t.plain(key, **values))


@pytest.mark.parametrize("command", ["/play", "/play@some_bot", "/play@Rummy2Bot"])
def test_a_command_is_isolated_whole_wherever_it_stands(command):
    t, isolated = translator_for("fa"), f"\u2066{command}\u2069"
    for around in ("{}", "با {}.", "«{}»", "<b>{}</b>"):
        text = t.text(Markup(around.format(command)))
        assert plain(text) == "\u200f" + plain(around.format(isolated))
        assert t.text(text) == text


def test_links_and_examples_to_copy_get_no_marks_inside():
    text = Markup('با <a href="tg://a?b=/c">https://t.me/bot</a> <code>/solve 4♠</code> ۱/۲')
    assert translator_for("fa").text(text) == "\u200f" + text


@pytest.mark.parametrize("language", LANGUAGES)
def test_direction_marks_separated_only_by_tags_are_merged(language):
    t = translator_for(language)
    text = t.text(lines(Markup("\u200e<b>\u200fa\u200f</b>\u200e"), t.name("b")))
    assert not re.search("[\u200e\u200f]{2}", plain(text))
    assert plain(text)[0] == ("\u200f" if t.rtl else "\u200e") and "</b>" in text


def test_a_number_chooses_its_plural_form():
    said = [translator_for("en")("setup-opponents", n=n, level="Easy") for n in (1, 2)]
    assert said == ["🤖 1 computer · Easy", "🤖 2 computers · Easy"]


def test_persian_has_its_own_digits_but_cards_read_as_on_their_buttons():
    t = translator_for("fa")
    assert plain(t("penalty", penalty=107)) == "جریمه: ۱۰۷"
    assert t.number(-30) == "\u2066−۳۰\u2069"
    assert t.cards(*parse_cards("TH 2S")) == "\u206610♥ 2♠\u2069"


@pytest.mark.parametrize(
    ("day", "jalali"),
    [
        ("2026-12-25", "۴ دی ۱۴۰۵"),
        ("2025-03-20", "۳۰ اسفند ۱۴۰۳"),  # a leap day
        ("2025-03-21", "۱ فروردین ۱۴۰۴"),
    ],
)
def test_a_date_is_in_the_calendar_of_its_language(day, jalali):
    assert (translator_for("en").date(day), translator_for("fa").date(day)) == (day, jalali)


def test_a_value_is_escaped_once():
    t = translator_for("en")
    once = t("turn-of", name="<a&b>")
    assert "&lt;a&amp;b&gt;" in t("votes", names=once)
    assert "<a&b>" in t.plain("turn-of", name="<a&b>")
