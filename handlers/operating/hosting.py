"""What a host means by variables that are not the bot's own, such as DATABASE_URL and HTTPS_PROXY.

`variables` is the environment laid over `.env`, with names in upper case and empty values kept.
"""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from difflib import get_close_matches
from ipaddress import ip_address
from urllib.parse import urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

_DATABASE = "RUMMY_DATABASE_URL"
_DATABASE_NAMES = re.compile(r"(DATABASE|DB|POSTGRES(QL)?)_UR[LI]|RUMMY.*(DATABASE|DB|POSTGRES).*")


def database_doubt(variables: Mapping[str, str], incomplete: Collection[str] = ()) -> str | None:
    """Why the operator seems to mean a database other than the one that the bot would use.

    `incomplete` names the variables that were built from one that is not set.
    """
    if _DATABASE in incomplete:
        return f"{_DATABASE} uses a variable that is not set"
    if variables.get(_DATABASE, "").strip():
        return None
    for name, value in sorted(variables.items()):
        if name != _DATABASE and _is_meant_for_the_database(name, value):
            return f"{name} is set, but the bot reads only {_DATABASE}"
    return f"{_DATABASE} is empty" if _DATABASE in variables else None


def _is_meant_for_the_database(name: str, value: str) -> bool:
    if _DATABASE_NAMES.fullmatch(name) or get_close_matches(name, [_DATABASE], cutoff=0.85):
        return True
    return name.startswith("RUMMY") and bool(re.match(r"(postgres(ql)?|sqlite)://", value))


def proxy_variable(api_url: str, variables: Mapping[str, str]) -> str | None:
    """Which of the usual proxy variables applies to this address, if any does."""
    url = urlsplit(api_url)
    host = url.hostname or ""
    exempt = {"no": variables.get("NO_PROXY", "").strip()}
    if _is_loopback(host) or proxy_bypass_environment(url.netloc.rpartition("@")[2], exempt):
        return None
    names = f"{url.scheme.upper()}_PROXY", "ALL_PROXY"
    return next((name for name in names if variables.get(name, "").strip()), None)


def as_proxy_url(text: str) -> str:
    """Other programs let these variables leave out the scheme, its version or the port."""
    scheme, _, rest = text.strip().rstrip("/").rpartition("://")
    scheme = {"": "http", "socks": "socks5"}.get(scheme.lower(), scheme.lower())
    port = "" if re.search(r":\d+$", rest) else ":80" if scheme == "http" else ":1080"
    return f"{scheme}://{rest}{port}"


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost" or host.endswith(".localhost")
