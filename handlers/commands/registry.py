"""Registering handlers, and finding the one that a command, a press or a link asks for.

A handler's annotations say what its arguments must be. A client can send any data at all, so
whatever does not fit them is refused here, before the handler runs.
"""

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from inspect import signature
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from handlers.commands.errors import RequestRefusal
from handlers.commands.request import Request, Response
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
    required: int
    """Later arguments have defaults, for buttons that were sent before they existed."""


@dataclass(frozen=True, order=True)
class MenuEntry:
    order: int
    name: str
    where: Where
    section: Section | None
    ephemeral: bool


_MENU: list[MenuEntry] = []
COMMANDS: dict[str, Route] = {}
PRESSES: dict[str, Route] = {}
LINKS: dict[str, Route] = {}


def _registrar(routes: dict[str, Route], name: str, where: Where) -> Callable[[F], F]:
    def register(function: F) -> F:
        assert name not in routes
        _, *parameters = signature(function).parameters.values()
        required = sum(each.default is each.empty for each in parameters)
        routes[name] = Route(function, where, [each.annotation for each in parameters], required)
        return function

    return register


def command(
    name: str,
    where: Where = "anywhere",
    *,
    order: int | None = None,
    section: Section | None = "playing",
    listed_in: Where | None = None,
    ephemeral: bool = False,
) -> Callable[[F], F]:
    """The handler may take one argument: the text after the command.

    An `order` puts the command in the menu, with the message `command-NAME`, and in /help, with
    `help-private-NAME` and `help-group-NAME`. It is listed wherever it works, unless `listed_in`
    narrows that. With no `section` it is left out of /help.

    In a group, no one else sees an `ephemeral` command or the reply to it, and it arrives even
    without the bot's name.
    """
    if order is not None:
        insort(_MENU, MenuEntry(order, name, listed_in or where, section, ephemeral))
    return _registrar(COMMANDS, name, where)


def menu(where: Where) -> list[MenuEntry]:
    return [entry for entry in _MENU if entry.where in (where, "anywhere")]


def press(action: str, where: Where = "anywhere") -> Callable[[F], F]:
    return _registrar(PRESSES, action, where)


def link(action: str) -> Callable[[F], F]:
    return _registrar(LINKS, action, "private")


def is_command(text: str) -> bool:
    return text.partition(" ")[0][1:] in COMMANDS


def dispatch(request: Request) -> Response:
    incoming = request.incoming
    if incoming.query:
        action, *given = incoming.text.split(":")
        return _call(request, PRESSES.get(action), given, Refusal.MALFORMED)
    name, _, rest = incoming.text.partition(" ")
    if name == "/start" and rest and not incoming.in_group:
        action, *given = rest.split("_")
        return _call(request, LINKS.get(action), given, RequestRefusal.BAD_LINK)
    route = COMMANDS.get(name[1:]) if name.startswith("/") else None
    return _call(
        request, route, [rest][: len(route.kinds)] if route else [], RequestRefusal.NOT_UNDERSTOOD
    )


def _call(request: Request, route: Route | None, given: list[str], otherwise: StrEnum) -> Response:
    if route is None or not route.required <= len(given) <= len(route.kinds):
        raise Refused(otherwise)
    arguments = [_read(text, kind) for text, kind in zip(given, route.kinds, strict=False)]
    if None in arguments:
        raise Refused(otherwise)
    if route.where == ("private" if request.incoming.in_group else "group"):
        raise Refused(RequestRefusal(f"only-{route.where}"))
    return route.function(request, *arguments)


def _read(text: str, kind: Any) -> object:
    if kind is str:
        return text
    if kind is bool:
        return {"0": False, "1": True}.get(text)
    if kind is int:
        return int(text) if text.isascii() and text.isdigit() and len(text) <= _MAX_DIGITS else None
    allowed = get_args(kind)[1] if get_origin(kind) is Annotated else get_args(kind)
    return text if text in allowed else None
