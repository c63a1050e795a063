"""Validating settings. An error never quotes a value that may be a secret."""

import hmac
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic import Field, TypeAdapter, ValidationError

from handlers.operating.config import OperatorError

_MOST_DAYS = 100_000
_Days = Annotated[int, Field(ge=1, le=_MOST_DAYS)]


def token(text: str) -> str:
    if not text:
        raise OperatorError(
            "RUMMY_TOKEN is not set. In Telegram, send /newbot to @BotFather and set it to "
            "the token that you get; or try `rummy-bot sandbox`, which needs none."
        )
    if not re.fullmatch(r"[0-9]+:[\w-]+", text, re.ASCII):
        raise OperatorError("RUMMY_TOKEN should look like 123456:ABC-DEF. Copy it from @BotFather.")
    return text


def database_url(url: str) -> str:
    if (found := re.fullmatch(r"sqlite[+\w]*://(/[^?]*)?(?:\?(.*))?", url)) and _is_in_memory(
        unquote(found[1] or "")[1:], dict(parse_qsl(found[2] or ""))
    ):
        raise OperatorError("RUMMY_DATABASE_URL names no file, so a stop would lose every game.")
    return url


def no_database_by_mistake(url: str, doubt: str | None) -> None:
    """Refuse to start a new SQLite file when the settings suggest that another was meant."""
    file = Path(url.removeprefix("sqlite:///").partition("?")[0])
    if doubt and url.startswith("sqlite:///") and not file.exists():
        raise OperatorError(
            f"{doubt}, so games would go to a new SQLite file, which a host may wipe. Set "
            f"RUMMY_DATABASE_URL to your database's address or, to use that file, to {url}"
        )


def _is_in_memory(name: str, options: dict[str, str]) -> bool:
    """Whether SQLite would keep this database in memory, by its name or its URI options."""
    nameless = name.removeprefix("file:") in ("", "//", ":memory:")
    return nameless or options.get("mode") == "memory" or options.get("vfs") == "memdb"


def web_url(name: str, url: str) -> str:
    if not _is_url(url, ("https", "http")):
        raise OperatorError(f"{name} should look like https://host.")
    return url


def proxy_url(name: str, url: str) -> str:
    if not (_is_url(url, ("http", "socks5", "socks5h", "socks4")) and urlsplit(url).port):
        raise OperatorError(f"{name} should look like http://host:port or socks5://host:port.")
    return urlsplit(url).geturl()  # with its scheme in lower case


def webhook_secret(text: str, token: str) -> str:
    """The default secret is derived from the token, so that all workers have the same one."""
    if not re.fullmatch(r"[\w-]{0,256}", text, re.ASCII):
        raise OperatorError("RUMMY_WEBHOOK_SECRET may hold up to 256 of A-Z, a-z, 0-9, _ and -.")
    return text or hmac.digest(token.encode(), b"webhook", "sha256").hex()


def ephemeral(text: str) -> bool:
    try:
        return TypeAdapter(bool).validate_python(text)
    except ValidationError:
        raise OperatorError("RUMMY_EPHEMERAL should be true or false.") from None


def keep_days(text: str) -> int | None:
    try:
        return TypeAdapter(_Days).validate_python(text) if text else None
    except ValidationError:
        raise OperatorError(
            f"RUMMY_KEEP_DAYS should be a whole number from 1 to {_MOST_DAYS}."
        ) from None


def owner(text: str) -> int | None:
    if text and not (re.fullmatch(r"\d{1,16}", text) and int(text)):
        raise OperatorError(
            "RUMMY_OWNER should be a person's Telegram id, which is a number and not a @username. "
            "To see yours, unset it, run the bot, and send it: /start id"
        )
    return int(text) if text else None


def address(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or int(port) > 65535 or not _is_name(host):
        raise OperatorError("RUMMY_LISTEN should look like 8080 or 0.0.0.0:8080.")
    return host.strip("[]") or "127.0.0.1", int(port)


def public_address(port: str) -> tuple[str, int]:
    if not re.fullmatch("[0-9]{1,5}", port) or int(port) > 65535:
        raise OperatorError("PORT should be a number such as 8080. RUMMY_LISTEN overrides it.")
    return "0.0.0.0", int(port)


def _is_url(url: str, schemes: tuple[str, ...]) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        host = parts.hostname or ""
        return parts.scheme in schemes and parts.port != 0 and bool(host) and _is_name(host)
    return False


def _is_name(host: str) -> bool:
    with suppress(UnicodeError):
        return re.fullmatch(rb"[\w.:%\[\]-]*", host.encode("idna")) is not None
    return False
