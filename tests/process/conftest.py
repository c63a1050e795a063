import pytest

from sandbox import Telegram, serve
from tests.process.program import FIXED_DEAL, Program

collect_ignore = ["fixed_deal"]


@pytest.fixture
def tg():
    return Telegram()


@pytest.fixture
async def bot(tg, tmp_path):
    """The program, set up for the sandbox and not yet started. It must never print the token."""
    async with (
        serve(tg) as url,
        Program(tmp_path, api_url=url, token=tg.token, customize=FIXED_DEAL) as program,
    ):
        yield program
    print(*program.lines, sep="\n")  # shown if the test fails
    assert tg.token.partition(":")[2] not in "".join(program.lines)


@pytest.fixture
def file(tmp_path):
    """Where the program keeps its database by default."""
    return tmp_path / "rummy-bot" / "rummy.db"
