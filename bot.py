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
from platformdirs import user_data_path
from pydantic import BaseModel, Field, PrivateAttr, ValidationError

from handlers.operating import checks, env_file, hosting
from handlers.operating.config import Config, StartupError
from handlers.operating.logs import start_logging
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


class Settings(BaseModel):
    """Described in docs/running.md."""

    _variables: env_file.Variables = PrivateAttr(env_file.Variables({}, set()))

    token: str = ""
    database_url: str = ""
    api_url: str = "https://api.telegram.org"
    proxy: str | None = None
    webhook_url: str | None = None
    webhook_secret: str = ""
    listen: str = ""
    ephemeral: bool = True
    keep_days: Annotated[int, Field(ge=1, le=100_000)] | None = None
    owner: str = ""

    @staticmethod
    def read() -> "Settings":
        with _exit_on(StartupError):
            variables = env_file.under_environment(Path(".env"))
        try:
            settings = Settings.model_validate(variables.settings())
        except ValidationError as error:
            problem = error.errors()[0]
            _fail(f"RUMMY_{str(problem['loc'][0]).upper()}: {problem['msg']}.")
        settings._variables = variables
        return settings

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite:///{user_data_path('rummy-bot') / 'rummy.db'}"

    def config(self) -> Config:
        token = checks.token(self.token)
        api_url = checks.web_url("RUMMY_API_URL", self.api_url)
        checks.no_database_by_mistake(self.database, hosting.database_doubt(*self._variables))
        proxy_setting, proxy = self._proxy()
        port = "" if self.listen else self._variables.values.get("PORT", "").strip()
        return Config(
            token=token,
            database_url=checks.database_url(self.database),
            api_url=api_url,
            proxy=proxy and checks.proxy_url(proxy_setting, proxy),
            proxy_setting=proxy_setting,
            webhook_url=self.webhook_url and checks.web_url("RUMMY_WEBHOOK_URL", self.webhook_url),
            webhook_secret=checks.webhook_secret(self.webhook_secret, token),
            listen=checks.public_address(port) if port else self._own_address(),
            public_port=bool(port),
            ephemeral=self.ephemeral,
            keep_days=self.keep_days,
            owner=checks.owner(self.owner),
        )

    def _proxy(self) -> tuple[str, str | None]:
        """The variable that names the proxy, and the proxy's address."""
        variables = self._variables.values
        if not self.proxy and (name := hosting.proxy_variable(self.api_url, variables)):
            return name, hosting.as_proxy_url(variables[name])
        return "RUMMY_PROXY", self.proxy

    def _own_address(self) -> tuple[str, int] | None:
        return checks.address(self.listen or "8080") if self.listen or self.webhook_url else None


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


def _serve(work: Coroutine[Any, Any, None]) -> None:
    with _exit_on(StartupError):
        asyncio.run(work)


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
    with _exit_on(StartupError):
        config = Settings.read().config()
    _exit_on_sigterm()
    from handlers.operating.serving import serve

    start_logging([config.token, config.webhook_secret])
    _serve(serve(config))


@cli.command()
def sandbox(port: Annotated[int, typer.Option(min=0, max=65535)] = 8765) -> None:
    """Run the bot against a local stand-in for Telegram, with a chat page. Needs no token."""
    _exit_on_sigterm()
    import sandbox as stand_in
    from handlers.operating.serving import serve

    folder = user_data_path("rummy-bot")
    telegram = stand_in.demo(folder / "sandbox.json")

    async def serve_both() -> None:
        async with AsyncExitStack() as stack:
            try:
                url = await stack.enter_async_context(stand_in.serve(telegram, port))
            except OSError:
                raise StartupError(f"Port {port} is busy. Choose another with --port.") from None
            config = Config(telegram.token, f"sqlite:///{folder / 'sandbox.db'}", url)
            await serve(config, lambda: typer.echo(f"Open {url} to play. Ctrl-C stops it."))

    start_logging([], logging.WARNING)
    _serve(serve_both())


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


def _run_checks(settings: Settings) -> list["CheckResult"]:
    from handlers.operating.database_checks import CheckResult, check_database
    from handlers.operating.doctor import check_telegram

    async def run_checks() -> list[CheckResult]:
        owner = None
        try:
            owner = checks.owner(settings.owner)
            found = [each async for each in check_telegram(settings.config())]
        except StartupError as problem:
            found = [CheckResult(False, str(problem))]
        return found + await check_database(settings.database, settings.token, owner)

    start_logging([settings.token])
    return asyncio.run(run_checks())


def _check_live() -> NoReturn:
    from handlers.operating.live_run import run_live_check

    with _exit_on(StartupError):
        config = Settings.read().config()
        start_logging([config.token, config.webhook_secret], logging.WARNING)
        passed = asyncio.run(run_live_check(config, typer.echo))
    raise typer.Exit(not passed)


@cli.command()
def doctor(
    live: Annotated[bool, typer.Option("--live", help="Try Telegram from your phone.")] = False,
) -> None:
    """Check Telegram, the database and the bot's recent calls, and say how to mend each fault."""
    if live:
        _check_live()
    results = _run_checks(Settings.read())
    typer.echo("\n".join(map(str, results)))
    raise typer.Exit(not all(each.ok for each in results))


@cli.command()
def report() -> None:
    """Print what a developer needs for a bug report, with no secret, name or id."""
    from handlers.operating.report import write_report

    settings = Settings.read()
    given = {
        f"RUMMY_{name.upper()}": str(value)
        for name, value in settings.model_dump(exclude_unset=True).items()
    }
    typer.echo(asyncio.run(write_report(_run_checks(settings), settings.database, given)))


def _operate(work: Callable[["Database"], Awaitable[T]]) -> T:
    """Work on the database, whether or not the bot is running."""
    from rummy.storage.database import Unavailable, open_as_it_is

    async def opened() -> T:
        async with open_as_it_is(Settings.read().database) as db:
            return await work(db)

    with _exit_on(StartupError), _exit_on(Unavailable, prefix="Cannot use the database: "):
        return asyncio.run(opened())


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
    from handlers.operating import serving

    with _exit_on(StartupError):
        config = Settings.read().config()
        start_logging([config.token])
        asyncio.run(serving.delete_webhook(config))
    typer.echo("The bot has no webhook now, and may poll. Updates that were waiting are kept.")


@cli.command()
def change_bot(
    end_cups: Annotated[bool, typer.Option("--end-cups", help="Call off cups under way.")] = False,
) -> None:
    """Move the games to the bot that RUMMY_TOKEN now names. Stop the old one first."""
    from handlers.operating import ownership
    from handlers.operating.serving import connect_to_telegram
    from rummy.storage.database import sole_user

    with _exit_on(StartupError):
        config = Settings.read().config()

    async def change(db: "Database") -> str:
        async with connect_to_telegram(config) as api:
            with sole_user(config.database_url):
                kept = await db.run(partial(ownership.hand_over, api.bot.bot, end_cups=end_cups))
        if kept is None:
            return f"The database belongs to @{api.bot.username} already. Nothing has changed."
        return (
            f"The database now belongs to @{api.bot.username}. Open tables: {kept}. Each waits "
            "until its players start the new bot, or their group adds it."
        )

    start_logging([config.token])
    typer.echo(_operate(change))


@cli.command()
def backup(file: Path) -> None:
    """Check the SQLite database and copy it to a new file, even while the bot runs."""
    from rummy.storage import copying
    from rummy.storage.database import Unavailable

    with _exit_on(Unavailable, prefix="No backup was made: "):
        copying.backup(Settings.read().database, file)
    typer.echo(f"Saved {file}.")


@cli.command()
def move_database(
    url: Annotated[str, typer.Argument(help="An empty PostgreSQL database.")],
) -> None:
    """Copy the SQLite database into PostgreSQL, whole. Stop the bot first."""
    from rummy.storage import copying
    from rummy.storage.database import Unavailable

    with _exit_on(Unavailable, prefix="Nothing was moved: "):
        counts = asyncio.run(copying.move_to_postgres(Settings.read().database, url))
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
