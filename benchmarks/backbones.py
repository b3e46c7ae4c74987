"""Every backbone alone and in RPFSLU, the ablations, and the published scores."""

from collections.abc import Iterator, Sequence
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
DIALOGUES = ["sgd-travel", "kvret"]
SINGLE_TURNS = ["atis", "snips"]
SEEDS = (1, 2, 3)

_ALONE = {"history": "none", "feedback": "none"}
_TUNED = {"embedder": "auto", "embedder_options": {"tuned_layers": 6}}
_BERT = {
    "embedder": "transformer",
    "embedder_options": {
        "model": "google-bert/bert-base-uncased",
        "tuned_layers": 12,
        "learning_rate": 1e-4,
    },
}
SETTINGS: dict[str, Record] = {
    "alone": _ALONE,
    "DHR": {"history": "user", "feedback": "none"},
    "RBFN": {"history": "none"},
    "both": {"history": "user"},
    "bot turns": {},
    "separate": {"feedback": "separate"},
    "timed": {},
    "intents only": _ALONE | {"entity_recognition": False},
    "slots only": _ALONE | {"intent_classification": False},
    "`ngram`": {},
    "`ngram`, `multi_intent`": {"multi_intent": True},
    "`auto`": {"embedder": "auto"},
    "`auto`, 24 epochs": {"embedder": "auto", "epochs": 24},
    "`auto`, tuned, 20 epochs": _TUNED | {"epochs": 20},
    "BERT, 4 epochs": _BERT | {"epochs": 4},
    "BERT, 6 epochs": _BERT | {"epochs": 6},
}
# Each corpus's published frame accuracy, and the settings of `slot-gated` that are set against it.
_BEST = {
    "cais": (84.7, ["`ngram`", "`auto`"]),
    "mixatis": (43.5, ["`ngram`, `multi_intent`"]),
    "atis": (88.6, ["`auto`, 24 epochs", "`auto`, tuned, 20 epochs", "BERT, 6 epochs"]),
    "snips": (91.9, ["BERT, 4 epochs"]),
}
_ABLATIONS = {
    "bilstm": ["alone", "DHR", "RBFN", "both", "bot turns", "separate"],
    "bi-model": ["alone", "DHR", "RBFN", "both", "bot turns"],
    "stack-propagation": ["alone", "DHR", "RBFN", "both", "bot turns"],
}
_JOINT = ["cnn", "bilstm", "bigru"]
_METRICS = ("intent_accuracy", "slot_f1", "frame_accuracy")
# On atis and snips. OpenSLU's re-runs; Capsule-NLU's and DCA-Net's tables for the first two.
_PUBLISHED = {
    "attention-birnn": ("91.1 / 94.2 / 78.9", "96.7 / 87.8 / 74.1"),
    "self-attentive-gate": ("96.8 / 95.1 / 82.2", "97.5 / 90.0 / 81.0"),
    "slot-gated": ("94.5 / 94.7 / 82.5", "97.6 / 93.2 / 85.1"),
    "bi-model": ("96.2 / 95.2 / 85.6", "97.6 / 93.1 / 84.1"),
    "stack-propagation": ("96.9 / 95.4 / 85.9", "97.9 / 94.6 / 87.1"),
    "co-interactive": ("97.3 / 95.9 / 87.6", "98.1 / 94.3 / 87.3"),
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


def _trials(section: str) -> Iterator[Trial]:
    if section == "gains":
        for corpus, backbone, setting in product(DIALOGUES, BACKBONES, ("alone", "bot turns")):
            yield Trial(corpus, backbone, setting)
    elif section == "published":
        yield from (Trial(c, backbone, "alone") for c in SINGLE_TURNS for backbone in BACKBONES)
    elif section == "joint":
        for backbone, setting in product(_JOINT, ("alone", "intents only", "slots only")):
            yield Trial("atis", backbone, setting)
    elif section == "ablations":
        for corpus, seed, backbone in product(DIALOGUES, SEEDS, _ABLATIONS):
            yield from (Trial(corpus, backbone, s, seed) for s in _ABLATIONS[backbone])
    elif section == "best":
        yield from (
            Trial(c, "slot-gated", s) for c, (_, settings) in _BEST.items() for s in settings
        )
    elif section == "costs":
        yield from (Trial("sgd-travel", backbone, "timed") for backbone in BACKBONES)
    else:
        raise SystemExit(f"The sections are {', '.join(SECTIONS)}.")


SECTIONS = ["gains", "published", "joint", "ablations", "best", "costs"]


def run(data: Path, work: Path, sections: Sequence[str]) -> None:
    for trial in (trial for section in sections for trial in _trials(section)):
        print(trial, once(trial.path(work), lambda t=trial: t.scores(data)), flush=True)


def report(work: Path) -> dict[str, str]:
    def value(trial: Trial, key: str = "frame_accuracy") -> float | None:
        return once(trial.path(work), dict)[key] if trial.path(work).exists() else None

    def triple(trial: Trial) -> str:
        return tables.slashed(value(trial, key) for key in _METRICS)

    def gain(corpus: str, backbone: str) -> list[object]:
        alone, wrapped = (Trial(corpus, backbone, s) for s in ("alone", "bot turns"))
        before, after = value(alone), value(wrapped)
        return [triple(alone), triple(wrapped), before and after and f"{after - before:+.1f}"]

    def spread(corpus: str, backbone: str, setting: str, key: str) -> str | None:
        runs = [value(Trial(corpus, backbone, setting, seed), key) for seed in SEEDS]
        return f"{mean(runs):.1f} ± {stdev(runs):.1f}" if all(runs) else None

    def cost(backbone: str) -> list[object]:
        timed = Trial("sgd-travel", backbone, "timed")
        p50 = value(timed, "p50")
        others = (value(Trial(corpus, backbone, "alone")) for corpus in SINGLE_TURNS)
        in_dialogue = value(Trial("sgd-travel", backbone, "bot turns"))
        return [in_dialogue, *others, value(timed, "seconds"), p50 and f"{p50:.2f}"]

    def published(backbone: str) -> Iterator[str | None]:
        for corpus, theirs in zip(SINGLE_TURNS, _PUBLISHED.get(backbone, [None] * 2), strict=True):
            yield from (triple(Trial(corpus, backbone, "alone")), theirs)

    def joint(backbone: str) -> Iterator[float | None]:
        for key, apart in (("intent_accuracy", "intents only"), ("slot_f1", "slots only")):
            yield from (value(Trial("atis", backbone, s), key) for s in ("alone", apart))

    def by_backbone(header: list[str], row, backbones: Sequence[str] = BACKBONES) -> str:
        return tables.table(["backbone", *header], ([f"`{b}`", *row(b)] for b in backbones))

    return {
        "costs": by_backbone(["sgd-travel", "atis", "snips", "training, s", "p50, ms"], cost),
        "gains": by_backbone(
            [title for c in DIALOGUES for title in (f"{c}, alone", "in RPFSLU", "frame gain")],
            lambda backbone: [cell for corpus in DIALOGUES for cell in gain(corpus, backbone)],
        ),
        "published": by_backbone(["atis", "published", "snips", "published"], published),
        "joint": by_backbone(
            ["intent, joint", "separate", "slot F1, joint", "separate"], joint, _JOINT
        ),
        "best": tables.table(
            ["corpus", "embedder", "scores", "best published frame"],
            ([t.corpus, t.setting, triple(t), _BEST[t.corpus][0]] for t in _trials("best")),
        ),
        "ablations": tables.table(
            ["backbone", "with", *(f"{c} {m}" for c in DIALOGUES for m in ("slot F1", "frame"))],
            (
                [f"`{b}`", s, *(spread(c, b, s, key) for c in DIALOGUES for key in _METRICS[1:])]
                for b, settings in _ABLATIONS.items()
                for s in settings
            ),
        ),
    }
