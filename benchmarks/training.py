"""One timed `rasa train` in a folder of its own."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.corpora import Record, write_jsonl, write_nlu

MODEL = "models/model.tar.gz"
QUIET = {
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "RASA_TELEMETRY_ENABLED": "false",
    "TF_CPP_MIN_LOG_LEVEL": "3",
}


def write_bot(folder: Path, dialogues: list[Record], pipeline: list[Record], language: str) -> None:
    (folder / "data").mkdir(parents=True, exist_ok=True)
    write_nlu(dialogues, folder / "data" / "nlu.yml")
    write_jsonl(dialogues, folder / "conversations.jsonl")
    tokenizer = "JiebaTokenizer" if language == "zh" else "WhitespaceTokenizer"
    config = {
        "recipe": "default.v1",
        "assistant_id": "benchmark",
        "language": language,
        "pipeline": [{"name": tokenizer}, *pipeline, {"name": "EntitySynonymMapper"}],
    }
    (folder / "config.yml").write_text(json.dumps(config, indent=2), encoding="utf-8")


def environment(**more: str) -> dict[str, str]:
    return os.environ | QUIET | more


def train(folder: Path, python: str = sys.executable, with_stories: bool = False) -> Record:
    """Train the bot in `folder` and return what the whole command cost."""
    command = [python, "-m", "rasa", "train", *([] if with_stories else ["nlu"])]
    command += ["--fixed-model-name", "model"]
    shutil.rmtree(folder / ".rasa", ignore_errors=True)  # Restore nothing from a stopped try.
    started = time.perf_counter()
    with (folder / "train.log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=environment(), stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"Training failed; see {folder / 'train.log'}.")
    return {
        "seconds": time.perf_counter() - started,
        "cpu_seconds": usage.ru_utime + usage.ru_stime,
        # At least this process's own peak, so it tells nothing once a model has been loaded here.
        "peak_mb": usage.ru_maxrss / 1024,
    }
