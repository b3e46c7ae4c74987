"""Every backbone alone and in RPFSLU, beside its published score, and RPFSLU's ablations."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import mean, stdev

from benchmarks import direct, tables
from benchmarks.corpora import CORPORA, Record
from benchmarks.jobs import once

BACKBONES = [
    "bilstm",
    "bigru",
    "linear",
    "cnn",
    "window-gru",
    "attention-birnn",
    "focus",
    "slot-gated",
    "biass-gate",
    "self-attentive-gate",
    "bi-model",
    "stack-propagation",
    "co-interactive",
]
DIALOGUES, SINGLE_TURNS = "sgd-travel", "atis"
SEEDS = (1, 2, 3)
SETTINGS: dict[str, Record] = {
    "alone": {"history": "none", "feedback": "none"},
    "DHR": {"history": "user", "feedback": "none"},
    "RBFN": {"history": "none"},
    "both": {"history": "user"},
    "bot turns": {},
    "separate": {"feedback": "separate"},
}
_METRICS = ("intent_accuracy", "slot_f1", "frame_accuracy")
# On atis. OpenSLU's re-runs; Capsule-NLU's and DCA-Net's tables for the first two.
_PUBLISHED = {
    "attention-birnn": "91.1 / 94.2 / 78.9",
    "self-attentive-gate": "96.8 / 95.1 / 82.2",
    "slot-gated": "94.5 / 94.7 / 82.5",
    "bi-model": "96.2 / 95.2 / 85.6",
    "stack-propagation": "96.9 / 95.4 / 85.9",
    "co-interactive": "97.3 / 95.9 / 87.6",
}


@dataclass(frozen=True)
class Trial:
    corpus: str
    backbone: str
    setting: str
    seed: int = 1

    def path(self, work: Path) -> Path:
        return work / self.corpus / self.backbone / self.setting / f"{self.seed}.json"

    def scores(self, data: Path) -> Record:
        corpus = CORPORA[self.corpus]
        training, test = corpus.dialogues(data, "train"), corpus.dialogues(data, "test")
        options = {"embedder": "ngram", "backbone": self.backbone, "random_seed": self.seed}
        return direct.scores(training, test, options | SETTINGS[self.setting], corpus.language)


SECTIONS = {
    "gains": [Trial(DIALOGUES, *each) for each in product(BACKBONES, ("alone", "bot turns"))],
    "published": [Trial(SINGLE_TURNS, backbone, "alone") for backbone in _PUBLISHED],
    "ablations": [Trial(DIALOGUES, BACKBONES[0], *each) for each in product(SETTINGS, SEEDS)],
}


def run(data: Path, work: Path, sections: Sequence[str]) -> None:
    for trial in (trial for section in sections for trial in SECTIONS[section]):
        print(trial, once(trial.path(work), lambda t=trial: t.scores(data)), flush=True)


def report(work: Path) -> dict[str, str]:
    def value(trial: Trial, key: str = "frame_accuracy") -> float | None:
        return once(trial.path(work), dict)[key] if trial.path(work).exists() else None

    def triple(trial: Trial) -> str:
        return tables.slashed(value(trial, key) for key in _METRICS)

    def gain(backbone: str) -> list[object]:
        alone, wrapped = (Trial(DIALOGUES, backbone, s) for s in ("alone", "bot turns"))
        before, after = value(alone), value(wrapped)
        return [triple(alone), triple(wrapped), before and after and f"{after - before:+.1f}"]

    def spread(setting: str, key: str) -> str | None:
        runs = [value(Trial(DIALOGUES, BACKBONES[0], setting, seed), key) for seed in SEEDS]
        return f"{mean(runs):.1f} ± {stdev(runs):.1f}" if all(runs) else None

    return {
        "gains": tables.table(
            ["backbone", "alone", "in RPFSLU", "frame gain"],
            ([f"`{backbone}`", *gain(backbone)] for backbone in BACKBONES),
        ),
        "published": tables.table(
            ["backbone", "ours", "published"],
            ([f"`{t.backbone}`", triple(t), _PUBLISHED[t.backbone]] for t in SECTIONS["published"]),
        ),
        "rpfslu": tables.table(
            ["with", "slot F1", "frame"],
            ([setting, *(spread(setting, key) for key in _METRICS[1:])] for setting in SETTINGS),
        ),
    }
