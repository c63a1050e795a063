import pytest

from tests.e2e.playing import play_solo, start_solo
from tests.e2e.traffic import failures


@pytest.mark.parametrize("seats", [2, 3, 4])
async def test_a_whole_match(world, seats):
    ana = world.tg.person("Ana")
    await start_solo(world, ana, f"{seats} players")
    final = await play_solo(world, ana)
    assert "match" in final.text
    assert failures(world.tg.calls) == []
