"""Bots that have only examples, forms and stories, tested on other people's conversations."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks import tables
from benchmarks.bot_copies import DIET, read_yaml, trained_copy, write_yaml
from benchmarks.corpora import Record
from benchmarks.jobs import once
from rasa_slu_plugins.components.conversation_files import read_conversations
from rasa_slu_plugins.data.turns import Dialogue, UserTurn
from rasa_slu_plugins.evaluation.scores import score
from rasa_slu_plugins.tools.replay import Replayer

WITH_STORIES = ["bus-hotel", "dining", "homes-cars"]
BOTS = [*WITH_STORIES, "table-booking"]
FEW_STORIES = 8
SYSTEMS: dict[str, Record | None] = {
    "default": {},
    "no-history": {"history": "none"},
    "few-stories": {},
    "diet": DIET,
}
BACKBONES = ["stack-propagation", "neighbours"]  # The second is the example plugin's.
ABLATIONS: dict[str, Record] = {
    "feedback: none": {"feedback": "none"},
    "value_evidence: false": {"value_evidence": False},
    **{
        f"without {', '.join(names)}": {"augmenters": dict.fromkeys(names, False)}
        for names in (["answers"], ["swap-values"], ["filler", "typos", "case"])
    },
}
SECTIONS = [*SYSTEMS, "backbones", "ablations"]
_ONE_BOT = "dining"  # For the backbones and the ablations, with one seed.


def run(data: Path, work: Path, sections: Sequence[str], seeds: int) -> None:
    jobs: list[tuple[str, str, int, Record | None]] = []
    for name, seed, bot in product(SYSTEMS, range(1, seeds + 1), BOTS):
        needs_stories = name in ("no-history", "few-stories")
        is_needed = (bot in WITH_STORIES or not needs_stories) and (name != "diet" or seed == 1)
        jobs += [(bot, name, seed, SYSTEMS[name])] if name in sections and is_needed else []
    for backbone, history in product(BACKBONES * ("backbones" in sections), ["dialogue", "none"]):
        options = {"backbone": backbone, "history": history}
        jobs.append((_ONE_BOT, f"{backbone}-{history}", 1, options))
    if "ablations" in sections:
        jobs += [(_ONE_BOT, name, 1, options) for name, options in ABLATIONS.items()]
    for bot, name, seed, chosen in jobs:
        compute = partial(_measure, data / "ordinary" / bot, name, seed, chosen)
        print(bot, name, seed, once(work / bot / name / f"{seed}.json", compute), flush=True)


def _measure(bot: Path, name: str, seed: int, options: Record | None) -> Record:
    edit = _keep_few_stories if name == "few-stories" else None
    with trained_copy(bot, options, seed, edit) as model:
        replayer = Replayer.load(model)
    tests = read_conversations([bot / "test.jsonl"])
    result = asdict(score(replayer.replay(tests)))
    if name == "default" and bot.name in WITH_STORIES:
        result |= _openings(replayer, tests, Random(seed))
    return result


def _keep_few_stories(folder: Path) -> None:
    content = read_yaml(path := folder / "data" / "stories.yml")
    write_yaml(content | {"stories": content["stories"][:FEW_STORIES]}, path)


def _openings(replayer: Replayer, tests: Sequence[Dialogue], rng: Random) -> Record:
    """Each conversation's first message: alone, and in place of a later message of another."""
    alone, moved = [], []
    for dialogue in tests:
        opening = next(turn for turn in dialogue.turns if isinstance(turn, UserTurn))
        other = rng.choice([each for each in tests if each is not dialogue]).turns
        cut = rng.choice([i for i, turn in enumerate(other) if isinstance(turn, UserTurn)][1:])
        alone += replayer.replay([Dialogue("alone", (opening,))])
        moved += replayer.replay([Dialogue("moved", (*other[:cut], opening))])[-1:]
    return {"openings": score(alone).intent_accuracy, "moved": score(moved).intent_accuracy}


def report(work: Path) -> dict[str, str]:
    def figure(bots: Sequence[str], name: str, key: str = "frame_accuracy") -> float | None:
        runs = [[once(path, dict) for path in (work / bot / name).glob("*.json")] for bot in bots]
        values = [[run[key] for run in each if key in run] for each in runs]
        return mean(map(mean, values)) if all(values) else None

    errors, context = [], []
    for title, bots in {
        **{bot: [bot] for bot in BOTS},
        "mean of the first three": WITH_STORIES,
    }.items():
        diet, ours = figure(bots, "diet"), figure(bots, "default")
        share = f"**{(100 - ours) / (100 - diet):.2f}**" if diet and ours else None
        more = (
            figure(bots, "default", key)
            for key in ("intent_accuracy", "slot_f1", "calibration_error")
        )
        errors.append([title, diet, ours, share, *more])
        if bots[0] in WITH_STORIES:
            frames = (figure(bots, name) for name in ("no-history", "few-stories", "default"))
            openings = (figure(bots, "default", key) for key in ("openings", "moved"))
            context.append([title, *frames, *openings])
    backbones = (
        [f"`{name}`", *(figure([_ONE_BOT], f"{name}-{each}") for each in ("none", "dialogue"))]
        for name in BACKBONES
    )
    first_seed = {"none": "default", "`history: none`": "no-history"}
    ablations = (
        [title, once(path, dict)["frame_accuracy"]]
        for title, name in (first_seed | {name: name for name in ABLATIONS}).items()
        if (path := work / _ONE_BOT / name / "1.json").exists()
    )
    scores = ["intent", "slot F1", "calibration error"]
    stories = ["`history: none`", f"first {FEW_STORIES} stories", "all stories"]
    return {
        "ordinary": tables.table(
            ["bot", "DIET", "default", "share of DIET's errors", *scores], errors
        ),
        "context": tables.table(["bot", *stories, "openings", "openings, moved"], context),
        "any_backbone": tables.table(["backbone", "`history: none`", "default"], backbones),
        "ablations": tables.table(["change", "frame accuracy"], ablations),
    }
