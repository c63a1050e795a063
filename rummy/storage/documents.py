"""Versioned JSON documents.

A document holds every field under a declared key, defaults included, so neither a rename nor a
changed default can alter what was stored. Whatever is not understood is an error.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import Any, Generic, NoReturn, TypeVar

import orjson
from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

T = TypeVar("T")
Json = dict[str, Any]
Upgrade = Callable[[Json], Json]


class UnreadableDocument(ValueError):
    """The text names the cause, and never quotes a value, which could be a hand."""


def _undeclared(kind: type) -> NoReturn:
    raise TypeError(f"{kind.__name__} has no stored form")


_converter = Converter(detailed_validation=False)
_converter.register_structure_hook_factory(is_dataclass, _undeclared)
_converter.register_unstructure_hook_factory(is_dataclass, _undeclared)


def declare_value(kind: Any, write: Callable[[T], Any], read: Callable[[Any], T]) -> None:
    """Store a type as whatever JSON these two functions agree on."""
    _converter.register_unstructure_hook(kind, write)
    _converter.register_structure_hook(kind, lambda data, _: read(data))


def declare(kind: type[Any], same: str, /, **renamed: str | None) -> None:
    """Store a dataclass as an object. The types of its fields must have been declared.

    `same` lists the fields whose key is their name. The others give their key, or None if they are
    not stored. To rename a field, move it to `renamed` and keep its key.
    """
    keys = {name: name for name in same.split()} | renamed
    if odd := keys.keys() ^ {each.name for each in fields(kind)}:
        raise TypeError(f"{kind.__name__} and its stored form differ in {sorted(odd)}")
    overrides: Json = {name: override(rename=key, omit=not key) for name, key in keys.items()}
    expected = set(filter(None, keys.values()))
    structure = make_dict_structure_fn(kind, _converter, **overrides)

    def read(data: Json) -> Any:
        if data.keys() != expected:
            odd = sorted(data.keys() ^ expected)
            raise UnreadableDocument(f"unknown or missing keys in {kind.__name__}: {odd}")
        return structure(data, kind)

    declare_value(kind, make_dict_unstructure_fn(kind, _converter, **overrides), read)


class Format(Generic[T]):
    """One kind of document. `upgrades[n]` takes version n to n + 1, and the last gives today's.

    A document with no version is version 0. A released upgrade must never change.
    """

    def __init__(self, kind: type[T], *upgrades: Upgrade) -> None:
        self.kind, self.version, self._upgrades = kind, len(upgrades), upgrades

    def dumps(self, value: T) -> str:
        data = {"version": self.version, **_converter.unstructure(value, self.kind)}
        return orjson.dumps(data).decode()

    def loads(self, text: str) -> T:
        try:
            data = orjson.loads(text) or {}  # version 0 wrote null for a document with no fields
            if (version := data.pop("version", 0)) not in range(self.version + 1):
                raise UnreadableDocument(f"this release reads up to version {self.version}")
            for upgrade in self._upgrades[version:]:
                data = upgrade(data)
            return _converter.structure(data, self.kind)
        except UnreadableDocument:
            raise
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise UnreadableDocument(f"{type(error).__name__} in {self.kind.__name__}") from None


def defaults(**values: Any) -> Upgrade:
    """An upgrade that gives these values to the keys that a document lacks."""
    return lambda data: values | data
