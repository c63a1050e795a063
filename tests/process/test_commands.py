"""The commands that need no token."""

import json
import re
import subprocess
import sys

import aiohttp
import pytest
from typer.testing import CliRunner

from bot import cli
from tests.process.program import PATIENCE, ROOT

HAND = "A♠ 2♠ 3♠ 7♥ 7♦ 7♣ 9♦ 10♦ J♦ Q♦ 4♣ 5♣ K♥"


def command(*arguments):
    return CliRunner().invoke(cli, arguments, catch_exceptions=False)


def test_solve_prints_the_melds_and_the_penalty():
    lines = [line.split() for line in command("solve", *HAND.split()).stdout.splitlines()]
    assert ["Run", "9♦", "10♦", "J♦", "Q♦"] in lines
    assert lines[-1] == ["Penalty", "19"]


def test_solve_names_the_discard_in_json():
    answer = json.loads(command("solve", "--json", f"{HAND}, جوکر").stdout)
    assert (answer["penalty"], answer["discard"], answer["unmelded"]) == (0, "KH", [])


def test_solve_knows_the_other_games():
    gin = command("solve", "--json", "--game", "Gin", "AS 2S 3S 7H 7D 7C 9D TD JD KH")
    indian = command("solve", "--json", "--game", "indian", "--wild", "K", HAND)
    assert [json.loads(each.stdout)["penalty"] for each in (gin, indian)] == [10, 0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "AS", "1X"], "1X"),
        (["solve", "AS", "AS", "AS"], "A♠"),
        (["solve", "--game", "poker", HAND], "poker"),
        (["solve", "--game", "indian", "--wild", "Z", HAND], "--wild"),
        (["arena", "easy", "nobody"], "nobody"),
        (["arena", "easy", "easy", "--game", "poker"], "poker"),
        (["replay", "no-such-record.txt"], "no-such-record.txt"),
        (["replay", str(ROOT / "LICENSE")], "record"),
    ],
)
def test_bad_input_gives_a_one_line_error_that_names_the_cause(arguments, cause):
    ended = command(*arguments)
    (line,) = ended.stderr.splitlines()
    assert (ended.exit_code, ended.stdout) == (1, "") and cause in line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_solve_reads_a_hand_a_line_and_goes_on_past_a_bad_one(bot, encoding):
    typed = f"{HAND}\r\n\r\nAS nonsense\r\n{HAND} JK\r\n".encode(encoding)
    code, out, err = await bot.run("solve", "--json", stdin=typed)
    assert [json.loads(line)["penalty"] for line in out.splitlines()] == [19, 0]
    assert code == 1 and re.fullmatch("Line 3: 'nonsense' is not a card.*\n", err)


async def test_solve_says_so_when_it_is_given_nothing(bot):
    code, out, err = await bot.run("solve")
    assert (code, out) == (1, "") and re.fullmatch("No cards.*\n", err)


@pytest.mark.parametrize(
    ("redirection", "cause"),
    [("</dev/zero", "line 1 is far longer"), ("<&-", "No cards"), ("0>/dev/null", "Cannot read")],
)
def test_solve_refuses_an_endless_line_or_no_input_in_little_memory(redirection, cause):
    script = f'ulimit -v 500000; exec "$0" -m bot solve {redirection}'
    ended = subprocess.run(
        ["sh", "-c", script, sys.executable],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )
    (line,) = ended.stderr.splitlines()
    assert (ended.returncode, ended.stdout) == (1, "") and cause in line


async def test_the_arena_reports_alike_from_one_process_or_two(bot):
    arguments = "arena", "easy", "medium", "--game", "gin", "--matches", "2", "--json"
    code, out, err = await bot.run(*arguments, "--workers", "2")
    assert (code, err) == (0, "")
    alone, shared = json.loads(command(*arguments, "--workers", "1").stdout), json.loads(out)
    assert alone["matches"] == shared["matches"] == 2
    assert alone["wins"] == shared["wins"]


def test_replay_accepts_a_true_record_and_refuses_an_altered_one(tmp_path):
    record = ROOT / "tests/rummy/records/rummy.txt"
    assert command("replay", str(record)).exit_code == 0
    altered = tmp_path / "altered.txt"
    altered.write_text(record.read_text("utf-8").replace("draw", "take", 1), "utf-8")
    assert command("replay", str(altered)).exit_code == 1


async def test_the_sandbox_prints_its_address_and_deals_a_hand(bot):
    await bot.start("sandbox", "--port", "0", token=None)
    (url,) = re.findall(r"http://127\.0\.0\.1:\d+", bot.lines[0])
    async with aiohttp.ClientSession() as client:
        async with client.get(url) as page:
            assert page.content_type == "text/html"
        async with client.ws_connect(f"{url}/socket") as phone:

            async def offered(action):
                while True:
                    news = await phone.receive_json(timeout=PATIENCE)
                    for message in news.get("view", {}).get("messages", ()):
                        if data := re.search(f'"({action}:[^"]*)"', json.dumps(message)):
                            return {"message": message["id"], "data": data[1], "ticket": 1}

            await phone.send_json({"do": "open"})
            await phone.send_json({"do": "say", "text": "/play"})
            await phone.send_json({"do": "press", **await offered("go")})
            assert (await offered("move"))["data"].startswith("move:1:")
    assert await bot.stop() == 0
    assert len(bot.lines) == 1
