"""Messages a second through the REST webhook of `rasa run`, on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

from benchmarks.corpora import Record
from benchmarks.training import environment
from rasa_slu_plugins.components.conversation_files import read_conversations

MESSAGES = 600
_START_SECONDS = 180


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Server:
    """A `rasa run` of the bot in `folder`. Inside `with` it has loaded its model."""

    def __init__(
        self, folder: Path, *arguments: str, workers: int = 1, python: str = sys.executable
    ) -> None:
        port = str(free_port())
        self.url, self.log = f"http://127.0.0.1:{port}", folder / f"server-{port}.log"
        self._folder, self._environment = folder, environment(SANIC_WORKERS=str(workers))
        self._command = [python, "-m", "rasa", "run", "--enable-api", "--connector", "rest"]
        self._command += ["-i", "127.0.0.1", "-p", port, *arguments]

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command,
                cwd=self._folder,
                env=self._environment,
                stdout=log,
                stderr=log,
                start_new_session=True,  # A group of its own, so that its workers die with it.
            )
        try:
            wait_until(self._has_model, self.process, self.log)
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def _has_model(self) -> bool:
        try:
            requests.get(f"{self.url}/status", timeout=_START_SECONDS).raise_for_status()
        except requests.ConnectionError:
            return False
        return True


@contextmanager
def server(folder: Path, *arguments: str) -> Iterator[str]:
    """The address of a `rasa run` that has loaded its model."""
    with Server(folder, *arguments) as running:
        yield running.url


def wait_until(is_ready: Callable[[], bool], process: subprocess.Popen, log: Path) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while not is_ready():
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"The server did not start; see {log}.")
        time.sleep(0.2)


def throughput(folder: Path, conversations: Path) -> Record:
    messages = [
        {"sender": dialogue.name, "message": turn.text}
        for dialogue in read_conversations([conversations])
        for turn, _ in dialogue.messages(max_history=1)
    ][:MESSAGES]
    with server(folder) as url, requests.Session() as client:
        webhook = f"{url}/webhooks/rest/webhook"
        client.post(webhook, json={"sender": "warm-up", "message": "hello"}, timeout=60)
        started = time.perf_counter()
        for message in messages:
            client.post(webhook, json=message, timeout=60).raise_for_status()
        return {"per_second": len(messages) / (time.perf_counter() - started)}
