from types import SimpleNamespace

import pytest

from handlers.telegram.addresses import Ephemeral, Group
from handlers.telegram.outgoing import Button, OutgoingMessage, Trigger
from render import backs_picture
from tests.e2e.api_schema import invalid
from tests.e2e.playing import friends
from tests.e2e.traffic import failures


async def test_every_kind_of_send_edit_and_delete_is_one_that_the_bot_api_defines(lite):
    group, ana, _ = friends(lite)
    press = ana.press(await lite.say(ana, "/play", group), data="nothing")
    api = lite.app.api
    keyboard = [[Button("Go", "go", style="primary"), Button("Read", url="https://t.me/x")]]
    text, photo = (
        OutgoingMessage("<b>One</b>", keyboard, file) for file in (None, backs_picture())
    )
    for destination in (Group(group.id), Ephemeral(group.id, ana.id)):
        for post in (text, photo):
            if destination.owner:
                message = await api.send_ephemeral(destination, None, post, Trigger(press.id, None))
            else:
                message = await api.send(Group(group.id), None, post)
            for edited in (OutgoingMessage("Two"), post):
                await api.edit(destination, message, edited, has_photo=post is photo)
            await api.set_keyboard(destination, message, [])
            await api.delete(destination, message)
    await api.send(
        Group(group.id), None, OutgoingMessage("Record", file=b"moves", filename="match.txt")
    )
    await api.admins(group.id)
    await lite.say(ana, "/help", group, thread=group.channel_post("News"))
    await lite.answer(press)
    assert failures(lite.tg.calls) == []
    assert len({call.method for call in lite.tg.calls if call.method.startswith("edit")}) == 8
    assert invalid(lite.tg.calls) == []


@pytest.mark.parametrize(
    ("method", "params"),
    [
        ("sendMessages", {"chat_id": 1, "text": "Hello"}),
        ("sendMessage", {"chat_id": 1}),
        ("sendMessage", {"chat_id": 1, "text": 2}),
        ("sendMessage", {"chat_id": 1, "text": "Hello", "secret": True}),
        ("sendMessage", {"chat_id": 1, "text": "Hello", "reply_markup": {}}),
    ],
)
def test_the_schema_check_catches_a_call_that_is_not_defined(method, params):
    call = SimpleNamespace(method=method, params=params)
    assert invalid([call]) == [call]
