"""Jobs that keep their result in a folder, so that a stopped run resumes."""

import json
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from benchmarks import training
from benchmarks.corpora import CORPORA, Record
from benchmarks.systems import SYSTEMS

ROOT = Path(__file__).parents[1]


def once(path: Path, compute: Callable[[], Record]) -> Record:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_text(json.dumps(compute()), encoding="utf-8")
        unfinished.replace(path)
    result: Record = json.loads(path.read_bytes())
    return result


def in_new_process(module: str, *arguments: object, python: str = sys.executable) -> Record:
    """Run a module of the benchmark, which prints its result as its last line."""
    environment = training.environment(PYTHONPATH=str(ROOT))
    command = [python, "-m", f"benchmarks.{module}", *map(str, arguments)]
    output = subprocess.check_output(command, env=environment, text=True)
    result: Record = json.loads(output.splitlines()[-1])
    return result


@dataclass(frozen=True)
class Job:
    data: Path
    work: Path
    corpus: str
    system: str
    seed: int = 1

    @property
    def folder(self) -> Path:
        return self.work / self.corpus / self.system / str(self.seed)

    @property
    def model(self) -> Path:
        return self.folder / training.MODEL

    def test_dialogues(self) -> list[Record]:
        return CORPORA[self.corpus].dialogues(self.data, "test")

    def train(self, python: str = sys.executable) -> Record:
        def compute() -> Record:
            corpus = CORPORA[self.corpus]
            dialogues = corpus.dialogues(self.data, "train")
            pipeline = SYSTEMS[self.system].pipeline(dialogues, self.seed)
            training.write_bot(self.folder, dialogues, pipeline, corpus.language)
            return training.train(self.folder, python)

        return once(self.folder / "training.json", compute)
