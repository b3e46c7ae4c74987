"""What one training works on."""

import math
from dataclasses import dataclass
from random import Random

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.rpfslu.network import Network
from rasa_slu_plugins.synthesis.sampler import EpochSampler
from rasa_slu_plugins.training.batches import Batcher


@dataclass(frozen=True)
class TrainingRun:
    network: Network
    labels: Labels
    sampler: EpochSampler
    batcher: Batcher
    options: Options
    rng: Random
    epoch_fraction: float = 1

    def epochs(self, samples: int, fewest: int, most: int) -> int:
        """By default 57 for 100 samples, 17 for 500 and 6 for 2,000, as tuned on dev splits.

        With over a dozen entity types, each has few mentions, and that takes longer to learn.
        """
        for_types = math.sqrt(max(1, len(self.labels.types) / 12))
        usual = min(most, max(fewest, round(1800 * for_types / math.pow(samples, 0.75))))
        return self.options.epochs or math.ceil(self.epoch_fraction * usual)

    def share_without_history(self) -> float:
        """Of the messages as given. The others teach the network what their text alone cannot."""
        samples = self.sampler.plain() if self.network.history else []
        return 1 - sum(bool(sample.history) for sample in samples) / max(1, len(samples))
