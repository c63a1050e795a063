"""Dataclasses to plain JSON values and back. Cards are written by their codes."""

from typing import Any, TypeVar

import cattrs

from rummy.cards import BY_CODE, CARDS, Card

T = TypeVar("T")

_CODES = [card.code for card in CARDS]

_converter = cattrs.Converter(omit_if_default=True, detailed_validation=False)
_converter.register_unstructure_hook(Card, _CODES.__getitem__)
_converter.register_structure_hook(Card, lambda code, _: BY_CODE[code])


def dump(value: object) -> Any:
    """Fields at their defaults are left out, so a stored default must never change."""
    return _converter.unstructure(value)


def load(data: Any, kind: type[T]) -> T:
    return _converter.structure(data, kind)
