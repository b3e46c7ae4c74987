"""`prototype` from a pretrained model, on 100 examples. Run it on an idle machine."""

import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from benchmarks import direct, replay, tables, training
from benchmarks.corpora import CORPORA, Record, as_dialogues
from benchmarks.jobs import once
from benchmarks.systems import Rpfslu
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.tools.replay import Replayer
from rasa_slu_plugins.training.pretraining import pretrain

_BOT, _EXAMPLES = "bot-financial", 100
_DOMAINS, _DOMAIN_EXAMPLES = ["snips", "atis", "bot-carbon"], 1000
_PROTOTYPE = {"backbone": "prototype"}
_ROUNDS = 10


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
    print(once(work / "latency.json", partial(_latencies, data, work)))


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
    times = {"alone": alone, "seconds": training.train(folder)["seconds"]}
    return times | replay.scores(data, _BOT, model)


def _latencies(data: Path, work: Path) -> Record:
    """The models take turns, because the machine's own speed drifts by more than they differ."""
    replayers = {name: Replayer.load(work / name / training.MODEL) for name in _systems(work)}
    test = replay.dialogues(data, _BOT)
    seconds: dict[str, list[float]] = {name: [] for name in replayers}
    for name in [*replayers] * _ROUNDS:
        seconds[name] += (outcome.seconds for outcome in replayers[name].replay(test))
    return {name: 1000 * median(values) for name, values in seconds.items()}


def report(work: Path) -> dict[str, str]:
    results = {name: once(work / name / "result.json", dict) for name in _systems(work)}
    p50 = once(work / "latency.json", dict)
    rows = [
        [
            name,
            tables.slashed(result[key] for key in ("intent_accuracy", "slot_f1", "frame_accuracy")),
            result["alone"],
            result["seconds"],
            f"{p50[name]:.2f} ({p50[name] / p50['default']:.2f}x)",
        ]
        for name, result in results.items()
    ]
    header = ["", "scores", "the component's training, s", "`rasa train nlu`, s", "p50, ms"]
    return {"pretrained": tables.table(header, rows)}
