"""A few examples an intent: `prototype` beside DIET and the default config, and its ablations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import mean

from benchmarks import direct, tables
from benchmarks.corpora import Corpus, Record
from benchmarks.jobs import once

CORPORA = ["bot-financial", "bot-carbon", "snips"]
SHOTS = (1, 3, 5)
DRAWS = range(1, 6)

_PROTOTYPE = {"backbone": "prototype"}
SYSTEMS: dict[str, Record] = {"default": {}, "prototype": _PROTOTYPE}
ABLATIONS: dict[str, Record] = {
    "no CRF": _PROTOTYPE | {"crf": False},
    "no BiGRU": _PROTOTYPE | {"backbone_options": {"bigru": False}},
    "no convolution": _PROTOTYPE | {"backbone_options": {"convolution": False}},
    "no slot attention": _PROTOTYPE | {"backbone_options": {"alpha": 1}},
    "with pairing": _PROTOTYPE | {"embedder_options": {"pairing": 3}},
}
SECTIONS = {
    "diet": (["diet"], SHOTS),
    "ours": (list(SYSTEMS), SHOTS),
    "ablations": (list(ABLATIONS), [3]),
}


@dataclass(frozen=True)
class Trial:
    draw: int
    corpus: str
    system: str
    shots: int

    def path(self, work: Path) -> Path:
        return work / self.corpus / self.system / f"{self.shots}-{self.draw}.json"

    def scores(self, data: Path) -> Record:
        corpus = Corpus(self.corpus, shots=self.shots, draw=self.draw)
        training, test = corpus.dialogues(data, "train"), corpus.dialogues(data, "test")
        if self.system == "diet":
            from benchmarks import direct_diet

            return direct_diet.scores(training, test, self.draw)
        options = (SYSTEMS | ABLATIONS)[self.system] | {"random_seed": self.draw}
        return direct.scores(training, test, options)


def run(data: Path, work: Path, sections: Sequence[str]) -> None:
    for section in sections:
        for trial in (Trial(*values) for values in product(DRAWS, CORPORA, *SECTIONS[section])):
            print(trial, once(trial.path(work), lambda t=trial: t.scores(data)), flush=True)


def report(work: Path) -> dict[str, str]:
    def average(
        key: str, system: str, corpora: Sequence[str], shots: Sequence[int]
    ) -> float | None:
        paths = [Trial(*t).path(work) for t in product(DRAWS, corpora, [system], shots)]
        return mean(once(p, dict)[key] for p in paths) if all(map(Path.exists, paths)) else None

    def comparison(corpora: Sequence[str], shots: Sequence[int]) -> Iterator[object]:
        intents, slots = (
            [average(key, system, corpora, shots) for system in ("diet", *SYSTEMS)]
            for key in ("intent_accuracy", "slot_f1")
        )
        diet, _, ours = intents
        yield from (*intents, diet and ours and f"**{(100 - ours) / (100 - diet):.2f}**", *slots)

    keys = ("intent_accuracy", "slot_f1", "frame_accuracy", "calibration_error")
    titles = ["intent", "slot F1", "frame", "calibration error"]
    header = ["intent: DIET", "default", "`prototype`", "share of DIET's errors"]
    header += ["slot F1: DIET", "default", "`prototype`"]
    return {
        "few_shot": tables.table(
            ["corpus", "shots", *header],
            [
                *([c, k, *comparison([c], [k])] for c, k in product(CORPORA, SHOTS)),
                ["**all**", None, *comparison(CORPORA, SHOTS)],
            ],
        ),
        "curve": tables.table(
            ["shots", *(f"{title}: default / `prototype`" for title in titles)],
            (
                [k, *(tables.slashed(average(x, s, CORPORA, [k]) for s in SYSTEMS) for x in keys)]
                for k in SHOTS
            ),
        ),
        "few_shot_ablations": tables.table(
            ["", *titles[:3]],
            (
                [system, *(average(key, system, CORPORA, [3]) for key in keys[:3])]
                for system in ("prototype", *ABLATIONS)
            ),
        ),
    }
