"""Registering handlers, and finding the one that a command, a press or a link asks for.

A handler's annotations say what its arguments must be. A client can send any data at all, so
whatever does not fit them is refused here, before the handler runs.
"""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import signature
from typing import Any, Literal, TypeVar, get_args

from handlers.commands.request import Request, Response
from rummy.tables.table import Refused

Handler = Callable[[Request], Response]
Where = Literal["private", "group", "anywhere"]
F = TypeVar("F", bound=Callable[..., Response])

_MAX_DIGITS = 16


@dataclass(frozen=True)
class Route:
    function: Callable[..., Response]
    where: Where
    kinds: list[Any]


COMMANDS: dict[str, Route] = {}
PRESSES: dict[str, Route] = {}
LINKS: dict[str, Route] = {}


def _registrar(routes: dict[str, Route], name: str, where: Where) -> Callable[[F], F]:
    def register(function: F) -> F:
        assert name not in routes
        parameters = signature(function).parameters.values()
        kinds = [each.annotation for each in parameters if each.default is each.empty]
        routes[name] = Route(function, where, kinds[1:])
        return function

    return register


def command(name: str, where: Where = "anywhere") -> Callable[[F], F]:
    """The handler may take one argument: the text after the command."""
    return _registrar(COMMANDS, name, where)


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
        return _call(request, PRESSES.get(action), given, "malformed")
    name, _, rest = incoming.text.partition(" ")
    if name == "/start" and rest and not incoming.in_group:
        action, *given = rest.split("_")
        return _call(request, LINKS.get(action), given, "bad-link")
    route = COMMANDS.get(name[1:]) if name.startswith("/") else None
    return _call(request, route, [rest][: len(route.kinds)] if route else [], "not-understood")


def _call(request: Request, route: Route | None, given: list[str], otherwise: str) -> Response:
    if route is None or len(given) != len(route.kinds):
        raise Refused(otherwise)
    arguments = [_read(text, kind) for text, kind in zip(given, route.kinds, strict=True)]
    if None in arguments:
        raise Refused(otherwise)
    if route.where == ("private" if request.incoming.in_group else "group"):
        raise Refused(f"only-{route.where}")
    return route.function(request, *arguments)


def _read(text: str, kind: Any) -> object:
    if kind is str:
        return text
    if kind is bool:
        return {"0": False, "1": True}.get(text)
    if kind is int:
        return int(text) if text.isascii() and text.isdigit() and len(text) <= _MAX_DIGITS else None
    return text if text in get_args(kind) else None
