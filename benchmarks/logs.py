"""What a bot gains from its unlabelled conversations, and what off-topic messages in them cost."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks import tables
from benchmarks.bot_copies import trained_copy
from benchmarks.corpora import Corpus, Record, user_turns, write_jsonl
from benchmarks.jobs import once
from rasa_slu_plugins.components.conversation_files import read_conversations
from rasa_slu_plugins.evaluation.scores import score
from rasa_slu_plugins.tools.replay import Replayer

BOTS = ["dining", "homes-cars"]
SYSTEMS = {"logs": "`logs`", "junk": "`logs`, a third off topic", "labels": "with true labels"}


def run(data: Path, work: Path, bots: Sequence[str], seeds: int) -> None:
    """The figures without logs are those of `ordinary`."""
    for seed, bot, system in product(range(1, seeds + 1), bots, SYSTEMS):
        if system != "labels" or seed == 1:
            compute = partial(_measure, data, bot, system, seed)
            print(
                bot, system, seed, once(work / bot / system / f"{seed}.json", compute), flush=True
            )


def _measure(data: Path, bot: str, system: str, seed: int) -> Record:
    folder = data / "ordinary" / bot
    logs = [*map(json.loads, (folder / "logs.jsonl").read_bytes().splitlines())]
    if system == "junk":
        _add_junk(logs, user_turns(Corpus("clinc150-10").dialogues(data, "oos")), Random(seed))
    if system != "labels":
        for turn in user_turns(logs):
            del turn["intent"], turn["entities"]
    with TemporaryDirectory() as scratch:
        write_jsonl(logs, file := Path(scratch, "logs.jsonl"))
        options = {"conversations" if system == "labels" else "logs": str(file)}
        with trained_copy(folder, options, seed) as model:
            replayer = Replayer.load(model)
    return asdict(score(replayer.replay(read_conversations([folder / "test.jsonl"]))))


def _add_junk(logs: list[Record], junk: list[Record], rng: Random) -> None:
    """Each goes before a real message, so it comes at a moment when the bot expects something."""
    for turn in rng.sample(junk, len(user_turns(logs)) // 2):
        turns = rng.choice(logs)["turns"]
        turns.insert(rng.choice([i for i, each in enumerate(turns) if "user" in each]), turn)


def report(work: Path) -> dict[str, str]:
    def figure(folder: Path) -> float | None:
        runs = [once(path, dict)["frame_accuracy"] for path in folder.glob("*.json")]
        return mean(runs) if runs else None

    rows = (
        [bot, figure(work.with_name("ordinary") / bot / "default")]
        + [figure(work / bot / system) for system in SYSTEMS]
        for bot in BOTS
    )
    return {"logs": tables.table(["bot", "no logs", *SYSTEMS.values()], rows)}
