"""DIET's pipeline as bare components. Saving and loading a tiny model would double its cost."""

import tempfile
from dataclasses import asdict
from pathlib import Path

from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.recipes.default_components import DEFAULT_COMPONENTS
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.shared.nlu.training_data.loading import load_data
from rasa.shared.nlu.training_data.message import Message
from tensorflow import keras

from benchmarks.corpora import Record, as_dialogues, write_nlu
from benchmarks.systems import Diet
from rasa_slu_plugins.components.messages import entity_of
from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.evaluation.scores import Outcome, score

_CLASSES = {cls.__name__: cls for cls in DEFAULT_COMPONENTS}


def scores(training: list[Record], test: list[Record], seed: int) -> Record:
    """For single turns."""
    truths = [dialogue.turns[0] for dialogue in as_dialogues(test)]
    messages = [Message({"text": truth.text}) for truth in truths]
    pipeline = [{"name": "WhitespaceTokenizer"}, *Diet().pipeline(training, seed)]
    with tempfile.TemporaryDirectory() as folder:
        write_nlu(training, Path(folder, "nlu.yml"))
        data, storage = load_data(f"{folder}/nlu.yml"), LocalModelStorage(Path(folder))
        for place, config in enumerate(pipeline):
            cls, name = _CLASSES[config.pop("name")], str(place)
            context = ExecutionContext(GraphSchema({}), node_name=name)
            component = cls.create(
                cls.get_default_config() | config, storage, Resource(name), context
            )
            for step in ("train", "process_training_data"):
                if hasattr(component, step):
                    getattr(component, step)(data)
            component.process(messages)
    keras.backend.clear_session()
    return asdict(score(list(map(_outcome, truths, messages))))


def _outcome(truth: UserTurn, message: Message) -> Outcome:
    intent, entities = message.get("intent"), tuple(map(entity_of, message.get("entities", [])))
    return Outcome(truth, UserTurn(truth.text, intent["name"], entities), intent["confidence"])
