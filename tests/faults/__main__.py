"""The long run, as docs/performance.md describes it."""

import argparse
import asyncio
import math
import os
import signal
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from tests.faults.audit import audit
from tests.faults.trial import Trial
from tests.postgres import Postgres

DATABASES = ("sqlite", "postgres")


def run(options, database):
    """Print one database's figures, and return its problems."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped
    folder, began = Path(tempfile.mkdtemp(prefix=f"rummy-faults-{database}-")), time.time()
    moves, kills = (math.ceil(n / len(options.on)) for n in (options.moves, options.kills))

    def report(line):
        print(f"{time.strftime('%T')} {database}: {line}", file=sys.stderr)

    with Postgres(durable=True) if database == "postgres" else nullcontext() as postgres:
        trial = Trial(
            folder,
            postgres,
            options.seed,
            parties=options.chats,
            brief=options.brief,
            report=report,
        )
        try:
            problems, tally = audit(asyncio.run(trial.run(moves, kills, options.minutes * 60)))
        finally:
            for number, worker in enumerate(trial.workers):
                (folder / f"worker-{number}.log").write_text("\n".join(worker.lines))
    tally["presses"] = len(trial.diary.presses)
    tally["presses delivered again"] = sum(n > 1 for n in trial.diary.deliveries.values())
    figures = [
        f"{count:8}  {name}"
        for counts in (tally, trial.tally, trial.line.tally)
        for name, count in sorted(counts.items())
    ]
    cost = f"{time.time() - began:.0f} s, {sum(os.times()[:4]):.0f} s of CPU; logs in {folder}"
    verdict = f"{len(problems):8}  problems"
    print(f"{database} ({cost})", *figures, verdict, *problems, sep="\n", flush=True)
    return problems


def main():
    parser = argparse.ArgumentParser(description="Play through faults, then check what is left.")
    parser.add_argument("--moves", type=int, default=100_000, help="over all the databases")
    parser.add_argument("--kills", type=int, default=200, help="over all the databases")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--chats", type=int, default=30, help="playing at once on each database")
    parser.add_argument("--minutes", type=float, default=math.inf, help="end play after so long")
    parser.add_argument("--on", nargs="+", choices=DATABASES, default=DATABASES)
    parser.add_argument("--brief", action="store_true", help="no outage longer than a turn")
    options = parser.parse_args()
    with ProcessPoolExecutor(len(options.on)) as pool:
        sys.exit(any(list(pool.map(partial(run, options), options.on))))


if __name__ == "__main__":
    main()
