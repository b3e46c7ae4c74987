"""Public bots with DIET swapped out: do they train and answer, and does context do harm?"""

import asyncio
import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import yaml

from benchmarks import tables, training
from benchmarks.corpora import CORPORA, Record, write_nlu
from benchmarks.jobs import once
from benchmarks.replay import dialogues
from rasa_slu_plugins.components.conversation_files import read_conversations
from rasa_slu_plugins.data.turns import BotTurn, Dialogue, Turn, UserTurn
from rasa_slu_plugins.tools.replay import Replayer

# Each bot's opening message. Those marked True have a domain in Rasa 2's format.
BOTS = {
    "financial-demo": ("hello", False),
    "de-horstl": ("hallo", False),
    "zh-simple": ("你好", False),
    "pizza-groups": ("hello", True),
    "carbon-bot": ("hello", True),
    "rasa-demo": ("hello", True),
}
_HARM_BOT, _HARM_CORPUS = "financial-demo", "bot-financial"
_CONTEXTS_EACH = 10
_KEPT = ("RegexEntityExtractor", "EntitySynonymMapper", "FallbackClassifier")


def run(data: Path, work: Path, bots: Sequence[str]) -> None:
    for name in bots:
        (work / name).mkdir(parents=True, exist_ok=True)
        print(name, once(work / name / "result.json", partial(_try, data, work / name)), flush=True)


def _try(data: Path, folder: Path) -> Record:
    text, needs_migration = BOTS[folder.name]
    bot = folder / "bot"
    shutil.rmtree(bot, ignore_errors=True)
    shutil.copytree(data / "bots" / folder.name, bot, copy_function=shutil.copyfile)
    for path in (bot, *bot.rglob("*")):
        path.chmod(0o755)
    _swap_diet(bot / "config.yml")
    if needs_migration:
        migrate = [sys.executable, "-m", "rasa", "data", "migrate", "--out", "migrated.yml"]
        subprocess.run(
            migrate, cwd=bot, env=training.environment(), check=True, capture_output=True
        )
        (bot / "migrated.yml").replace(bot / "domain.yml")
    if folder.name == _HARM_BOT:
        write_nlu(CORPORA[_HARM_CORPUS].dialogues(data, "train"), bot / "data" / "nlu" / "nlu.yml")
    result = training.train(bot, with_stories=True)
    replayer = Replayer.load(bot / training.MODEL)
    result["answer"] = (
        f"{text}: {asyncio.run(replayer.agent.parse_message(text))['intent']['name']}"
    )
    if folder.name == _HARM_BOT:
        result["harm"] = harm(replayer, bot, dialogues(data, _HARM_CORPUS))
    return result


def _swap_diet(path: Path) -> None:
    """Ours in place of DIET and its featurizers, and no component that needs a service."""
    config = yaml.safe_load(path.read_bytes())
    tokenizer = "JiebaTokenizer" if config["language"] == "zh" else "WhitespaceTokenizer"
    kept = [component for component in config["pipeline"] or [] if component["name"] in _KEPT]
    pipeline = [{"name": tokenizer}, {"name": "rasa_slu_plugins.RPFSLUClassifier"}, *kept]
    policies = [{"name": "MemoizationPolicy"}, {"name": "RulePolicy"}]
    config |= {"pipeline": pipeline, "policies": policies, "assistant_id": "benchmark"}
    path.write_text(json.dumps(config, indent=2), encoding="utf-8")


def harm(replayer: Replayer, bot: Path, examples: Sequence[Dialogue]) -> Record:
    """Intent accuracy alone, after a prefix of a test story, and after a form's question."""
    rng = Random(0)
    stories = [story.turns for story in read_conversations([bot / "tests"])]
    prefixes = [
        turns[:end]
        for turns in stories
        for end in range(1, len(turns) + 1)
        if end == len(turns) or isinstance(turns[end], UserTurn)
    ]
    domain = yaml.safe_load((bot / "domain.yml").read_bytes())
    in_forms = [
        (*turns[:end], BotTurn((form, *_question(domain, form, slot)), requested_slot=slot))
        for turns in stories
        for end, turn in enumerate(turns)
        for form in domain["forms"]
        if turn == BotTurn((form,))
        for slot in domain["forms"][form]["required_slots"]
    ]

    def accuracy(contexts: Sequence[tuple[Turn, ...]], repeats: int) -> float:
        placed = [replace(e, turns=rng.choice(contexts) + e.turns) for e in [*examples] * repeats]
        right = [replayer.replay([dialogue])[-1].intent_is_right for dialogue in placed]
        return 100 * sum(right) / len(right)

    return {
        "empty history": accuracy([()], 1),
        "after a story prefix": accuracy(prefixes, _CONTEXTS_EACH),
        "in the middle of a form": accuracy(in_forms, _CONTEXTS_EACH),
    }


def _question(domain: Record, form: str, slot: str) -> list[str]:
    names = (f"utter_ask_{form}_{slot}", f"utter_ask_{slot}")
    return [name for name in names if name in domain["responses"]][:1]


def report(work: Path) -> dict[str, str]:
    results = {n: once(path, dict) for n in BOTS if (path := work / n / "result.json").exists()}
    rows = [[name, round(result["seconds"]), result["answer"]] for name, result in results.items()]
    accuracies = results.get(_HARM_BOT, {}).get("harm", {})
    return {
        "bots": tables.table(["bot", "`rasa train`, s", "a message and its intent"], rows),
        "harm": tables.table(["context", "intent accuracy"], accuracies.items()),
    }
