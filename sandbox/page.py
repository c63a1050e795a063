"""The routes of the chat page: its own files, the chats' files, and its socket."""

from functools import partial
from pathlib import Path

from aiohttp import web

from sandbox.page_session import PageSession
from sandbox.telegram import Telegram

STATIC = Path(__file__).with_name("static")
# These are not left to `mimetypes`, which on Windows may call a script plain text.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
POLICY = "default-src 'self'; frame-ancestors 'none'"


def add_page(app: web.Application, tg: Telegram) -> None:
    app.router.add_get("/socket", partial(_socket, tg))
    app.router.add_get("/files/{id}", partial(_chat_file, tg))
    for path in STATIC.iterdir():
        if path.suffix in CONTENT_TYPES:
            route = "/" if path.name == "index.html" else f"/{path.name}"
            app.router.add_get(route, partial(_static_file, path))


async def _static_file(path: Path, request: web.Request) -> web.FileResponse:
    headers = {
        "Content-Type": CONTENT_TYPES[path.suffix],
        "Content-Security-Policy": POLICY,
        "Cache-Control": "no-cache",
    }
    return web.FileResponse(path, headers=headers)


async def _chat_file(tg: Telegram, request: web.Request) -> web.Response:
    file = tg.files.by_id.get(request.match_info["id"])
    if file is None:
        raise web.HTTPNotFound
    # Browsers tell a picture's format from its bytes, and never run this type as a page.
    return web.Response(
        body=file.content,
        content_type="application/octet-stream",
        headers={"Cache-Control": "private, max-age=86400, immutable"},
    )


async def _socket(tg: Telegram, request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    await PageSession(tg, socket).run()
    return socket
