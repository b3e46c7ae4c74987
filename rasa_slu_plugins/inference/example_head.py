"""A kernel ridge head and an out-of-scope scorer over the examples' sentence vectors.

Both are fitted in closed form, so the same examples always give the same head.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from rasa_slu_plugins.data.sentence import Floats

HEAD_FILE = "examples.safetensors"
# Logits of the two models are mixed in these shares, where the head has its full weight.
HEAD_SHARE = 0.6
NETWORK_SHARE = 0.4
DISTANCE_WEIGHT = 8
BOTH_SUSPECT = 3  # Two mild suspicions of one message make a strong one.

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class ExampleHead:
    centre: Floats
    examples: Floats  # [examples, width], centred and of length one
    intents: NDArray[np.int64]  # [examples]
    coefficients: Floats  # [examples, intents]
    scale: float  # What turns the regression's scores into calibrated logits.
    threshold: float  # The `closeness` at which a message is as likely out of scope as in.
    weight: float  # From 0 to 1: less where a message's text alone does not tell its intent.

    def combine(self, vector: Floats, network_logits: Floats, in_scope: Mask) -> Floats:
        """The intents' logits from both models. The last is that of being out of scope."""
        similarity = self.examples @ directions(vector, self.centre)
        scores = kernel(similarity) @ self.coefficients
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
            "scalars": np.array([self.scale, self.threshold, self.weight]),
        }
        save_file(arrays, folder / HEAD_FILE)

    @classmethod
    def load(cls, folder: Path) -> "ExampleHead":
        arrays = load_file(folder / HEAD_FILE)
        examples = arrays["examples"].astype(np.float32)
        scalars = arrays["scalars"].tolist()
        return cls(arrays["centre"], examples, arrays["intents"], arrays["coefficients"], *scalars)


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
