"""The pipelines that the benchmark compares."""

from dataclasses import dataclass, field
from typing import Any

from benchmarks.corpora import Record, has_commas_in_values, user_turns

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


def diet_pipeline(seed: int, encoder: str | None = None, **options: Any) -> list[Record]:
    """Rasa's default pipeline, less the two components that take no part in the scores."""
    featurizers: list[Record] = [
        {"name": "RegexFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
    ]
    if encoder:
        featurizers.append(
            {"name": "LanguageModelFeaturizer", "model_name": "bert", "model_weights": encoder}
        )
    diet = {"name": "DIETClassifier", "epochs": 100, "constrain_similarities": True}
    return [*featurizers, {**diet, "random_seed": seed, **options}]


@dataclass(frozen=True)
class Diet:
    encoder: str | None = None

    def pipeline(self, dialogues: list[Record], seed: int) -> list[Record]:
        return diet_pipeline(
            seed,
            self.encoder,
            split_entities_by_comma=not has_commas_in_values(dialogues),
            # With one intent DIET skips training altogether unless this is off.
            intent_classification=len({turn["intent"] for turn in user_turns(dialogues)}) > 1,
        )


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
