"""A real PostgreSQL server of the tests' own, in a temporary folder on the loopback address."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if initdb := debian[-1] if debian else shutil.which("initdb"):
        return Path(initdb).resolve().parent
    give_up = pytest.fail if os.environ.get("RUMMY_TEST_STRICT") else pytest.skip
    return give_up("PostgreSQL's initdb is not installed")


class Postgres:
    def __init__(self, durable=False):
        self._programs, self._durable = _programs(), durable
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self.folder = Path(tempfile.mkdtemp(prefix="rummy-postgres-"))
        self.port = free_port()

    def __enter__(self):
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "-D", "data", "-U", "rummy", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        fsync = "on" if self._durable else "off"
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync={fsync}"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self):
        """As a crash would."""
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def new_database(self):
        name = f"rummy_{secrets.token_hex(6)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "rummy", name)
        return f"postgresql://rummy@127.0.0.1:{self.port}/{name}"

    def truncate(self, url, tables):
        self._run("psql", "-X", "-c", f"TRUNCATE {', '.join(tables)} RESTART IDENTITY", url)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, capture_output=True)
