"""python-telegram-bot's requests over aiohttp.

Its default client slows badly as calls pile up, and costs several times the CPU for each.
"""

import re
import ssl
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from typing import Any

import aiohttp
import certifi
import orjson
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

from handlers.support import metrics
from handlers.support.failures import Incident, incidents
from handlers.telegram.errors import Unauthorized

TIMEOUT = 20.0
"""Telegram sleeps through flood waits of up to 8 seconds before it answers."""
PROBE_TIMEOUT = 10.0
"""For polls and heartbeats, which meet no such wait, and must not hang unnoticed."""
MAX_CALLS = 128
UNTRUSTED = "its certificate is not trusted"
_MOST_QUOTED = 160

_RECEIPT = ("message_id", "ephemeral_message_id", "date", "chat")
_FAILURES = (
    aiohttp.ClientError,
    OSError,
    EOFError,
    ProxyError,
    ProxyConnectionError,
    ProxyTimeoutError,
)


class Transport(BaseRequest):
    def __init__(self, proxy: str | None = None) -> None:
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=self._connector(), cookie_jar=aiohttp.DummyCookieJar()
            )

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    def _connector(self) -> aiohttp.BaseConnector:
        if self._proxy is None:
            return aiohttp.TCPConnector(limit=MAX_CALLS, ssl=_trusted())
        # The proxy resolves names: where Telegram is blocked, local DNS often lies about it.
        url = self._proxy.replace("socks5h://", "socks5://", 1)
        return ProxyConnector.from_url(url, rdns=True, limit=MAX_CALLS, ssl=_trusted())

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        reply = BaseRequest.parse_json_payload(payload)
        if isinstance(result := reply.get("result"), dict) and "message_id" in result:
            # The reply to a send or an edit repeats the message, and only its id is news.
            reply["result"] = {key: result[key] for key in _RECEIPT if key in result}
        return reply

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session
        body: dict[str, Any] = {}
        if request_data and request_data.contains_files:
            form = aiohttp.FormData(request_data.json_parameters)
            for name, (filename, content, kind) in request_data.multipart_data.items():
                form.add_field(name, content, filename=filename, content_type=kind)
            # Sent as one piece, since each part would take several writes to the socket.
            parts = form()
            body = {"data": await parts.as_bytes(), "headers": {"Content-Type": parts.content_type}}
        elif request_data:
            as_json = {"Content-Type": "application/json"}
            body = {"data": orjson.dumps(request_data.parameters), "headers": as_json}
        seconds = read_timeout if isinstance(read_timeout, int | float) else TIMEOUT
        api_method = url.rpartition("/")[2].partition("?")[0]
        try:
            timeout = aiohttp.ClientTimeout(total=seconds)
            async with self._session.post(url, timeout=timeout, **body) as response:
                status, reply = response.status, await response.read()
        except _FAILURES as error:
            metrics.CALLS.labels(api_method, "network").inc()
            # The error's own text may quote the URL, which holds the token.
            cause = UNTRUSTED if isinstance(error, ssl.CertificateError) else type(error).__name__
            _report(api_method, f"no answer ({cause})")
            raise NetworkError(cause) from None
        metrics.CALLS.labels(api_method, status).inc()
        if not (reply.startswith(b"{") and b'"ok"' in reply):  # a gateway's page, or a filter's
            words = f"HTTP {status}, not from the Bot API"
            _report(api_method, words)
            raise NetworkError(words)
        if status != HTTPStatus.OK:
            _report_refusal(api_method, status, reply)
        if status == HTTPStatus.UNAUTHORIZED:
            raise Unauthorized("401")
        return status, reply


@cache
def _trusted() -> ssl.SSLContext:
    """The system's certificate authorities and certifi's, since some systems have none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _report_refusal(api_method: str, status: int, reply: bytes) -> None:
    """Every call passes through here, so no caller can hide a refusal by ignoring it."""
    with suppress(ValueError):  # the library raises its own error for a reply that is not JSON
        words = str(orjson.loads(reply).get("description"))
        if "message is not modified" not in words:
            # Numbers are left out, so that "retry after 5" and "retry after 6" count as one kind.
            words = re.sub(r"\d+", "N", words)[:_MOST_QUOTED]
            _report(api_method, f"{status} {words}")


def _report(api_method: str, words: str) -> None:
    if api_method != "getMe":  # it is called only at start-up, which reports its own failure
        incidents.report(Incident.REFUSAL, f"{api_method}: {words}")
