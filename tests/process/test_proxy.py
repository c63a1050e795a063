"""Proxies and certificates, through small servers that lead only to the sandbox."""

import asyncio
import shutil
import ssl
import subprocess
from base64 import b64encode
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import certifi
import pytest

from handlers.operating.config import Config, OperatorError
from handlers.operating.serving import connect_to_telegram
from handlers.telegram import transport
from tests.process.playing import start_match


async def _http(reader, writer):
    head = await reader.readuntil(b"\r\n\r\n")
    if b64encode(b"ana:p@ss") not in head:
        writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
        return None
    writer.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
    return head.split()[1].partition(b":")[0]


async def _socks5(reader, writer):
    async def counted():
        return await reader.readexactly((await reader.readexactly(1))[0])

    await reader.readexactly(1)
    await counted()
    writer.write(b"\x05\x02")  # a name and a password, please
    await reader.readexactly(1)
    known = (await counted(), await counted()) == (b"ana", b"p@ss")
    writer.write(b"\x01\x00" if known else b"\x01\x01")
    if not known:
        return None
    assert await reader.readexactly(4) == b"\x05\x01\x00\x03"  # connect, by name
    host = await counted()
    await reader.readexactly(2)
    writer.write(b"\x05\x00\x00\x01" + bytes(6))
    return host


async def _pipe(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@asynccontextmanager
async def proxy(scheme, api_url):
    """Yields its port, and the hosts that it was asked for."""
    asked = []

    async def serve(reader, writer):
        if host := await (_http if scheme == "http" else _socks5)(reader, writer):
            asked.append(host)
            back, onward = await asyncio.open_connection("127.0.0.1", urlsplit(api_url).port)
            await asyncio.gather(_pipe(reader, onward), _pipe(back, writer))
        writer.close()

    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    yield server.sockets[0].getsockname()[1], asked
    server.close()


@pytest.mark.parametrize("scheme", ["http", "SOCKS5H"])
async def test_a_hand_is_dealt_through_a_proxy_that_resolves_the_name(tg, bot, scheme):
    direct = bot.settings["api_url"]
    async with proxy(scheme, direct) as (port, asked):
        # Nothing listens on port 1, so no call can go round the proxy.
        await bot.start(
            api_url="http://localhost:1", proxy=f"{scheme}://ana:p%40ss@127.0.0.1:{port}"
        )
        assert (await start_match(tg.person("Ana"))).photo
        assert await bot.stop() == 0
    assert set(asked) == {b"localhost"}


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_wrong_proxy_password_gives_a_one_line_error_without_the_password(tg, bot, scheme):
    async with proxy(scheme, bot.settings["api_url"]) as (port, _):
        config = Config(
            tg.token, "", "http://localhost:1", f"{scheme}://ana:hunter2@127.0.0.1:{port}"
        )
        with pytest.raises(OperatorError, match="RUMMY_PROXY") as refusal:
            async with connect_to_telegram(config):
                pass
    assert "hunter2" not in str(refusal.value)


@pytest.fixture
def certificate(tmp_path):
    """A file with a self-signed certificate for 127.0.0.1, and its key."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout both.pem -out both.pem"
    )
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    yield str(tmp_path / "both.pem")
    transport._trusted.cache_clear()


@pytest.mark.parametrize("store", ["bundled", "system"])
async def test_either_store_can_vouch_for_telegram(tg, bot, certificate, monkeypatch, store):
    async def forward(reader, writer):
        port = urlsplit(bot.settings["api_url"]).port
        back, onward = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(_pipe(reader, onward), _pipe(back, writer))

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate)
    server = await asyncio.start_server(forward, "127.0.0.1", 0, ssl=context)
    config = Config(tg.token, "", f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}")
    with pytest.raises(OperatorError, match=r"certificate is not trusted.*SSL_CERT_FILE"):
        async with connect_to_telegram(config):
            pass
    transport._trusted.cache_clear()
    if store == "bundled":
        monkeypatch.setattr(certifi, "where", lambda: certificate)
    else:
        monkeypatch.setenv("SSL_CERT_FILE", certificate)
    async with connect_to_telegram(config) as api:
        assert api.bot.username == tg.username
    server.close()
