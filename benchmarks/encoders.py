"""What an encoder's layers, and fine-tuning them, cost and gain. Run it on an idle machine."""

from functools import partial
from pathlib import Path

from benchmarks import direct, tables
from benchmarks.corpora import CORPORA, Corpus
from benchmarks.jobs import once

_CORPORA = {"xsid-de": Corpus("xsid-de", language="de"), "snips-350": CORPORA["snips-350"]}
_CASES = [
    ("xsid-de", "layers", 4),
    ("xsid-de", "layers", 8),
    ("xsid-de", "layers", 12),
    ("xsid-de", "tuned_layers", 6),
    ("snips-350", "layers", 6),
    ("snips-350", "tuned_layers", 2),
    ("snips-350", "tuned_layers", 6),
]


def run(data: Path, work: Path) -> None:
    for name, option, value in _CASES:
        corpus, options = _CORPORA[name], {"embedder_options": {option: value}}
        training, test = (corpus.dialogues(data, split) for split in ("train", "test"))
        if option == "layers":  # So that the encoder is in the cache.
            direct.scores(training[:5], test[:5], options | {"epochs": 1}, corpus.language)
        compute = partial(direct.scores, training, test, options, corpus.language)
        print(
            name, option, value, once(work / f"{name}-{option}-{value}.json", compute), flush=True
        )


def report(work: Path) -> dict[str, str]:
    rows = []
    for name, option, value in _CASES:
        result = once(work / f"{name}-{option}-{value}.json", dict)
        scores = (result[key] for key in ("intent_accuracy", "slot_f1", "frame_accuracy"))
        rows.append([name, f"`{option}: {value}`", *scores, round(result["seconds"])])
    header = ["corpus", "option", "intent", "slot F1", "frame", "training, s"]
    return {"encoders": tables.table(header, rows)}
