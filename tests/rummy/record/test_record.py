import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy import Match, Setup, chance
from rummy.games import GAMES
from rummy.record import MAX_BYTES, Participant, RecordError, check, write
from rummy.tables import tutorial
from tests.rummy.logs import played, players_at, replay

# Written by the first release. They must replay in every later one, so never regenerate them.
GOLDEN = {
    "rummy": (12, 102, 46),
    "indian": (110, 79, 130),
    "iranian": (-60, 46),
    "classic": (0, 3),
    "gin": (339, 64),
}


def golden(game="rummy"):
    return (Path(__file__).parents[1] / "records" / f"{game}.txt").read_text(encoding="utf-8")


def refusal(text):
    with pytest.raises(RecordError) as error:
        check(text if isinstance(text, bytes) else text.encode())
    return error.value


@pytest.mark.parametrize("game", GOLDEN)
def test_a_first_release_record_replays_and_is_written_the_same(game):
    replayed = check(golden(game).encode())
    assert replayed.match.final_totals == GOLDEN[game]
    assert write(replayed.match.setup, replayed.players, replayed.entries) == golden(game)


@pytest.mark.parametrize(("game", "seats"), [(g, max(GAMES[g].seats)) for g in GAMES])
def test_a_log_and_its_record_both_replay_to_the_stored_match(game, seats):
    table = played(game, seats, lapses=True)
    assert replay(table.match.setup, table.unsaved) == table.match
    text = write(table.match.setup, players_at(table), table.unsaved)
    assert check(text.encode()).match == table.match


def test_a_record_writes_default_options_and_an_older_one_without_them_opens_at_51():
    text = write(Setup(game="iranian"), [Participant("")] * 2, [(None, "clock", "end idle")])
    assert "options: opening=51\n" in text
    older = text.replace("options: opening=51\n", "")
    assert check(older.encode()).match.game.threshold == 51


def test_a_prepared_deal_that_was_resigned_replays_and_says_so():
    setup = Setup(prepared=tutorial.DEAL, rounds=1)
    log = [(0, "person", "take"), (0, "person", "resign"), (None, "person", "end resigned")]
    summary = check(
        write(setup, [Participant(""), Participant("easy", True)], log).encode()
    ).summary()
    assert "resignation" in summary
    assert "prepared" in summary
    assert "2. Computer (easy): 0" in summary


def test_a_name_can_add_no_line_and_steer_no_terminal():
    players = [Participant("A\nperson 2: B\x1b[2J\u202e"), Participant("# علی‌رضا")]
    text = write(Setup(), players, [(None, "clock", "end idle")])
    assert check(text.encode()).players == (Participant("A person 2: B[2J"), players[1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\n\n"])
def test_saving_it_again_changes_nothing(encoding, ending):
    text = golden("iranian")
    saved = (ending + text.replace("\n", ending)).rstrip().encode(encoding)
    assert check(saved) == check(text.encode())


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("record 1", "record 2", "needs format 2"),
        ("rummy-bot record 1", "Dear Ana,", "not a match record"),
        ("game: rummy", "game: poker", "one of rummy"),
        ("rules: 1", "rules: 99", "needs rules version 99"),
        ("seats: 3", "seats: 9", "2 or 3 or 4"),
        ("hash: c0", "options: opening=30\nhash: c0", "no option"),
        ("hash: c0", "prepared: AS AS AS\nhash: c0", "does not hold"),
        ("seed: 05", "seed: 06", "does not give the hash on line 6"),
        ("hand 1: 9S", "hand 1: JK", 'give "hand 1: 9S'),
        ("2 draw 4C", "2 draw JK", 'give "2 draw 4C"'),
        ("2 draw 4C", "1 draw 4C", "another seat's turn"),
        ("2 draw 4C", "4 draw 4C", "no seat 4"),
        ("2 discard 9S", "2 discard KH", "not in the hand"),
        ("2 discard 9S", "2 juggle", "not a move"),
        ("2 discard 9S", "2 declare", "every card melded"),
        ("2 discard 9S", "closed: finished", "not finished"),
        ("2 discard 9S", "closed: resigned", "Nobody has resigned"),
        ("points: 12 33 0", "points: 2 33 0", 'give "points: 12 33 0"'),
        ("closed: finished", "closed: agreed", "played to the end"),
        ("final: 12", "final: 11", 'give "final: 12'),
    ],
)
def test_an_alteration_is_named_by_its_line(old, new, says):
    text = golden()
    error = refusal(text.replace(old, new, 1))
    assert str(error).startswith(f"Line {text[: text.index(old)].count(chr(10)) + 1}: ")
    assert says in str(error)


def test_a_record_cut_off_anywhere_is_refused():
    text = golden()
    for length in range(len("rummy-bot record 1"), len(text) - 1, 23):
        assert "cut short" in str(refusal(text[:length]))


def test_no_line_of_play_can_go_missing():
    lines = golden().splitlines()
    for at, line in enumerate(lines):
        if line and not line.startswith("#") and not re.search("away|back|timeout", line):
            assert refusal("\n".join(lines[:at] + lines[at + 1 :])).line >= at - 1


def test_what_is_no_record_is_refused_by_its_cause():
    assert "empty" in str(refusal(" \n"))
    assert "over 4,000,000 bytes" in str(refusal(b"\n" * (MAX_BYTES + 1)))
    assert "after the end" in str(refusal(golden() * 2))
    assert str(refusal(golden().replace("Ana", "Zoë").encode("cp1252"))).startswith("Line 8: ")


def test_the_manuals_few_lines_of_python_deal_the_same_cards(capsys):
    manual = (Path(__file__).parents[3] / "docs/fairness.md").read_text(encoding="utf-8")
    code, printed = re.search(r"```python\n(.*?)```.*?```\n(.*?)```", manual, re.S).groups()
    names = {}
    exec(code, names)
    assert capsys.readouterr().out == printed
    dealt = Match.start(Setup(seed=names["seed"], seats=3)).round
    hands = [" ".join(card.code for card in hand) for hand in dealt.hands]
    assert printed.splitlines() == [chance.commitment(names["seed"]), *hands]


_WORDS = sorted({word for game in GOLDEN for word in golden(game).split()})
_DAMAGE = st.binary(max_size=6) | st.sampled_from([*_WORDS, "\n", "9" * 5000]).map(str.encode)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(list(GOLDEN)), st.integers(0, 1700), st.integers(0, 12), _DAMAGE)
def test_a_damaged_record_is_refused_by_line_or_is_the_same_match(game, at, length, damage):
    data = golden(game).encode()
    try:
        replayed = check(data[:at] + damage + data[at + length :])
    except RecordError as error:
        assert error.line
        assert str(error).replace("\u200c", "").isprintable()
        assert len(str(error)) < 300
    else:
        assert replayed.match.final_totals == GOLDEN[game]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.binary() | st.text().map(lambda text: f"rummy-bot record 1\n{text}".encode()))
def test_any_bytes_are_refused_politely(data):
    assert str(refusal(data))
