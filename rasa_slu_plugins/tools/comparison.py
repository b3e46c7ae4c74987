"""The configs, the training data and the tests of a comparison."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.nlu.training_data.util import build_entity

from rasa_slu_plugins import plugins
from rasa_slu_plugins.components.conversation_files import Conversations, read_with_provenance
from rasa_slu_plugins.components.messages import corpus_of
from rasa_slu_plugins.data.turns import Dialogue
from rasa_slu_plugins.errors import ConfigError, DataError
from rasa_slu_plugins.evaluation.holdout import Withheld, hold_out, messages_of
from rasa_slu_plugins.tools.pipelines import DIET, OURS, Config, configured, has, with_diet
from rasa_slu_plugins.tools.reading import our_options, read_bot_data, read_config
from rasa_slu_plugins.tools.trial import Trial


def candidates(paths: Sequence[Path], backbones: Sequence[str], diet: bool) -> dict[str, Config]:
    """The configs by their names, with variants of the first one that has our component."""
    configs = {str(path): read_config(path) for path in paths}
    base = next((config for config in configs.values() if has(config["pipeline"], OURS)), None)
    if base is None:
        if backbones:
            raise ConfigError("--backbone needs a config with RPFSLUClassifier: `rasa-slu init`.")
        return configs
    for name in backbones:
        plugins.find("backbone", name)
        pipeline = configured(base["pipeline"], OURS, backbone=name, backbone_options={})
        configs[name] = base | {"pipeline": pipeline}
    if diet and not any(has(config["pipeline"], DIET) for config in configs.values()):
        configs["DIET"] = base | {"pipeline": with_diet(base["pipeline"])}
    return configs


@dataclass(frozen=True)
class Comparison:
    trials: dict[str, Trial]
    test_messages: int
    withheld_examples: int
    model_labelled: int  # How many of the tested conversations are marked so.

    @classmethod
    def of(
        cls,
        configs: dict[str, Config],
        domain: Path,
        data: Path,
        tests: Sequence[Dialogue],
        test_share: float,
        model_labelled: Iterable[Dialogue] = (),
    ) -> "Comparison":
        first = next(iter(configs.values()))
        bot_domain, stories, nlu = read_bot_data(first, domain, data)
        conversations = {name: _conversations(config) for name, config in configs.items()}
        annotated = list(dict.fromkeys(d for own in conversations.values() for d in own.dialogues))
        examples = corpus_of(nlu, first["language"]).examples
        tests = [*tests, *hold_out(examples, annotated, test_share)]
        if not tests:
            raise DataError("There is nothing to test on. Lower --training-fraction.")

        withheld = Withheld(tests)
        kept = _without(nlu, withheld)
        # Other components cannot read conversations, so they get their messages as examples.
        messages = [example for d in withheld.scrub(annotated) for example in _examples(d)]
        for_others = kept.merge(TrainingData(messages))
        trials = {
            name: Trial(
                config,
                bot_domain,
                stories,
                kept if has(config["pipeline"], OURS) else for_others,
                withheld.scrub(conversations[name].dialogues),
                tests,
            )
            for name, config in configs.items()
        }
        unchecked = set(model_labelled).union(
            *(own.model_labelled for own in conversations.values())
        )
        return cls(
            trials,
            len(messages_of(tests)),
            sum(example.text in withheld for example in examples),
            sum(test in unchecked for test in tests),
        )


def _conversations(config: Config) -> Conversations:
    return read_with_provenance(path for each in our_options(config) for path in each.conversations)


def _without(nlu: TrainingData, withheld: Withheld) -> TrainingData:
    """The data without the test messages, and without the synonyms that only they annotate."""
    kept = nlu.filter_training_examples(lambda message: message.get(TEXT, "") not in withheld)
    leaked = _values(nlu.training_examples) - _values(kept.training_examples)
    kept.entity_synonyms = {k: v for k, v in nlu.entity_synonyms.items() if k not in leaked}
    return kept


def _values(messages: Iterable[Message]) -> set[str]:
    return {
        message.get(TEXT, "")[entity.get("start") : entity.get("end")]
        for message in messages
        for entity in message.get(ENTITIES, [])
    }


def _examples(dialogue: Dialogue) -> Iterator[Message]:
    synonyms = dict(dialogue.synonyms)
    for turn in messages_of([dialogue]):
        entities: list[Any] = [
            build_entity(e.start, e.end, synonyms.get(turn.value(e), turn.value(e)), *e.label)
            for e in turn.entities
        ]
        yield Message.build(turn.text, turn.full_intent, entities)
