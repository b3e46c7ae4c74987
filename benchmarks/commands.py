"""How long each command takes, on a small bot and a ten times larger one. Run it when idle."""

import asyncio
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from rasa.core.tracker_store import SQLTrackerStore
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from benchmarks import tables, training
from benchmarks.bot_copies import read_yaml, write_yaml
from benchmarks.corpora import Corpus, Record, user_turns, write_nlu
from benchmarks.jobs import once
from rasa_slu_plugins.tools.pipelines import OURS, configured

INTENTS = {"small": 15, "large": 150}
_TURNS = 5  # Of each conversation.
_MODEL = f"--fixed-model-name={Path(training.MODEL).name}"
_COMMANDS = {
    "`rasa-slu --help`": "rasa-slu --help",
    "`backbones`": "rasa-slu backbones",
    "`init`": "rasa-slu init",
    "`check`": "rasa-slu check",
    "`rasa train`": f"rasa train {_MODEL}",
    "`rasa train` again, from the cache": f"rasa train {_MODEL}",
    "`test`": "rasa-slu test",
    "`evaluate`": "rasa-slu evaluate",
    "`explain`, the test stories": "rasa-slu explain tests",
    "`export-conversations --all`": "rasa-slu export-conversations --all",
    "`review`, until the page is served": "rasa-slu review --no-open",
    "`rasa train` with `logs`": "rasa train --config logs.yml --fixed-model-name=logs",
    "`diff`": f"rasa-slu diff {training.MODEL} models/logs.tar.gz",
    "`compare --no-diet`": "rasa-slu compare --no-diet",
    "`pretrain`": "rasa-slu pretrain data/nlu.yml --config prototype.yml --out pretrained",
}


def run(data: Path, work: Path) -> None:
    for size in INTENTS:
        print(size, once(work / f"{size}.json", partial(_measure, data, work / size)), flush=True)


def _measure(data: Path, folder: Path) -> Record:
    _write_bot(data, folder)
    return dict(_times(folder))


def _times(folder: Path) -> Iterator[tuple[str, float]]:
    for title, line in _COMMANDS.items():
        program, *arguments = line.split()
        command = [Path(sys.executable).with_name(program), *arguments]
        settings = {"cwd": folder, "env": training.environment(), "stdout": subprocess.PIPE}
        started = time.perf_counter()
        with (
            (folder / "commands.log").open("a") as log,
            subprocess.Popen(command, **settings, stderr=log) as process,
        ):
            is_serving = any(each.startswith(b"Review at") for each in process.stdout or ())
            if is_serving:
                process.kill()
            elif process.wait() not in ((0, 1) if "test" in arguments else (0,)):
                raise RuntimeError(f"`{line}` failed; see {log.name}.")
        yield title, time.perf_counter() - started
        if "init" in arguments:
            config = read_yaml(folder / "config.yml")
            for name, value in {"logs": "logs", "backbone": "prototype"}.items():
                pipeline = configured(config["pipeline"], OURS, **{name: value})
                write_yaml(config | {"pipeline": pipeline}, folder / f"{value}.yml")


def _write_bot(data: Path, folder: Path) -> None:
    """For each intent: ten examples, a rule, five test messages and twenty logged ones."""
    train, dev, test = (Corpus("clinc150-10").dialogues(data, s) for s in ("train", "dev", "test"))
    intents = sorted({turn["intent"] for turn in user_turns(train)})[: INTENTS[folder.name]]
    train, dev, test = (
        [each for each in split if each["turns"][0]["intent"] in intents]
        for split in (train, dev, test[::6])
    )

    def answered(step: Record) -> list[Record]:
        return [step, {"action": f"utter_{step['intent']}"}]

    stories = [
        {
            "story": f"story {number}",
            "steps": [s for t in turns for s in answered({k: t[k] for k in ("user", "intent")})],
        }
        for number, turns in enumerate(_conversations(test))
    ]
    store = {"dialect": "sqlite", "db": str(folder / "trackers.db")}
    files = {
        "config": {"assistant_id": "bot", "language": "en", "policies": [{"name": "RulePolicy"}]},
        "domain": {"intents": intents, "responses": {f"utter_{i}": [{"text": i}] for i in intents}},
        "endpoints": {"tracker_store": {"type": "SQL", **store}},
        "data/rules": {"rules": [{"rule": i, "steps": answered({"intent": i})} for i in intents]},
        "tests/test_stories": {"stories": stories},
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_yaml(content, folder / f"{name}.yml")
    write_nlu(train, folder / "data" / "nlu.yml")
    _fill(SQLTrackerStore(**store), dev)


def _conversations(dialogues: list[Record]) -> list[list[Record]]:
    turns = user_turns(dialogues)
    count = len(turns) // _TURNS
    return [turns[first::count] for first in range(count)]


def _fill(store: SQLTrackerStore, dialogues: list[Record]) -> None:
    for number, turns in enumerate(_conversations(dialogues)):
        events = [
            event
            for turn in turns
            for event in (
                UserUttered(turn["user"], {"name": turn["intent"], "confidence": 1.0}),
                ActionExecuted(f"utter_{turn['intent']}"),
            )
        ]
        asyncio.run(store.save(DialogueStateTracker.from_events(f"user-{number}", events)))


def report(work: Path) -> dict[str, str]:
    times = [once(work / f"{size}.json", dict) for size in INTENTS]
    rows = ([title, *(each[title] for each in times)] for title in _COMMANDS)
    header = (f"{count} intents, s" for count in INTENTS.values())
    return {"commands": tables.table(["command", *header], rows)}
