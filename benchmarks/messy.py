"""Conversations as people type them, and how many parses one more example changes."""

import json
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean

from benchmarks import tables, training
from benchmarks.bot_copies import read_yaml, trained_copy, write_yaml
from benchmarks.corpora import Record
from benchmarks.jobs import once

# Each bot's intents for yes and for no.
BOTS = {"parcel": ("affirm", "deny"), "werkstatt": ("zustimmen", "ablehnen")}
GROUPS = {
    "free text, follow-ups, options, questions inside a form": "free followup option midq",
    "values and corrections": "bare lcname sentence multislot correct symbol",
    "yes or no": "yesno",
}


def run(data: Path, work: Path, bots: Sequence[str], seeds: int) -> None:
    for seed, bot in product(range(1, seeds + 1), bots):
        for name, edit in {"whole": None, "one-fewer": _drop_one_example}.items():
            compute = partial(_play, data / "messy" / bot, seed, edit)
            parses = once(work / bot / name / f"{seed}.json", compute)["parses"]
            print(bot, name, seed, sum(not parse["right"] for parse in parses), flush=True)


def _drop_one_example(folder: Path) -> None:
    content = read_yaml(path := folder / "data" / "nlu.yml")
    faq = next(block for block in content["nlu"] if block.get("intent", "").startswith("faq"))
    faq["examples"] = "".join(faq["examples"].splitlines(keepends=True)[:-1])
    write_yaml(content, path)


def _play(bot: Path, seed: int, edit: Callable[[Path], None] | None) -> Record:
    """The data's own script plays the conversations, and judges each parse."""
    script = bot / "conversations.txt"
    with trained_copy(bot, {}, seed, edit) as model:
        output = model.with_name("parses.json")
        command = [sys.executable, bot.parent / "play.py", model, script, "--parses", output]
        subprocess.run(command, env=training.environment(), check=True, capture_output=True)
        parses = json.loads(output.read_bytes())
    lines = (line for line in script.read_text("utf-8").splitlines() if line[:1] not in "#")
    yes, no = BOTS[bot.name]
    for parse, line in zip(parses, lines, strict=True):
        parse["false_consent"] = parse["intent"] == yes and line.split("|")[1].startswith(no)
    return {"parses": parses}


def report(work: Path) -> dict[str, str]:
    def parses(name: str, file: str) -> list[Record]:
        return [parse for bot in BOTS for parse in once(work / bot / name / file, dict)["parses"]]

    def row(title: str, runs: Sequence[Sequence[bool]]) -> list[object]:
        count = mean(float(sum(run)) for run in runs)
        return [title, len(runs[0]), count, 100 * count / len(runs[0])]

    files = [path.name for path in (work / [*BOTS][-1] / "whole").glob("*.json")]
    runs = [parses("whole", file) for file in files]
    rows = [row("wrong: all messages", [[not p["right"] for p in run] for run in runs])]
    for title, kinds in GROUPS.items():
        wrong = [[not p["right"] for p in run if p["kind"] in kinds.split()] for run in runs]
        rows.append(row(f"wrong: {title}", wrong))
    rows.append(row("a refusal read as consent", [[p["false_consent"] for p in r] for r in runs]))
    pairs = (zip(parses("one-fewer", file), parses("whole", file), strict=True) for file in files)
    changed = [
        [(a["intent"], a["entities"]) != (b["intent"], b["entities"]) for a, b in run]
        for run in pairs
    ]
    rows.append(row("changed by one added FAQ example", changed))
    return {"messy": tables.table(["parses", "of", "count", "%"], rows)}
