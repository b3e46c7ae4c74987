"""Training time, latency, start and memory, beside Rasa's default pipeline. Run it when idle."""

import shutil
import time
from collections.abc import Sequence
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks import retrieval, tables, training, webhook
from benchmarks.bot_copies import read_yaml, write_yaml
from benchmarks.corpora import Corpus, Record, write_jsonl, write_nlu
from benchmarks.jobs import in_new_process, once
from benchmarks.systems import SYSTEMS as PIPELINES
from benchmarks.systems import Diet
from rasa_slu_plugins.tools import pipelines

BOTS = {"sgd-travel": "en", "bus-hotel": "en", "xsid-de": "de", retrieval.BOT: "en"}
SYSTEMS = ["diet", "default"]
TESTS = "tests.jsonl"
_WITH_STORIES = "bus-hotel"
_SERVINGS = 3


def run(data: Path, work: Path, bots: Sequence[str], systems: Sequence[str]) -> None:
    for bot in bots:
        folders = [work / bot / system for system in systems]
        for folder in folders:
            once(folder / "training.json", partial(_train, data, folder))
        for repeat, folder in product(range(_SERVINGS), folders):  # In turn, as machines drift.
            print(
                bot, folder.name, once(folder / f"serving-{repeat}.json", partial(_serve, folder))
            )
        for folder in folders:
            if bot == _WITH_STORIES:
                once(folder / "webhook.json", partial(webhook.throughput, folder, folder / TESTS))
            if bot == retrieval.BOT:
                model = folder / training.MODEL
                print(once(folder / "errors.json", partial(retrieval.errors, data, model)))


def _train(data: Path, folder: Path) -> Record:
    bot, system = folder.parent.name, PIPELINES[folder.name]
    config: Record = {"recipe": "default.v1", "assistant_id": "benchmark", "language": BOTS[bot]}
    dialogues: list[Record] = []
    (folder / "data").mkdir(exist_ok=True)
    if bot == _WITH_STORIES:
        source = data / "ordinary" / bot
        config = read_yaml(source / "config.yml")
        for file in [source / "domain.yml", *(source / "data").iterdir()]:
            shutil.copyfile(file, folder / file.relative_to(source))
        shutil.copyfile(source / "test.jsonl", folder / TESTS)
    elif bot == retrieval.BOT:
        retrieval.write_training_data(data, folder / "data" / "nlu.yml")
        messages = (message.get("text") for message in retrieval.tests(data))
        write_jsonl([{"turns": [{"user": text}]} for text in messages], folder / TESTS)
    else:
        dialogues = Corpus(bot).dialogues(data, "train")
        write_nlu(dialogues, folder / "data" / "nlu.yml")
        write_jsonl(dialogues, folder / "conversations.jsonl")
        write_jsonl(Corpus(bot).dialogues(data, "test"), folder / TESTS)
    pipeline = pipelines.default_pipeline()
    if not isinstance(system, Diet):  # As `rasa-slu init` leaves it.
        switched = pipelines.switched(pipeline)
        kept = [switched[i] for i in pipelines.order_without_diet(pipeline, False)]
        pipeline = pipelines.configured(kept, pipelines.OURS, **system.pipeline(dialogues, 1)[0])
    write_yaml(config | {"pipeline": pipeline}, folder / "config.yml")
    return training.train(folder, with_stories=bot == _WITH_STORIES)


def _serve(folder: Path) -> Record:
    return in_new_process("serving", folder / training.MODEL, folder / TESTS, time.time())


def _figures(folder: Path) -> Record:
    servings = [once(path, dict) for path in folder.glob("serving-*.json")]
    medians = {key: median(serving[key] for serving in servings) for key in servings[0]}
    rest = once(path, dict) if (path := folder / "webhook.json").exists() else {}
    return once(folder / "training.json", dict) | medians | rest


def report(work: Path) -> dict[str, str]:
    columns = {
        "training, s": ("seconds", 0),
        "latency, ms": ("p50_new", 2),
        "with repeats": ("p50", 2),
        "first answer, s": ("first_answer", 1),
        "memory, MB": ("peak_mb", 0),
    }
    rows = []
    for bot, system in product(BOTS, PIPELINES):
        if (work / bot / system / "serving-0.json").exists():
            own, diet = _figures(work / bot / system), _figures(work / bot / "diet")
            cells = [
                f"{own[key]:.{digits}f}" + f" ({diet[key] / own[key]:.1f}x)" * (system != "diet")
                for key, digits in columns.values()
            ]
            growth = f"{own['turn_500'] / own['turn_5']:.2f}"
            rows.append([bot, system, *cells, own["p99"], growth, own.get("per_second")])
    more = ["p99, ms", "turn 500 / turn 5", "REST, messages/s"]
    errors = [
        [path.parent.name, *once(path, dict).values()]
        for path in sorted((work / retrieval.BOT).glob("*/errors.json"), reverse=True)
    ]
    return {
        "speed": tables.table(["bot", "system", *columns, *more], rows),
        "retrieval": tables.table(["system", "messages", "wrong choice", "wrong answer"], errors),
    }
