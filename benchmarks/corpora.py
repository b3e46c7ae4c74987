"""The benchmark's corpora, and how one becomes a Rasa bot's training data."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from rasa_slu_plugins.data.jsonl import read_jsonl
from rasa_slu_plugins.data.turns import Dialogue

Record = dict[str, Any]

# Rasa's YAML has no way to write the empty intent of sim-m's opening turns.
NO_ACT = "no_act"


@dataclass(frozen=True)
class Corpus:
    folder: str
    first: int | None = None
    language: str = "en"
    shots: int | None = None  # Train on so many examples of each intent,
    draw: int = 1  # drawn with this seed.

    def dialogues(self, data: Path, split: str) -> list[Record]:
        """A split's dialogues. Where there is no dev file, every fifth training line is dev."""
        folder = data / "corpora" / self.folder
        has_dev = (folder / "dev.jsonl").exists()
        if split == "dev" and not has_dev:
            return _read(folder / "train.jsonl")[::5]
        if split == "train-less-dev":
            dialogues = self.dialogues(data, "train")
            return dialogues if has_dev else [d for i, d in enumerate(dialogues) if i % 5]
        dialogues = _read(folder / f"{split}.jsonl")
        if split == "train" and self.shots:
            by_intent = defaultdict(list)
            for dialogue in Random(self.draw).sample(dialogues, len(dialogues)):
                by_intent[dialogue["turns"][0]["intent"]].append(dialogue)
            return [dialogue for drawn in by_intent.values() for dialogue in drawn[: self.shots]]
        return dialogues[: self.first] if split == "train" else dialogues


CORPORA = {
    "sim-m": Corpus("sim-m"),
    "sgd-travel": Corpus("sgd-travel"),
    "kvret": Corpus("kvret"),
    "multidogo-airline": Corpus("multidogo-airline"),
    "bot-financial": Corpus("bot-financial"),
    "bot-carbon": Corpus("bot-carbon"),
    "snips-350": Corpus("snips", first=350),
    "restaurant8k-500": Corpus("restaurant8k", first=500),
    "restaurant8k": Corpus("restaurant8k"),
    "atis": Corpus("atis"),
    "snips": Corpus("snips"),
    "mixatis": Corpus("mixatis"),
    "cais": Corpus("cais", language="zh"),
}


def _read(path: Path) -> list[Record]:
    dialogues = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    for turn in user_turns(dialogues):
        turn["intent"] = turn["intent"] or NO_ACT
    return dialogues


def as_dialogues(records: list[Record]) -> list[Dialogue]:
    return list(read_jsonl("\n".join(map(json.dumps, records)), "corpus"))


def user_turns(dialogues: list[Record]) -> list[Record]:
    return [turn for dialogue in dialogues for turn in dialogue["turns"] if "user" in turn]


def has_commas_in_values(dialogues: list[Record]) -> bool:
    return any(
        "," in turn["user"][entity["start"] : entity["end"]]
        for turn in user_turns(dialogues)
        for entity in turn["entities"]
    )


def write_jsonl(dialogues: list[Record], path: Path) -> None:
    path.write_text("".join(json.dumps(d) + "\n" for d in dialogues), encoding="utf-8")


def write_nlu(dialogues: list[Record], path: Path) -> None:
    """Write every user turn as an example in Rasa's NLU format."""
    examples = defaultdict(list)
    for turn in user_turns(dialogues):
        examples[turn["intent"]].append(_markup(turn))
    lines = ['version: "3.1"', "nlu:"]
    for intent, texts in examples.items():
        lines += [f"- intent: {intent}", "  examples: |", *(f"    - {text}" for text in texts)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def _markup(turn: Record) -> str:
    text = turn["user"]
    for entity in sorted(turn["entities"], key=lambda entity: -entity["start"]):
        labels = {key: entity[key] for key in ("entity", "role", "group") if entity.get(key)}
        start, end = entity["start"], entity["end"]
        text = f"{text[:start]}[{text[start:end]}]{json.dumps(labels)}{text[end:]}"
    return " ".join(text.split())
