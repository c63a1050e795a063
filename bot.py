"""The command line, and the only reader of settings.

Commands import what they need when they run, so that `solve` and worker processes start quickly.
"""

import asyncio
import json
import logging
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar

import typer

from handlers.operating.config import Config, OperatorError
from handlers.operating.logs import start_logging
from handlers.operating.settings import Settings, data_folder
from rummy import calculator_io
from rummy.calculator import ImpossibleHand, solve
from rummy.games import GAMES
from rummy.notation import UnreadableCard, parse_cards, parse_rank

if TYPE_CHECKING:
    from handlers.operating.database_checks import CheckResult
    from rummy.storage.database import Database

T = TypeVar("T")

cli = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they print local variables, the token among them
)
GameOption = Annotated[str, typer.Option(help=f"One of: {', '.join(GAMES)}.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
_WHO = "A Telegram id, or a name as a ranking shows it."


def _fail(line: object) -> NoReturn:
    typer.echo(line, err=True)
    raise typer.Exit(1)


@contextmanager
def _exit_on(*errors: type[Exception], prefix: str = "") -> Iterator[None]:
    """These errors are one line that says what to do, and need no traceback."""
    try:
        yield
    except errors as error:
        _fail(f"{prefix}{error}")


def _exit_on_sigterm() -> None:
    """Until the bot takes signals over, there is nothing to clean up."""
    signal.signal(signal.SIGTERM, lambda *_: os._exit(0))


def _settings() -> Settings:
    with _exit_on(OperatorError):
        return Settings.read()


def _configure(log_level: int = logging.INFO) -> Config:
    """Check every setting, and start a log that hides their secrets."""
    with _exit_on(OperatorError):
        config = Settings.read().config()
    start_logging([config.token, config.webhook_secret], log_level)
    return config


def _run(work: Coroutine[Any, Any, T]) -> T:
    with _exit_on(OperatorError):
        return asyncio.run(work)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"rummy-bot {metadata.version('rummy-bot')}")
        raise typer.Exit


@cli.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Rummy inside Telegram, in Persian and English."""


@cli.command()
def run() -> None:
    """Run the bot, migrating the database first."""
    config = _configure()
    _exit_on_sigterm()
    from handlers.operating.serving import serve

    _run(serve(config))


@cli.command()
def sandbox(
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8765,
    no_bot: Annotated[bool, typer.Option("--no-bot", help="Serve the stand-in alone.")] = False,
) -> None:
    """Run the bot against a local stand-in for Telegram, with a chat page. Needs no token."""
    _exit_on_sigterm()
    import sandbox as stand_in
    from handlers.operating.serving import serve

    folder = data_folder()
    telegram = stand_in.demo(folder / ("rehearsal.json" if no_bot else "sandbox.json"))

    async def serve_both() -> None:
        async with AsyncExitStack() as stack:
            try:
                url = await stack.enter_async_context(stand_in.serve(telegram, port))
            except OSError:
                raise OperatorError(f"Port {port} is busy. Choose another with --port.") from None
            if no_bot:
                typer.echo(f"The stand-in is at {url}. Ctrl-C stops it. Give the bot these:")
                typer.echo(f"export RUMMY_TOKEN={telegram.token} RUMMY_API_URL={url}")
                await asyncio.Event().wait()
            config = Config(telegram.token, f"sqlite:///{folder / 'sandbox.db'}", url)
            await serve(config, lambda: typer.echo(f"Open {url} to play. Ctrl-C stops it."))

    start_logging([], logging.WARNING)
    _run(serve_both())


def _typed_lines() -> Iterator[str]:
    with _exit_on(OSError, calculator_io.EndlessLine, prefix="Cannot read standard input: "):
        yield from calculator_io.typed_lines()


@cli.command("solve")
def solve_hands(
    cards: Annotated[list[str] | None, typer.Argument(help="Like 10♥, TH or joker.")] = None,
    game: GameOption = "rummy",
    wild: Annotated[str | None, typer.Option(help="The wild rank, in Indian rummy.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Find the best arrangement. With no cards, read one hand a line from standard input."""
    with _exit_on(UnreadableCard, prefix="--wild: "):
        rank = parse_rank(wild) if wild else None
    failed = solved = False
    for number, line in enumerate([" ".join(cards)] if cards else _typed_lines(), 1):
        try:
            if (hand := parse_cards(line)) or cards:
                solution = solve(hand, game.lower(), rank)
                data = calculator_io.as_json(solution)
                typer.echo(json.dumps(data) if as_json else calculator_io.as_text(solution))
                solved = True
        except (UnreadableCard, ImpossibleHand) as problem:
            typer.echo(problem if cards else f"Line {number}: {problem}", err=True)
            failed = True
    if not (failed or solved):
        _fail("No cards were given. Name them as arguments, or one hand a line on standard input.")
    raise typer.Exit(failed)


@cli.command()
def arena(
    players: Annotated[list[str], typer.Argument(help="A built-in player, or file.py:Class.")],
    game: GameOption = "rummy",
    matches: Annotated[int, typer.Option(min=1)] = 100,
    seed: int = 0,
    rounds: Annotated[int | None, typer.Option(min=1, help="Default: the full match.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Default: every core.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Play seeded matches between computer players, each deal from every seat."""
    from rich.console import Console
    from rich.progress import Progress

    from rummy.players.arena import ArenaError, compete

    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    with _exit_on(ArenaError), bar:
        task = bar.add_task("Playing", total=matches)
        report = compete(
            players,
            game=game.lower(),
            matches=matches,
            seed=seed,
            rounds=rounds,
            workers=workers,
            progress=lambda done: bar.update(task, completed=done),
        )
    if as_json:
        typer.echo(json.dumps(report.as_json()))
    else:
        Console().print(report.table())


@cli.command()
def replay(file: Path) -> None:
    """Check a match record: the hash, the deals, every move and the scores."""
    from rummy.record import MAX_BYTES, RecordError, check

    with _exit_on(OSError, prefix="Cannot read the record: "), file.open("rb") as opened:
        data = opened.read(MAX_BYTES + 1)
    with _exit_on(RecordError):
        typer.echo(check(data).summary())


def _check(settings: Settings) -> list["CheckResult"]:
    from handlers.operating.doctor import check_everything

    start_logging([settings.token])
    return _run(check_everything(settings))


def _check_live() -> NoReturn:
    from handlers.operating.live_run import run_live_check

    passed = _run(run_live_check(_configure(logging.WARNING), typer.echo))
    raise typer.Exit(not passed)


@cli.command()
def doctor(
    live: Annotated[bool, typer.Option("--live", help="Try Telegram from your phone.")] = False,
) -> None:
    """Check Telegram, the database and the bot's recent calls, and say how to mend each fault."""
    if live:
        _check_live()
    results = _check(_settings())
    typer.echo("\n".join(map(str, results)))
    raise typer.Exit(not all(each.ok for each in results))


@cli.command()
def report() -> None:
    """Print what a developer needs for a bug report, with no secret, name or id."""
    from handlers.operating.report import versions, write_report

    typer.echo(versions())  # first, since `.env` may be unreadable
    settings = _settings()
    typer.echo(_run(write_report(_check(settings), settings.database, settings.given)))


def _operate(work: Callable[["Database"], Awaitable[T]]) -> T:
    """Work on the database, whether or not the bot is running."""
    from rummy.storage.database import Unavailable, open_as_it_is

    address = _settings().database

    async def opened() -> T:
        async with open_as_it_is(address) as db:
            return await work(db)

    with _exit_on(Unavailable, prefix="Cannot use the database: "):
        return _run(opened())


@cli.command()
def stats(as_json: JsonOption = False) -> None:
    """Count active people and groups, matches by game, missed turns and the database's size."""
    from rich.console import Console

    from handlers.operating import usage

    measured = _operate(lambda db: db.run(usage.measure, durable=False))
    if as_json:
        typer.echo(json.dumps(measured))
    else:
        Console(highlight=False).print(usage.as_table(measured))


@cli.command()
def block(who: Annotated[list[str] | None, typer.Argument(help=_WHO)] = None) -> None:
    """Keep someone out of rankings and /find. With no one named, list those who are blocked."""
    from handlers.operating import moderation

    typer.echo(_operate(partial(moderation.block, " ".join(who or ()))))


@cli.command()
def unblock(who: Annotated[list[str], typer.Argument(help=_WHO)]) -> None:
    """Undo a block."""
    from handlers.operating import moderation

    typer.echo(_operate(partial(moderation.unblock, " ".join(who))))


@cli.command()
def notice(
    text: Annotated[list[str] | None, typer.Argument(help="With none, print the notice.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Take it down.")] = False,
) -> None:
    """Show one line on set-up screens and lobbies, until it is cleared."""
    from handlers.operating import moderation

    line = "" if clear else " ".join(text) if text else None
    typer.echo(_operate(partial(moderation.announce, line)))


@cli.command()
def delete_webhook() -> None:
    """Switch from a webhook to long polling. Stop the webhook's workers first."""
    from handlers.operating import switching

    typer.echo(_run(switching.delete_webhook(_configure())))


@cli.command()
def change_bot(
    end_cups: Annotated[bool, typer.Option("--end-cups", help="Call off cups under way.")] = False,
) -> None:
    """Move the games to the bot that RUMMY_TOKEN now names. Stop the old one first."""
    from handlers.operating import switching

    typer.echo(_operate(partial(switching.change_bot, _configure(), end_cups=end_cups)))


@cli.command()
def backup(file: Path) -> None:
    """Check the SQLite database and copy it to a new file, even while the bot runs."""
    from rummy.storage import copying
    from rummy.storage.database import Unavailable

    with _exit_on(Unavailable, prefix="No backup was made: "):
        copying.backup(_settings().database, file)
    typer.echo(f"Saved {file}.")


@cli.command()
def move_database(
    url: Annotated[str, typer.Argument(help="An empty PostgreSQL database.")],
) -> None:
    """Copy the SQLite database into PostgreSQL, whole. Stop the bot first."""
    from rummy.storage import copying
    from rummy.storage.database import Unavailable

    with _exit_on(Unavailable, prefix="Nothing was moved: "):
        counts = asyncio.run(copying.move_to_postgres(_settings().database, url))
    typer.echo(
        f"Copied {sum(counts.values())} rows, with {counts['tables']} tables of players. "
        "Now set RUMMY_DATABASE_URL to the new address. The SQLite file is as it was. "
        "Delete it and its daily backups soon, since /forgetme no longer reaches them."
    )


def main() -> None:
    if sys.platform == "win32":  # psycopg refuses Windows's default event loop
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    cli(prog_name="rummy-bot")


if __name__ == "__main__":
    main()
