import asyncio
from contextlib import suppress
from random import Random

import pytest
from telegram.error import BadRequest, InvalidToken, NetworkError, RetryAfter


async def test_a_fault_strikes_only_where_it_is_aimed(tg, bot, ana, group):
    fault = tg.fail(429, "sendMessage", group, times=None)
    await bot.send_message(ana.id, "elsewhere")
    for _ in range(2):
        with pytest.raises(RetryAfter):
            await bot.send_message(group.id, "refused")
    fault.clear()
    await bot.send_message(group.id, "through")
    assert [call.status for call in tg.calls[-4:]] == [200, 429, 429, 200]


@pytest.mark.parametrize("status", [502, "drop"])
@pytest.mark.parametrize("after_effect", [False, True])
async def test_a_failed_call_may_have_worked(tg, bot, ana, status, after_effect):
    tg.fail(status, after_effect=after_effect)
    with pytest.raises(NetworkError):
        await bot.send_message(ana.id, "maybe")
    assert ana.sees()[-1].from_bot == after_effect
    assert tg.calls[-1].status == status
    await bot.send_message(ana.id, "once only")


async def test_a_held_call_waits_for_its_gate(tg, bot, ana):
    gate = tg.hold(chat=ana.chat)
    sending = asyncio.create_task(bot.send_message(ana.id, "held"))
    await tg.until(lambda: gate.hits)
    assert not ana.sees()[-1].from_bot
    gate.release()
    await ana.chat.until(lambda: ana.sees()[-1].from_bot)
    await sending


async def test_chaos_jumbles_updates_but_loses_none(tg, bot, ana):
    tg.chaos(Random(1), errors=0.3, doubled=0.3, reordered=0.3)
    said = [ana.say(str(count)).text for count in range(40)]
    heard, offset = [], 0
    while tg.pending:
        with suppress(NetworkError, RetryAfter):
            for update in await bot.get_updates(offset, limit=5):
                heard.append(update.message.text)
                offset = update.update_id + 1
    assert set(heard) == set(said)
    assert len(heard) > len(said)
    assert list(dict.fromkeys(heard)) != said
    assert any(call.status != 200 for call in tg.calls)


async def test_a_fault_can_say_anything(tg, bot, ana):
    tg.fail(400, "sendMessage", description="SOMETHING_NEW")
    with pytest.raises(BadRequest):
        await bot.send_message(ana.id, "refused")
    assert tg.calls[-1].description == "Bad Request: SOMETHING_NEW"


async def test_flood_waits_add_up(tg, bot, group, clock):
    tg.slow(5, "sendMessage", group)
    for _ in range(20):
        await bot.send_message(group.id, "spent")
    assert [call.waited for call in tg.calls[-20:-18]] == [5, 0]
    clock.now += 51
    tg.slow(5)
    with pytest.raises(RetryAfter):
        await bot.send_message(group.id, "five seconds and four more")
    assert tg.calls[-1].waited == 5


async def test_a_revoked_token_ends_even_a_waiting_poll(tg, bot):
    polls = [asyncio.create_task(bot.get_updates(timeout=30)) for _ in range(2)]
    # Once one has ended the other, that one is sure to be waiting.
    (ended,), (waiting,) = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    assert ended.exception()
    tg.revoke_token()
    for call in (waiting, bot.get_me()):
        with pytest.raises(InvalidToken):
            await call
    tg.restore_token()
    await bot.get_me()
