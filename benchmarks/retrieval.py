"""rasa-demo with a fifth of its examples held out, and the errors on its sub-intents."""

import asyncio
from collections.abc import Collection
from pathlib import Path

from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.loading import load_data
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from benchmarks.corpora import Record
from rasa_slu_plugins.tools.replay import Replayer

BOT = "rasa-demo"
TEST, DEV = 0, 1
_FOLDS = 5


def nlu_data(data: Path, folds: Collection[int]) -> TrainingData:
    """Every fifth example belongs to one fold."""
    files = sorted((data / "bots" / BOT / "data" / "nlu").rglob("*.yml"))
    whole = TrainingData().merge(*(load_data(str(file)) for file in files))
    kept = [m for i, m in enumerate(whole.nlu_examples) if i % _FOLDS in folds]
    return TrainingData(
        kept, whole.entity_synonyms, whole.regex_features, whole.lookup_tables, whole.responses
    )


def write_training_data(data: Path, path: Path) -> None:
    nlu = nlu_data(data, {*range(_FOLDS)} - {TEST})
    nlu.persist_nlu(str(path))
    nlu.persist_nlg(str(path.with_name("responses.yml")))


def tests(data: Path) -> list[Message]:
    return nlu_data(data, {TEST}).nlu_examples


def errors(data: Path, model: Path) -> Record:
    """`selection` takes the retrieval intent as given, and `answer` must find that too."""
    agent, wrong = Replayer.load(model).agent, {"messages": 0, "selection": 0, "answer": 0}
    for message in tests(data):
        intent, is_retrieval, _ = (truth := message.get_full_intent()).partition("/")
        if is_retrieval:
            parse = asyncio.run(agent.parse_message(message.get(TEXT)))
            selectors = parse["response_selector"]
            selector = selectors.get(intent) or selectors["default"]
            keys = [choice["intent_response_key"] for choice in selector["ranking"]]
            best = next((key for key in keys if key.startswith(f"{intent}/")), None)
            # The ranking's first, so that the fallback thresholds take no part.
            found = next(i["name"] for i in parse["intent_ranking"] if i["name"] != "nlu_fallback")
            wrong["messages"] += 1
            wrong["selection"] += best != truth
            wrong["answer"] += (found, keys[0]) != (intent, truth)
    return wrong
