"""FewJoint: pretrain on its 45 domains, then take up each test domain with no gradient step."""

import json
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import mean

from benchmarks import direct, tables
from benchmarks.corpora import Record, as_dialogues
from benchmarks.jobs import once
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.evaluation.scores import Outcome
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.training.pretraining import pretrain

SHOTS = (1, 3, 5)
OPTIONS: Record = {"backbone": "prototype"}
_PUBLISHED = {
    1: ("68.3 / 33.2 / 15.7", "75.1 / 55.2 / 32.5"),
    5: ("76.4 / 40.1 / 20.4", "77.1 / 57.1 / 34.4"),
}


def run(data: Path, work: Path, seeds: int) -> None:
    for seed, shots in product(range(1, seeds + 1), SHOTS):
        options, model = OPTIONS | {"random_seed": seed}, work / str(seed) / "pretrained"
        if not model.exists():
            pretrain(training_domains(data), Options(**options), "zh", model)
        adapted = options | {"pretrained": model}
        path = work / str(seed) / f"{shots}.json"
        print(
            seed,
            shots,
            once(path, lambda k=shots, o=adapted: scores(data, "test", k, o)),
            flush=True,
        )


def training_domains(data: Path) -> list[Corpus]:
    domains = defaultdict(list)
    for row in json.loads((_root(data, shots=1) / "train" / "source.json").read_bytes()):
        domains[row["domain"]].append(_dialogue(row))
    return [Corpus(dialogues=as_dialogues(records)) for records in domains.values()]


def scores(data: Path, split: str, shots: int, options: Record) -> Record:
    """Means over the domains, as published."""
    results = []
    for file in (_root(data, shots) / split / "support").iterdir():
        answers = file.parent.parent / "correct" / file.name.replace("support", "correct")
        support, test = (json.loads(path.read_bytes()) for path in (file, answers))
        with direct.trained(list(map(_dialogue, support)), options, "zh") as model:
            outcomes = list(direct.replay(model, list(map(_dialogue, test))))
        results.append(_by_value(test, outcomes))
    return {key: mean(result[key] for result in results) for key in results[0]}


def report(work: Path) -> dict[str, str]:
    rows = []
    for shots in SHOTS:
        runs = [once(path, dict) for path in work.glob(f"*/{shots}.json")]
        ours = tables.slashed(mean(run[key] for run in runs) for key in runs[0])
        frames = [run["frame_accuracy"] for run in runs]
        rows.append(
            [shots, len(runs), ours, max(frames) - min(frames), *_PUBLISHED.get(shots, [None] * 2)]
        )
    header = ["shots", "seeds", "`prototype`", "frame range", "SepProto", "ConProm"]
    return {"fewjoint": tables.table(header, rows)}


def _root(data: Path, shots: int) -> zipfile.Path:
    return zipfile.Path(data / "fewjoint" / "FewJoint.zip", f"FewJoint/SMP_Final_Origin2_{shots}/")


def _slots(row: Record) -> Iterator[tuple[str, str]]:
    for name, values in row["slots"].items():
        yield from ((name, value) for value in (values if isinstance(values, list) else [values]))


def _dialogue(row: Record) -> Record:
    """Slots have no offsets, so each value, the longest first, takes its first free place."""
    free, entities = row["text"], []
    for name, value in sorted(_slots(row), key=lambda slot: -len(slot[1])):
        if value.strip() and (start := free.find(value)) >= 0:
            entities.append({"start": start, "end": start + len(value), "entity": name})
            free = free.replace(value, "\0" * len(value), 1)
    return {"turns": [{"user": row["text"], "intent": row["intent"], "entities": entities}]}


def _by_value(rows: list[Record], outcomes: list[Outcome]) -> Record:
    """Scores against the slots' values, so that those which have no place count as missed."""
    truths = [set(_slots(row)) for row in rows]
    found = [
        {(e.label.type, o.prediction.value(e)) for e in o.prediction.entities} for o in outcomes
    ]
    hits = sum(len(truth & slots) for truth, slots in zip(truths, found, strict=True))
    frames = zip(outcomes, truths, found, strict=True)
    return {
        "intent_accuracy": 100 * mean(outcome.intent_is_right for outcome in outcomes),
        "slot_f1": 200 * hits / sum(map(len, truths + found)),
        "frame_accuracy": 100 * mean(o.intent_is_right and a == b for o, a, b in frames),
    }
