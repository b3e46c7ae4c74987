"""Programs that some tests need, and that pip cannot install."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from benchmarks import replicas
from benchmarks.webhook import free_port, wait_until


def lacking(what, package):
    """Skip the test. In CI fail it, so that no test goes unrun there without notice."""
    reason = (
        f"This test needs {what}. Run scripts/fetch-programs, or install it: on Debian, "
        f"`apt-get install {package}`."
    )
    (pytest.fail if os.environ.get("CI", "").lower() in ("true", "1") else pytest.skip)(reason)


def program(name, package):
    return shutil.which(name) or lacking(name, package)


def redis(folder):
    """A new Redis, as an entry of endpoints.yml."""
    program("redis-server", "redis-server")
    return replicas.redis(folder)


@contextmanager
def postgresql():
    """The port of a new PostgreSQL, whose user `postgres` needs no password."""
    initdb, postgres = (program(name, "postgresql") for name in ("initdb", "postgres"))
    account = {"user": "nobody"} if os.geteuid() == 0 else {}  # It refuses to run as root.
    with TemporaryDirectory() as folder:  # Not pytest's, which only its owner may enter.
        if account:
            shutil.chown(folder, **account)
        port, log, run = free_port(), Path(folder, "log"), account | {"cwd": folder}
        options = ["--no-sync", "--no-locale", "-E", "UTF8", "-A", "trust", "-U", "postgres"]
        try:
            subprocess.run([initdb, *options, "data"], check=True, stdout=subprocess.DEVNULL, **run)
        except PermissionError:
            lacking("a PostgreSQL that the user `nobody` may run", "postgresql")
        command = [postgres, "-D", "data", "-F", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        with log.open("w") as file, subprocess.Popen(command, stderr=file, **run) as process:
            try:
                wait_until(lambda: "ready to accept" in log.read_text(), process, log)
                yield port
            finally:
                process.send_signal(signal.SIGQUIT)  # It ends its children too.
