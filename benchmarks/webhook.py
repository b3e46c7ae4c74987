"""Messages a second through the REST webhook of `rasa run`, on loopback."""

import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import requests

from benchmarks.corpora import Record, user_turns
from benchmarks.training import environment

MESSAGES = 600
_START_SECONDS = 180


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def server(folder: Path, *arguments: str) -> Iterator[str]:
    """The address of a `rasa run` that has loaded its model."""
    port = str(free_port())
    command = [sys.executable, "-m", "rasa", "run", "--enable-api", "--connector", "rest"]
    command += ["-i", "127.0.0.1", "-p", port, *arguments]
    url = f"http://127.0.0.1:{port}"
    with (folder / "server.log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=environment(), stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + _START_SECONDS
        while not _is_ready(url):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The server did not start; see {log.name}.")
            time.sleep(0.5)
        yield url
    finally:
        process.kill()
        process.wait()


def _is_ready(url: str) -> bool:
    try:
        return requests.get(f"{url}/status", timeout=_START_SECONDS).ok
    except requests.ConnectionError:
        return False


def throughput(folder: Path, dialogues: Sequence[Record]) -> Record:
    messages = [
        {"sender": dialogue["id"], "message": turn["user"]}
        for dialogue in dialogues
        for turn in user_turns([dialogue])
    ][:MESSAGES]
    with server(folder) as url, requests.Session() as client:
        webhook = f"{url}/webhooks/rest/webhook"
        client.post(webhook, json={"sender": "warm-up", "message": "hello"}, timeout=60)
        started = time.perf_counter()
        for message in messages:
            client.post(webhook, json=message, timeout=60).raise_for_status()
        return {"per_second": len(messages) / (time.perf_counter() - started)}
