"""What `.env` may hold."""

import pytest

from handlers.operating.config import OperatorError
from handlers.operating.settings import Settings


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.environ", {"FROM_SHELL": "shell", "RUMMY_LISTEN": "1"})

    def read(text):
        (tmp_path / ".env").write_text(text, "utf-8")
        return Settings.read()

    return read


@pytest.mark.parametrize(
    "line",
    [
        "RUMMY_EPHEMERAL: false",
        "RUMMY_EPHEMERAL:false",
        "RUMMY_EPHEMERAL",
        "set RUMMY_EPHEMERAL=false",
        "\u200fRUMMY_EPHEMERAL=false",
        "RUMMY_DATABASE_URL:postgresql://ana:hunter2@db/rummy?sslmode=require",
        'RUMMY_DATABASE_URL="postgresql://ana:hunter2@db/rummy',
        "RUMMY_DATABASE_URL='postgresql://ana:hunter2@db/rummy\nOTHER=o'",
        'OTHER="hunter2',
    ],
)
def test_a_malformed_line_is_refused_by_its_number_and_not_repeated(read, line):
    with pytest.raises(OperatorError) as refusal:
        read(f"# Mine\nRUMMY_TOKEN=1:a\n\n\n{line}\nRUMMY_PROXY=\n")
    (said,) = str(refusal.value).splitlines()
    assert said.startswith("Line 5 of .env") and "hunter2" not in said


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("'a${b}c'", "a${b}c"),
        (" 'a${FROM_SHELL} #c' # a comment", "a${FROM_SHELL} #c"),
        ('"a${EARLIER}c"', "a${x}c"),
        ("a${FROM_SHELL}c", "ashellc"),
        ("a$b", "a$b"),
    ],
)
def test_only_single_quotes_keep_a_variable_as_written(read, written, meant):
    text = f"EARLIER='${{x}}'\nPASSED_ON\nexport RUMMY_DATABASE_URL={written}"
    assert read(text).database_url == meant


@pytest.mark.parametrize("path", [r"C:\rummy\games.db", r"C:\new.db", r"D:\temp\x.db"])
def test_a_windows_path_is_read_as_written_or_refused(read, path):
    for quote in ("", "'"):
        line = f"RUMMY_DATABASE_URL={quote}sqlite:///{path}{quote}\n"
        assert read(line).database_url == f"sqlite:///{path}"
    with pytest.raises(OperatorError) as refusal:
        read(f'RUMMY_DATABASE_URL="sqlite:///{path}"\n')
    (said,) = str(refusal.value).splitlines()
    assert said.startswith("Line 1 of .env") and "single quotes" in said


def test_a_line_added_in_utf_16_is_refused_and_not_skipped(read):
    added = "RUMMY_EPHEMERAL=false\r\n".encode("utf-16-le").decode()
    with pytest.raises(OperatorError) as refusal:
        read(f"RUMMY_TOKEN=1:a\n{added}")
    (said,) = str(refusal.value).splitlines()
    assert said.startswith("Line 2 of .env") and "UTF-8" in said


def test_the_environment_wins_and_empty_or_unknown_settings_are_ignored(read):
    found = read("RUMMY_LISTEN=2\nRUMMY_EPHEMERAL=\nRUMMY_COLOUR=red\nrummy_token=1:a")
    assert (found.listen, found.config().ephemeral, found.token) == ("1", True, "1:a")
