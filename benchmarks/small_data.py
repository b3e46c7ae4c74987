"""Small public corpora: real traffic, ten examples an intent, and five languages."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean

import numpy as np

from benchmarks import direct, tables
from benchmarks.corpora import Corpus, Record
from benchmarks.jobs import once
from rasa_slu_plugins.evaluation.scores import score

# With the best figures of HINT3's repository: in scope, and with out of scope.
TRAFFIC = {"hint3-sofmattress": (73.6, 71.3), "hint3-curekart": (84.1, 74.8)}
# With those of SetFit, ConvFiT and ICDA.
TEN_SHOT = {"banking77-10": (84.5, 87.4, 89.8), "clinc150-10": (90.7, 92.9, 94.8)}
LANGUAGES = {f"xsid-{code}": code for code in ("en", "de", "tr", "ar", "zh")}
CORPORA = [*TRAFFIC, *TEN_SHOT, *LANGUAGES]
_THRESHOLDS = np.arange(1, 10) / 10


def run(data: Path, work: Path, corpora: Sequence[str], seeds: int) -> None:
    for seed, name in product(range(1, seeds + 1), corpora):
        result = once(work / name / f"{seed}.json", partial(_measure, data, name, seed))
        print(name, seed, result, flush=True)


def _measure(data: Path, name: str, seed: int) -> Record:
    split = partial(Corpus(name).dialogues, data)
    with direct.trained(split("train"), {"random_seed": seed}, LANGUAGES.get(name, "en")) as model:
        outcomes = list(direct.replay(model, split("test")))
        foreign = list(direct.replay(model, split("oos"))) if name in TRAFFIC else []
    right = [
        sum(o.intent_is_right and o.confidence >= threshold for o in outcomes)
        + sum(o.confidence < threshold for o in foreign)
        for threshold in _THRESHOLDS
    ]
    shares = 100 * np.array(right) / (len(outcomes) + len(foreign))
    return asdict(score(outcomes)) | {"best": shares.max(), "at_0.4": shares[3]}


def report(work: Path) -> dict[str, str]:
    def figures(name: str, *keys: str) -> list[float | None]:
        runs = [once(path, dict) for path in (work / name).glob("*.json")]
        return [mean(run[key] for run in runs) if runs else None for key in keys]

    intent = "intent_accuracy"
    traffic = ([n, *figures(n, intent, "best", "at_0.4"), *best] for n, best in TRAFFIC.items())
    ten_shot = ([n, *figures(n, intent), *published] for n, published in TEN_SHOT.items())
    languages = ([n, *figures(n, intent, "slot_f1", "frame_accuracy")] for n in LANGUAGES)
    ours = ["in scope", "all, best threshold", "all, threshold 0.4"]
    return {
        "traffic": tables.table(
            ["corpus", *ours, "platforms: in scope", "platforms: all"], traffic
        ),
        "ten_shot": tables.table(["corpus", "default", "SetFit", "ConvFiT", "ICDA"], ten_shot),
        "languages": tables.table(["corpus", "intent", "slot F1", "frame"], languages),
    }
