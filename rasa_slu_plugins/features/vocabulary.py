"""Bags of named features."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from rasa_slu_plugins.data.sentence import Weighted
from rasa_slu_plugins.features.arrays import Arrays

# Each training step updates a whole table, so an unbounded one would cost quadratic time.
MAX_FEATURES = 30_000

Bag = tuple[list[int], list[float]]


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
        return [self._ids[feature] for feature, _ in known], [weight for _, weight in known]


def bag_arrays(name: str, bags: Sequence[Bag]) -> Arrays:
    """`<name>_ids` and `<name>_weights`, both [bags, the largest bag]."""
    size = max(1, *(len(ids) for ids, _ in bags))
    return {
        f"{name}_ids": np.array([ids + [0] * (size - len(ids)) for ids, _ in bags], np.int64),
        f"{name}_weights": np.array([w + [0] * (size - len(w)) for _, w in bags], np.float32),
    }


def evenly(features: Sequence[str]) -> list[tuple[str, float]]:
    """Weights that give a sum of random vectors the same length, however many there are."""
    return [(feature, len(features) ** -0.5) for feature in features]
