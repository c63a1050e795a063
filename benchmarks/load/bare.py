"""The floor: aiohttp alone, which polls, answers each press and uploads a fixed picture.

It makes its two calls at once and handles updates side by side, which is as quick as it can be.
"""

import asyncio
import json
import os
import sys
from pathlib import Path

import aiohttp

API = f"{os.environ['RUMMY_API_URL']}/bot{os.environ['RUMMY_TOKEN']}"
PICTURE = Path(sys.argv[1]).read_bytes()
KEYBOARD = json.dumps({"inline_keyboard": [[{"text": "Stock", "callback_data": "draw"}]]})


async def main() -> None:
    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
        asyncio.TaskGroup() as calls,
    ):

        async def call(method: str, **body: object) -> object:
            async with session.post(f"{API}/{method}", **body) as reply:
                return (await reply.json())["result"]

        def upload(method: str, **fields: object) -> None:
            form = aiohttp.FormData({name: str(value) for name, value in fields.items()})
            form.add_field("reply_markup", KEYBOARD)
            form.add_field("photo", PICTURE, filename="hand.jpg")
            calls.create_task(call(method, data=form))

        offset = 0
        while True:
            for update in await call("getUpdates", json={"offset": offset, "timeout": 3}):
                offset = update["update_id"] + 1
                if (press := update.get("callback_query")) is None:
                    upload("sendPhoto", chat_id=update["message"]["chat"]["id"])
                    continue
                answer = {"callback_query_id": press["id"]}
                calls.create_task(call("answerCallbackQuery", json=answer))
                upload(
                    "editMessageMedia",
                    chat_id=press["message"]["chat"]["id"],
                    message_id=press["message"]["message_id"],
                    media=json.dumps(
                        {"type": "photo", "media": "attach://photo", "caption": press["id"]}
                    ),
                )


asyncio.run(main())
