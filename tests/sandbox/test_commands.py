"""Which commands in a group reach the bot, and who else sees them."""

import pytest
from telegram import BotCommand, BotCommandScopeAllGroupChats
from telegram.error import BadRequest


@pytest.fixture(autouse=True)
async def _menu(bot):
    rules = BotCommand("rules", "Rules", api_kwargs={"is_ephemeral": True})
    await bot.set_my_commands([("play", "Play"), rules], BotCommandScopeAllGroupChats())


async def heard(bot):
    return [update.message.text for update in await bot.get_updates()]


async def test_a_bare_command_goes_to_the_bot_that_spoke_last(tg, bot, group, ana):
    ana.say("/play 1", group)
    await bot.send_message(group.id, "Try /play")
    offer = ana.sees(group)[-1]
    group.chatter(3)
    ana.say("/play 2", group)
    ana.say("/play@other_bot", group)
    group.other_bot_speaks()
    ana.say("/play 3", group)
    ana.tap_command(offer, "/play")
    assert await heard(bot) == ["/play 2", f"/play@{tg.username}"]


async def test_an_ephemeral_command_is_answered_in_secret_only_with_both_fields(
    bot, group, ana, bo, clock
):
    ana.say("/rules", group)
    (update,) = await bot.get_updates()
    assert update.message.message_id == 0
    id = update.message.api_kwargs["ephemeral_message_id"]
    reply = {"reply_parameters": {"ephemeral_message_id": id}}

    async def answer(text, person, reply=reply):
        wish = {"ephemeral_message_parameters": {"receiver_user_id": person.id}} if person else {}
        await bot.send_message(group.id, text, api_kwargs=reply | wish)

    await answer("secret", ana)
    await answer("public", None)
    for wrong in [("another's", bo), ("no reply", ana, {})]:
        with pytest.raises(BadRequest, match=r"(?i)bot_not_admin"):
            await answer(*wrong)
    clock.now += 16
    with pytest.raises(BadRequest, match=r"(?i)bot_not_admin"):
        await answer("late", ana)
    assert [one.text for one in ana.sees(group)] == ["/rules", "secret", "public"]
    assert [one.text for one in bo.sees(group)] == ["public"]


async def test_some_senders_and_servers_cannot_hide_a_command(tg, bot, group, ana, bo):
    for how in [{"ephemeral": False}, {"anonymous": True}, {"as_channel": True}]:
        ana.say("/rules", group, **how)
    for mode in ("ignored", "refused"):
        tg.ephemeral = mode
        ana.say("/rules", group)
    assert len(bo.sees(group)) == 5
    assert not await heard(bot)
