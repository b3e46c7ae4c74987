"""What an encoder's layers, distilling and fine-tuning them cost and gain."""

import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import direct, tables
from benchmarks.corpora import CORPORA, Corpus, Record, user_turns
from benchmarks.jobs import once

_CORPORA = {"xsid-de": Corpus("xsid-de", language="de"), "snips-350": CORPORA["snips-350"]}
_CASES: list[tuple[str, str, Record | None]] = [
    ("xsid-de", "`layers: 4`", {"layers": 4}),
    ("xsid-de", "4 layers, distilled from 8", None),
    ("xsid-de", "`layers: 8`", {"layers": 8}),
    ("xsid-de", "`layers: 12`", {"layers": 12}),
    ("xsid-de", "`tuned_layers: 6`", {"tuned_layers": 6}),
    ("snips-350", "`layers: 6`", {"layers": 6}),
    ("snips-350", "`tuned_layers: 6`", {"tuned_layers": 6}),
]


def run(data: Path, work: Path) -> None:
    for name, title, options in _CASES:
        compute = partial(_measure, data, _CORPORA[name], options)
        print(name, title, once(work / name / f"{title}.json", compute), flush=True)


def _measure(data: Path, corpus: Corpus, embedder_options: Record | None) -> Record:
    training, test = (corpus.dialogues(data, split) for split in ("train", "test"))
    if embedder_options is None:
        return _distilled(training, test, corpus.language)
    options = {"embedder_options": embedder_options}
    if "layers" in embedder_options:  # So that the encoder is in the cache.
        direct.scores(training[:5], test[:5], options | {"epochs": 1}, corpus.language)
    return direct.scores(training, test, options, corpus.language)


def _distilled(training: list[Record], test: list[Record], language: str) -> Record:
    from benchmarks.distillation import write_student

    with TemporaryDirectory() as folder:
        started = time.perf_counter()
        write_student([turn["user"] for turn in user_turns(training)], Path(folder))
        seconds = time.perf_counter() - started
        result = direct.scores(training, test, {"embedder_options": {"model": folder}}, language)
    return result | {"seconds": seconds + result["seconds"]}


def report(work: Path) -> dict[str, str]:
    rows = []
    for name, title, _ in _CASES:
        result = once(work / name / f"{title}.json", dict)
        scores = (result[key] for key in ("intent_accuracy", "slot_f1", "frame_accuracy"))
        rows.append([name, title, *scores, round(result["seconds"])])
    header = ["corpus", "encoder", "intent", "slot F1", "frame", "training, s"]
    return {"encoders": tables.table(header, rows)}
