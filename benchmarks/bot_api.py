"""What each part of python-telegram-bot costs a press: `python -m benchmarks.bot_api`.

The presses and edits are those of a round against the computer. Each figure is this process's CPU
time in milliseconds: the least of 40 tries, averaged over the presses. The server that answers
runs in another process.
"""

import asyncio
import json
import math
import socket
import tempfile
import time
from multiprocessing import get_context
from statistics import mean
from unittest import mock

from aiohttp import web
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, Message, Update
from telegram.request import HTTPXRequest

from handlers.telegram.incoming import parse
from handlers.telegram.transport import Transport
from sandbox import serve
from tests.e2e.playing import play_solo, start_solo
from tests.e2e.world import World


async def record_a_round():
    """The updates that the bot got for presses on a hand, and its edits of that hand."""
    with tempfile.TemporaryDirectory() as folder:
        world = World(f"sqlite:///{folder}/rummy.db")
        with mock.patch.object(world.tg.updates, "add", wraps=world.tg.updates.add) as add:
            async with serve(world.tg) as world.url:
                await world.start()
                await start_solo(world, ana := world.tg.person("Ana"))
                await play_solo(world, ana, rounds=1)
                await world.stop()
    updates = [{"update_id": 1, kind: body} for (kind, body), _ in add.call_args_list]
    presses = [u for u in updates if "photo" in u.get("callback_query", {}).get("message", {})]
    return presses, [call for call in world.tg.calls if call.method == "editMessageMedia"]


def answer_true(listener):
    async def answer(request):
        await request.read()
        return web.json_response({"ok": True, "result": True})

    app = web.Application()
    app.router.add_post("/{path:.*}", answer)
    web.run_app(app, sock=listener, print=None)


async def report(name, work, items):
    least = [math.inf] * len(items)
    for _ in range(40):
        for index, item in enumerate(items):
            began = time.process_time()
            if asyncio.iscoroutine(result := work(item)):
                await result
            least[index] = min(least[index], time.process_time() - began)
    print(f"{name:40}{mean(least) * 1000:6.2f}")


def keyboard_objects(edit):
    rows = edit.params["reply_markup"]["inline_keyboard"]
    return InlineKeyboardMarkup([[InlineKeyboardButton(**b) for b in r] for r in rows]).to_dict()


def keyboard_dictionaries(edit):
    return [[dict(b) for b in row] for row in edit.params["reply_markup"]["inline_keyboard"]]


def receipt(edit):
    reply = Transport.parse_json_payload(json.dumps({"result": edit.result}).encode())
    return reply["result"]


async def main():
    presses, edits = await record_a_round()
    listener = socket.create_server(("127.0.0.1", 0))
    port = listener.getsockname()[1]
    server = get_context("spawn").Process(target=answer_true, args=[listener])
    server.start()
    try:
        await report("A keyboard, as the library's objects", keyboard_objects, edits)
        await report("A keyboard, as dictionaries", keyboard_dictionaries, edits)
        await report("The reply to an edit, whole", Message.de_json, [e.result for e in edits])
        await report("The reply to an edit, cut to its id", Message.de_json, [*map(receipt, edits)])
        bodies = [json.dumps(press) for press in presses]
        await report("A press, whole", lambda body: Update.de_json(json.loads(body)), bodies)
        await report("A press, without its keyboard", lambda b: parse(json.loads(b), None), bodies)
        for name, transport in (("httpx", HTTPXRequest()), ("aiohttp", Transport())):
            bot = Bot("1:x", f"http://127.0.0.1:{port}/bot", request=transport)

            async def two_calls(edit, bot=bot):
                await bot.answer_callback_query("1")
                markup = {"reply_markup": json.dumps(edit.params["reply_markup"])}
                await bot.send_photo(1, bytes(edit.params["media"]["media"]), api_kwargs=markup)

            async with transport:
                await report(f"An answer and an upload over {name}", two_calls, edits)
    finally:
        server.terminate()


if __name__ == "__main__":
    asyncio.run(main())
