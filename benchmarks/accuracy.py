"""Accuracy on the test splits, beside DIET's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean

from benchmarks import replay, tables
from benchmarks.corpora import Record
from benchmarks.jobs import Job, in_new_process, once
from benchmarks.systems import SYSTEMS, Diet

CORPORA = [
    "sim-m",
    "sgd-travel",
    "kvret",
    "multidogo-airline",
    "bot-financial",
    "bot-carbon",
    "snips-350",
    "restaurant8k-500",
]
_SLOTS_ONLY = "restaurant8k-500"  # It has one intent, and is known by its slot F1.

Results = dict[tuple[str, str], list[Record]]


def run(
    data: Path,
    work: Path,
    corpora: Sequence[str],
    systems: Sequence[str],
    seeds: int,
    encoder_python: str | None,
) -> None:
    for seed, corpus, name in product(range(1, seeds + 1), corpora, systems):
        job, system = Job(data, work, corpus, name, seed), SYSTEMS[name]
        if isinstance(system, Diet) and seed > 1:
            continue
        if not (isinstance(system, Diet) and system.encoder):
            job.train()
            compute = partial(replay.scores, data, corpus, job.model)
        elif encoder_python:
            job.train(encoder_python)
            compute = partial(
                in_new_process, "replay", data, corpus, job.model, python=encoder_python
            )
        else:
            raise SystemExit(f"{name} needs --encoder-python, with rasa[transformers] installed.")
        print(corpus, name, seed, once(job.folder / "scores.json", compute), flush=True)


def report(work: Path) -> dict[str, str]:
    results: Results = defaultdict(list)
    for path in sorted(work.glob("*/*/*/scores.json")):
        results[path.parts[-4], path.parts[-3]].append(once(path, dict))
    return {"errors": _errors(results), "scores": _scores(results)}


def _errors(results: Results) -> str:
    def headline(corpus: str, system: str) -> float | None:
        key = "slot_f1" if corpus == _SLOTS_ONLY else "frame_accuracy"
        return _mean(run[key] for run in results.get((corpus, system), []))

    rows = []
    for corpus in CORPORA:
        diet, ours = headline(corpus, "diet"), headline(corpus, "default")
        share = f"**{(100 - ours) / (100 - diet):.2f}**" if diet and ours else None
        others = (headline(corpus, system) for system in ("diet-minilm", "ngram"))
        rows.append([corpus, diet, ours, share, *others])
    header = ["corpus", "DIET", "default", "share of DIET's errors", "DIET + encoder", "`ngram`"]
    return tables.table(header, rows)


def _scores(results: Results) -> str:
    keys = ("intent_accuracy", "slot_f1", "frame_accuracy", "calibration_error", "let_through")
    rows = []
    for corpus, system in product(CORPORA, SYSTEMS):
        if runs := results.get((corpus, system)):
            frames = [run["frame_accuracy"] for run in runs]
            spread = max(frames) - min(frames) if len(runs) > 1 else None
            means = [_mean(run.get(key) for run in runs) for key in keys]
            rows.append([corpus, system, len(runs), *means[:3], spread, *means[3:]])
    header = ["corpus", "system", "seeds", "intent", "slot F1", "frame", "frame range"]
    return tables.table([*header, "calibration error", "out of scope let through"], rows)


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return mean(known) if known else None
