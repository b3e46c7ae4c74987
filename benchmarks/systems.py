"""The pipelines that the benchmark compares."""

from dataclasses import dataclass, field
from typing import Any

from benchmarks.corpora import Record, has_commas_in_values, user_turns

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


@dataclass(frozen=True)
class Diet:
    """Rasa's default pipeline, less the two components that take no part in the scores."""

    encoder: str | None = None

    def pipeline(self, dialogues: list[Record], seed: int) -> list[Record]:
        featurizers: list[Record] = [
            {"name": "RegexFeaturizer"},
            {"name": "LexicalSyntacticFeaturizer"},
            {"name": "CountVectorsFeaturizer"},
            {
                "name": "CountVectorsFeaturizer",
                "analyzer": "char_wb",
                "min_ngram": 1,
                "max_ngram": 4,
            },
        ]
        if self.encoder:
            featurizers.append(
                {
                    "name": "LanguageModelFeaturizer",
                    "model_name": "bert",
                    "model_weights": self.encoder,
                }
            )
        diet = {
            "name": "DIETClassifier",
            "epochs": 100,
            "constrain_similarities": True,
            "random_seed": seed,
            "split_entities_by_comma": not has_commas_in_values(dialogues),
            # With one intent DIET skips training altogether unless this is off.
            "intent_classification": len({turn["intent"] for turn in user_turns(dialogues)}) > 1,
        }
        return [*featurizers, diet]


@dataclass(frozen=True)
class Rpfslu:
    options: dict[str, Any] = field(default_factory=dict)

    def pipeline(self, dialogues: list[Record], seed: int) -> list[Record]:
        component = {"name": "rasa_slu_plugins.RPFSLUClassifier", "random_seed": seed}
        if any(len(dialogue["turns"]) > 1 for dialogue in dialogues):
            component["conversations"] = "conversations.jsonl"
        return [component | self.options]


SYSTEMS: dict[str, Diet | Rpfslu] = {
    "diet": Diet(),
    "diet-minilm": Diet(ENCODER),
    "default": Rpfslu(),
    "ngram": Rpfslu({"embedder": "ngram"}),
}
