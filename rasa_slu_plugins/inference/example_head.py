"""A kernel ridge head and an out-of-scope scorer over the examples' pooled vectors.

Both are fitted in closed form, so the same examples always give the same head.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.embedders.base import EXAMPLE_VECTOR, INTENT_FEATURES
from rasa_slu_plugins.features.featurizer import SENTENCE_VECTOR
from rasa_slu_plugins.runtime.arrays import Arrays

HEAD_FILE = "examples.safetensors"
# Logits of the two models are mixed in these shares, where the head has its full weight.
HEAD_SHARE = 0.6
NETWORK_SHARE = 0.4
DISTANCE_WEIGHT = 8
BOTH_SUSPECT = 3  # Two mild suspicions of one message make a strong one.

Mask = NDArray[np.bool_]


class Vectors(NamedTuple):
    """What the head reads of one message, or of many."""

    topic: Floats  # It is compared with each example's.
    features: Floats  # Too wide for that, so they have a weight for each intent. There may be none.

    @classmethod
    def of(cls, arrays: Arrays) -> "Vectors":
        topic = arrays.get(EXAMPLE_VECTOR, arrays[SENTENCE_VECTOR])
        return cls(topic, arrays.get(INTENT_FEATURES, topic[:0]))


@dataclass(frozen=True)
class ExampleHead:
    centre: Floats
    examples: Floats  # [examples, width], centred and of length one
    intents: NDArray[np.int64]  # [examples]
    coefficients: Floats  # [examples, intents]
    feature_centre: Floats
    feature_weights: Floats  # [intents, features]
    scale: float  # What turns the regression's scores into calibrated logits.
    threshold: float  # The `closeness` at which a message is as likely out of scope as in.
    weight: float  # From 0 to 1: less where a message's text alone does not tell its intent.

    def combine(self, vectors: Vectors, network_logits: Floats, in_scope: Mask) -> Floats:
        """The intents' logits from both models. The last is that of being out of scope."""
        similarity = self.examples @ directions(vectors.topic, self.centre)
        scores = kernel(similarity) @ self.coefficients
        scores += self.feature_weights @ directions(vectors.features, self.feature_centre)
        share = 1 - self.weight * (1 - NETWORK_SHARE)
        logits: Floats = self.weight * HEAD_SHARE * self.scale * scores + share * network_logits
        known = np.logaddexp.reduce(logits[in_scope])
        # The network knows word salad, and the head knows sensible text about something else.
        by_network = network_logits[-1] - np.logaddexp.reduce(network_logits[in_scope])
        near = closeness(scores[in_scope], similarity[in_scope[self.intents]])
        by_distance = DISTANCE_WEIGHT * (self.threshold - near) + np.log(self.weight)
        both = by_network + by_distance + BOTH_SUSPECT
        odds = [by_network - self.weight, by_distance, both]
        logits[-1] = known + np.logaddexp.reduce(odds)
        return logits

    def save(self, folder: Path) -> None:
        arrays: dict[str, NDArray[Any]] = {
            "centre": self.centre,
            "examples": self.examples.astype(np.float16),
            "intents": self.intents,
            "coefficients": np.ascontiguousarray(self.coefficients),
            "feature_centre": self.feature_centre,
            "feature_weights": np.ascontiguousarray(self.feature_weights),
            "scalars": np.array([self.scale, self.threshold, self.weight]),
        }
        save_file(arrays, folder / HEAD_FILE)

    @classmethod
    def load(cls, folder: Path) -> "ExampleHead":
        arrays = load_file(folder / HEAD_FILE)
        arrays["examples"] = arrays["examples"].astype(np.float32)
        scale, threshold, weight = arrays.pop("scalars").tolist()
        return cls(**arrays, scale=scale, threshold=threshold, weight=weight)


def unit(vectors: NDArray[Any]) -> Floats:
    wide = vectors.astype(np.float32)
    result: Floats = wide / np.maximum(np.linalg.norm(wide, axis=-1, keepdims=True), 1e-9)
    return result


def directions(vectors: Floats, centre: Floats) -> Floats:
    return unit(unit(vectors) - centre)


def kernel(similarity: Floats) -> Floats:
    return np.exp(similarity - 1)


def closeness(scores: Floats, similarity: Floats) -> Floats:
    """2 for a copy of an example, and about 0.5 for a message on another subject."""
    result: Floats = scores.max(axis=-1, initial=0) + similarity.max(axis=-1, initial=0)
    return result
