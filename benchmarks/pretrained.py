"""`prototype` from a pretrained model, on 100 examples. Run it on an idle machine."""

import time
from functools import partial
from pathlib import Path
from random import Random

from benchmarks import direct, replay, tables, training
from benchmarks.corpora import CORPORA, Record, as_dialogues
from benchmarks.jobs import in_new_process, once
from benchmarks.systems import Rpfslu
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.training.pretraining import pretrain

_BOT, _EXAMPLES = "bot-financial", 100
_DOMAINS, _DOMAIN_EXAMPLES = ["snips", "atis", "bot-carbon"], 1000
_PROTOTYPE = {"backbone": "prototype"}


def run(data: Path, work: Path) -> None:
    if not (work / "pretrained").exists():
        domains = [
            Corpus(dialogues=as_dialogues(_sample(data, name, _DOMAIN_EXAMPLES)))
            for name in _DOMAINS
        ]
        pretrain(domains, Options(**_PROTOTYPE), "en", work / "pretrained")
    for name, options in _systems(work).items():
        compute = partial(_measure, data, work / name, options)
        print(name, once(work / name / "result.json", compute), flush=True)


def _systems(work: Path) -> dict[str, Record]:
    adapted = _PROTOTYPE | {"pretrained": str(work / "pretrained")}
    return {"default": {}, "prototype": _PROTOTYPE, "prototype, pretrained": adapted}


def _sample(data: Path, corpus: str, count: int) -> list[Record]:
    return Random(1).sample(CORPORA[corpus].dialogues(data, "train"), count)


def _measure(data: Path, folder: Path, options: Record) -> Record:
    examples, model = _sample(data, _BOT, _EXAMPLES), folder / training.MODEL
    started = time.perf_counter()
    with direct.trained(examples, options, "en"):
        alone = time.perf_counter() - started
    training.write_bot(folder, examples, Rpfslu(options).pipeline(examples, 1), "en")
    return (
        {"alone": alone, "seconds": training.train(folder)["seconds"]}
        | in_new_process("serving", model, data, _BOT, time.time())
        | replay.scores(data, _BOT, model)
    )


def report(work: Path) -> dict[str, str]:
    results = {name: once(work / name / "result.json", dict) for name in _systems(work)}
    rows = [
        [
            name,
            tables.slashed(result[key] for key in ("intent_accuracy", "slot_f1", "frame_accuracy")),
            result["alone"],
            result["seconds"],
            f"{result['p50']:.2f} ({result['p50'] / results['default']['p50']:.2f}x)",
        ]
        for name, result in results.items()
    ]
    header = ["", "scores", "the component's training, s", "`rasa train nlu`, s", "p50, ms"]
    return {"pretrained": tables.table(header, rows)}
