"""How training's time and memory grow with the data. Run it on an idle machine."""

from functools import partial
from pathlib import Path

from benchmarks import tables, training
from benchmarks.corpora import CORPORA, Record, user_turns
from benchmarks.jobs import once
from benchmarks.systems import SYSTEMS

# Examples, intents, and the words of one added long example.
CASES = [(2000, 20, 0), (2000, 200, 0), (2000, 20, 500), (7000, 20, 0), (20000, 20, 0)]


def run(data: Path, work: Path) -> None:
    for case in CASES:
        folder = _folder(work, case)
        folder.mkdir(parents=True, exist_ok=True)
        print(
            case, once(folder / "training.json", partial(_train, data, folder, *case)), flush=True
        )


def _train(data: Path, folder: Path, examples: int, intents: int, long_words: int) -> Record:
    """Real sentences under arbitrary intents: only the cost is measured."""
    pool = [t for c in ("snips", "restaurant8k") for t in user_turns(_all(data, c))]
    turns = [
        pool[i * len(pool) // examples] | {"intent": f"i{i % intents}"} for i in range(examples)
    ]
    if long_words:
        words = " ".join(turn["user"] for turn in pool[:long_words]).split()[:long_words]
        turns[0] = turns[0] | {"user": " ".join(words), "entities": []}
    dialogues = [{"turns": [turn]} for turn in turns]
    training.write_bot(folder, dialogues, SYSTEMS["default"].pipeline(dialogues, 1), "en")
    return training.train(folder)


def _all(data: Path, corpus: str) -> list[Record]:
    return CORPORA[corpus].dialogues(data, "train")


def _folder(work: Path, case: tuple[int, ...]) -> Path:
    return work / "-".join(map(str, case))


def report(work: Path) -> dict[str, str]:
    rows = []
    for case in CASES:
        if (path := _folder(work, case) / "training.json").exists():
            result = once(path, dict)
            rows.append(
                [*case[:2], case[2] or None, round(result["seconds"]), round(result["peak_mb"])]
            )
    header = ["examples", "intents", "words in one long example", "training, s", "peak memory, MB"]
    return {"scaling": tables.table(header, rows)}
