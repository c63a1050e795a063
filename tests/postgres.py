"""A real PostgreSQL server of the tests' own, in a temporary folder on the loopback address."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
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
    return _missing("PostgreSQL's initdb")


def _missing(program):
    give_up = pytest.fail if os.environ.get("RUMMY_TEST_STRICT") else pytest.skip
    give_up(f"{program} is not installed")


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

    def certify(self):
        """Offer TLS from now on, with a new certificate for 127.0.0.1. Returns its file."""
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
        names = "-addext subjectAltName=IP:127.0.0.1 -keyout data/server.key -out data/server.crt"
        self._run(shutil.which("openssl") or _missing("openssl"), *f"{request} {names}".split())
        with (self.folder / "data/postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        self._run("pg_ctl", "-D", "data", "-l", "log", "-w", "restart")
        return self.folder / "data/server.crt"

    @contextmanager
    def pooled(self, url, mode):
        """The same database through PgBouncer, with its defaults but for the pool's mode."""
        program = shutil.which("pgbouncer", path=f"{os.defpath}:/usr/sbin") or _missing("PgBouncer")
        port = free_port()
        (self.folder / "users").write_text('"rummy" ""\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = users\npool_mode = {mode}\n"
        )
        command = [program, "pgbouncer.ini"]
        with subprocess.Popen(
            command, user=self._user, cwd=self.folder, stderr=subprocess.PIPE
        ) as pooler:
            try:
                assert any(b"process up" in line for line in pooler.stderr)
                yield url.replace(f":{self.port}/", f":{port}/")
            finally:
                pooler.kill()

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=True, capture_output=True)
