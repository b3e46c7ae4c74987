"""Training time, latency, start and memory, beside DIET's. Run it on an idle machine."""

import time
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from benchmarks import tables, webhook
from benchmarks.corpora import Record
from benchmarks.jobs import Job, in_new_process, once

CORPORA = ["sim-m", "sgd-travel", "kvret", "bot-financial"]
SYSTEMS = ["diet", "default", "ngram"]
_WEBHOOK_CORPUS = "sim-m"


def run(data: Path, work: Path, corpora: Sequence[str], systems: Sequence[str]) -> None:
    for corpus in corpora:
        jobs = [Job(data, work, corpus, system) for system in systems]
        for job in jobs:  # All first, so that the machine has little time to drift between servers.
            job.train()
        for job in jobs:
            print(corpus, job.system, _measure(job), flush=True)


def _measure(job: Job) -> Record:
    def serve() -> Record:
        return in_new_process("serving", job.model, job.data, job.corpus, time.time())

    result = {"seconds": job.train()["seconds"]} | once(job.folder / "serving.json", serve)
    if job.corpus == _WEBHOOK_CORPUS:
        path = job.folder / "webhook.json"
        result |= once(path, lambda: webhook.throughput(job.folder, job.test_dialogues()))
    return once(job.folder / "speed.json", lambda: result)


def report(work: Path) -> dict[str, str]:
    results = {
        (corpus, system): once(path, dict)
        for corpus, system in product(CORPORA, SYSTEMS)
        if (path := work / corpus / system / "1" / "speed.json").exists()
    }
    rows = []
    for (corpus, system), result in results.items():
        diet = None if system == "diet" else results.get((corpus, "diet"))
        cells = [
            f"{result[key]:.{digits}f}" + (f" ({diet[key] / result[key]:.1f}x)" if diet else "")
            for key, digits in (("seconds", 0), ("p50", 2), ("first_answer", 1), ("peak_mb", 0))
        ]
        growth = (
            f"{result['turn_500'] / result['turn_5']:.2f}" if corpus != "bot-financial" else None
        )
        rows.append([corpus, system, *cells, result["p99"], growth, result.get("per_second")])
    header = ["corpus", "system", "training, s", "p50, ms", "first answer, s", "memory, MB"]
    return {
        "speed": tables.table([*header, "p99, ms", "turn 500 / turn 5", "REST, messages/s"], rows)
    }
