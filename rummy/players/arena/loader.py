"""Finding an arena's players by name: built in, or `path/file.py:Class`."""

import sys
from collections.abc import Callable
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import cast

from rummy.players import ROSTERS
from rummy.players.roster import Player


class ArenaError(ValueError):
    """The arena cannot go on. The message is one line, for whoever started it."""


def one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")[:200]


def load_player(name: str, game: str) -> Player:
    """A new player of this name."""
    if name in (built_in := ROSTERS[game].names):
        return ROSTERS[game].player(name)
    path, _, class_name = name.rpartition(":")
    if not path.endswith(".py") or not class_name:
        raise ArenaError(
            f"There is no player {name!r}. Choose from: {', '.join(built_in)}, "
            "or give path/file.py:Class."
        )
    if not callable(make := _run(Path(path).absolute())(class_name)):
        raise ArenaError(f"{path} has no class {class_name!r}.")
    try:
        player = make()
    except (Exception, SystemExit) as error:
        raise ArenaError(f"{name} could not be created: {one_line(error)}") from error
    if not callable(getattr(player, "move", None)):
        raise ArenaError(f"{name} has no method move(view, rng).")
    return cast(Player, player)


@cache
def _run(path: Path) -> Callable[[str], object]:
    """Run the file once, and return a look-up of its names."""
    spec = spec_from_file_location(f"arena_player_{len(sys.modules)}", path)
    if not (path.is_file() and spec and spec.loader):
        raise ArenaError(f"There is no file {path}.")
    module = sys.modules[spec.name] = module_from_spec(spec)  # dataclasses look their module up
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise ArenaError(f"{path} could not be loaded: {one_line(error)}") from error
    return vars(module).get
