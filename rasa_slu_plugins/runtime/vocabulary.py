"""Bags of named features."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from rasa_slu_plugins.data.sentence import Floats, Weighted
from rasa_slu_plugins.runtime.arrays import Arrays

# Each training step updates a whole table, so an unbounded one would cost quadratic time.
MAX_FEATURES = 30_000

Bag = tuple[NDArray[np.int64], Floats]


class Vocabulary:
    """Numbers features from 1; 0 is padding. Features that training never saw are left out."""

    def __init__(self, features: Sequence[str]) -> None:
        self.features = list(features)
        self._ids = {feature: index for index, feature in enumerate(features, 1)}

    @classmethod
    def fit(cls, bags: Iterable[Weighted]) -> "Vocabulary":
        counts = Counter(feature for bag in bags for feature, _ in bag)
        return cls([feature for feature, _ in counts.most_common(MAX_FEATURES)])

    def __len__(self) -> int:
        return len(self.features) + 1

    def bag(self, features: Weighted) -> Bag:
        known = [pair for pair in features if pair[0] in self._ids]
        ids = np.array([self._ids[feature] for feature, _ in known], np.int64)
        return ids, np.array([weight for _, weight in known], np.float32)


def bag_arrays(name: str, bags: Sequence[Bag]) -> Arrays:
    """`<name>_ids` and `<name>_weights`, both [bags, the largest bag]."""
    shape = len(bags), max(1, *(len(ids) for ids, _ in bags))
    all_ids, all_weights = np.zeros(shape, np.int64), np.zeros(shape, np.float32)
    for row, (ids, weights) in enumerate(bags):
        all_ids[row, : len(ids)], all_weights[row, : len(ids)] = ids, weights
    return {f"{name}_ids": all_ids, f"{name}_weights": all_weights}


def evenly(features: Sequence[str]) -> list[tuple[str, float]]:
    """Weights that give a sum of random vectors the same length, however many there are."""
    return [(feature, len(features) ** -0.5) for feature in features]
