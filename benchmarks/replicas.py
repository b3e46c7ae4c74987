"""Conversations with the example bot, spread over servers that share a Redis."""

import json
import re
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random
from string import ascii_lowercase

import requests

from benchmarks.corpora import Record
from benchmarks.webhook import Server, free_port, wait_until

Scripts = dict[str, list[str]]  # Each sender's messages.

_AT_ONCE = 4
_TIMEOUT = 120
_CITIES = ["Oslo", "Rome", "Berlin", "New York", "Tromsø", "İzmir"]
# All but the first message of each topic mean what they do only in its context.
_TOPICS = [
    ["weather in {city}", "and Sunday?", "and tomorrow?"],
    ["what's on my calendar", "and Sunday?"],
    ["hi", "fine"],
    ["book a hotel", "{number}", "{number}", "fine"],
    ["plan a route", "{city}", "{city}"],
    ["add an event", "{word}"],
    ["plan a route", "cancel that"],
]
_ASIDES = ["thanks", "{word} {word}", "/ask_calendar", "/back", "", "🙂", "שלום?", "我要去北京"]


@contextmanager
def redis(folder: Path) -> Iterator[Record]:
    """A new Redis, as an entry of endpoints.yml."""
    port, log = free_port(), folder / "redis.log"
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with log.open("w") as file, subprocess.Popen(command, cwd=folder, stdout=file) as process:
        try:
            wait_until(lambda: "Ready to accept" in log.read_text(), process, log)
            yield {"type": "redis", "url": "127.0.0.1", "port": port}
        finally:
            process.kill()


def endpoints(folder: Path, **stores: Record) -> tuple[str, str]:
    """The arguments that give `rasa run` these stores."""
    (folder / "stores.yml").write_text(json.dumps(stores))
    return "--endpoints", "stores.yml"


def scripts(conversations: int, messages: int) -> Scripts:
    return {f"user-{n}": _script(Random(n), messages) for n in range(conversations)}


def _script(rng: Random, messages: int) -> list[str]:
    def value(placeholder: re.Match[str]) -> str:
        word = "".join(rng.choices(ascii_lowercase, k=7))
        values = {"city": rng.choice(_CITIES), "number": str(rng.randint(1, 9)), "word": word}
        return values[placeholder[1]]

    texts: list[str] = []
    while len(texts) < messages:
        for text in rng.choice(_TOPICS):
            texts += [text, rng.choice(_ASIDES)] if rng.random() < 0.15 else [text]
    return [re.sub(r"\{(\w+)\}", value, text) for text in texts[:messages]]


def send(server: Server, sender: str, text: str) -> None:
    message, webhook = {"sender": sender, "message": text}, f"{server.url}/webhooks/rest/webhook"
    requests.post(webhook, json=message, timeout=_TIMEOUT).raise_for_status()


def interleave(servers: Sequence[Server], scripts: Scripts, turns: Iterable[int]) -> None:
    """Several senders speak at once, and each one's next message goes to the next server."""
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        for turn in turns:
            sending = [
                pool.submit(send, servers[(turn + n) % len(servers)], sender, texts[turn])
                for n, (sender, texts) in enumerate(scripts.items())
            ]
            for message in sending:
                message.result()


def serial_replay(server: Server, scripts: Scripts) -> list[Record]:
    """The parses of one conversation after another."""
    for sender, texts in scripts.items():
        for text in texts:
            send(server, sender, text)
    return parses(server, scripts)


def parses(server: Server, senders: Iterable[str]) -> list[Record]:
    """The whole parse of each message, as the tracker store has it."""
    urls = (f"{server.url}/conversations/{sender}/tracker?include_events=ALL" for sender in senders)
    return [
        event["parse_data"] | {"message_id": None}  # Rasa draws it at random.
        for url in urls
        for event in requests.get(url, timeout=_TIMEOUT).json()["events"]
        if event["event"] == "user"
    ]


def errors(server: Server) -> list[str]:
    """The webhook answers an exception with 200 and no reply, so only the log shows it."""
    return re.findall(r".*(?:ERROR|Traceback).*", server.log.read_text())
