"""Registering handlers, and finding the one that a command, a press or a link asks for.

A handler's annotations say what its arguments must be. A client can send any data at all, so
whatever does not fit them is refused here, before the handler runs.
"""

from bisect import insort
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, is_dataclass
from enum import StrEnum
from inspect import signature
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from handlers.commands.errors import RequestRefusal
from handlers.commands.request import Request, Response
from handlers.i18n.languages import on_latin_keys
from handlers.telegram.incoming import Incoming
from rummy.tables.errors import Refusal, Refused

Handler = Callable[[Request], Response]
Where = Literal["private", "group", "anywhere"]
Section = Literal["playing", "learning", "account"]
"""A heading in the private chat's /help."""
F = TypeVar("F", bound=Callable[..., Response])

_MAX_DIGITS = 16


@dataclass(frozen=True)
class Route:
    function: Callable[..., Response]
    where: Where
    kinds: list[Any]
    idempotent: bool
    """The handler itself refuses a repeat, so no key needs to be stored for the update."""


@dataclass(frozen=True, order=True)
class Listing:
    order: int
    name: str
    where: Where
    section: Section | None
    ephemeral: bool
    in_menu: Where | None


_LISTINGS: list[Listing] = []
_READ_ONLY: set[str] = set()
COMMANDS: dict[str, Route] = {}
PRESSES: dict[str, Route] = {}
INLINE_PRESSES: dict[str, Route] = {}
LINKS: dict[str, Route] = {}


def _registrar(
    routes: dict[str, Route], name: str, where: Where, idempotent: bool = False
) -> Callable[[F], F]:
    def register(function: F) -> F:
        assert name not in routes
        _, *parameters = signature(function).parameters.values()
        routes[name] = Route(function, where, [each.annotation for each in parameters], idempotent)
        return function

    return register


def command(
    name: str,
    where: Where = "anywhere",
    *,
    order: int | None = None,
    section: Section | None = "playing",
    listed_in: Where | None = None,
    in_menu: Where | None = "anywhere",
    ephemeral: bool = False,
    read_only: bool = False,
) -> Callable[[F], F]:
    """The handler may take one argument: the text after the command.

    An `order` puts the command in the menu, with the message `command-NAME`, and in /help, with
    `help-private-NAME` and `help-group-NAME`. It is listed wherever it works, unless `listed_in`
    narrows that. With no `section` it is left out of /help; `in_menu` narrows the menu alone.

    In a group, no one else sees an `ephemeral` command or the reply to it, and it arrives even
    without the bot's name. Telegram learns that from the group's menu, so it must be there.

    A `read_only` command only answers, so it runs again when its message is edited.
    """
    if order is not None:
        insort(_LISTINGS, Listing(order, name, listed_in or where, section, ephemeral, in_menu))
    if read_only:
        _READ_ONLY.add(name)
    return _registrar(COMMANDS, name, where)


def listings(where: Where) -> list[Listing]:
    return [each for each in _LISTINGS if each.where in (where, "anywhere")]


def menu(where: Where) -> list[Listing]:
    return [each for each in listings(where) if each.in_menu in (where, "anywhere")]


def press(action: str, where: Where = "anywhere", *, idempotent: bool = False) -> Callable[[F], F]:
    """An `idempotent` press is safe to repeat. Any other stores a key, so that it acts once."""
    return _registrar(PRESSES, action, where, idempotent)


def inline_press(action: str) -> Callable[[F], F]:
    """A press on an inline message has no chat to reply in, so it reaches only these handlers."""
    return _registrar(INLINE_PRESSES, action, "anywhere")


def link(action: str) -> Callable[[F], F]:
    return _registrar(LINKS, action, "private")


def is_command(text: str) -> bool:
    return text.startswith("/") and on_latin_keys(text.partition(" ")[0][1:]) in COMMANDS


def is_idempotent(incoming: Incoming) -> bool:
    route = PRESSES.get(incoming.text.partition(":")[0])
    return bool(incoming.query and route and route.idempotent)


def dispatch(request: Request) -> Response:
    """Handle a press, or a text for which `is_command` holds."""
    incoming = request.incoming
    if incoming.query:
        action, *given = incoming.text.split(":")
        routes = INLINE_PRESSES if incoming.inline_message else PRESSES
        return _invoke(request, routes.get(action), given, Refusal.MALFORMED)
    name, _, rest = incoming.text.partition(" ")
    if name == "/start" and rest and not (incoming.in_group or incoming.edited):
        action, *given = rest.split("_")
        return _invoke(request, LINKS.get(action), given, RequestRefusal.BAD_LINK)
    return run_command(request, on_latin_keys(name[1:]), rest)


def run_command(request: Request, name: str, text: str = "") -> Response:
    if request.incoming.edited and name not in _READ_ONLY:
        return None
    route = COMMANDS[name]
    return _invoke(request, route, [text][: len(route.kinds)], Refusal.MALFORMED)


def _invoke(
    request: Request, route: Route | None, given: list[str], otherwise: StrEnum
) -> Response:
    if route is None:
        raise Refused(otherwise)
    texts = iter(given)
    arguments = [_read(texts, kind) for kind in route.kinds]
    if None in arguments or list(texts):
        raise Refused(otherwise)
    if route.where == ("private" if request.incoming.in_group else "group"):
        raise Refused(RequestRefusal(f"only-{route.where}"))
    return route.function(request, *arguments)


def _read(texts: Iterator[str], kind: Any) -> object:
    """The next argument, or None if it is missing or wrong. A dataclass takes one per field."""
    if isinstance(kind, type) and is_dataclass(kind):
        values = [_read(texts, each.type) for each in fields(kind)]
        return None if None in values else kind(*values)
    if (text := next(texts, None)) is None or kind is str:
        return text
    if kind is bool:
        return {"0": False, "1": True}.get(text)
    if kind is int:
        return int(text) if text.isascii() and text.isdigit() and len(text) <= _MAX_DIGITS else None
    allowed = get_args(kind)[1] if get_origin(kind) is Annotated else get_args(kind)
    return text if text in allowed else None
