"""What one training works on."""

import math
from dataclasses import dataclass
from random import Random

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.model.network import Network
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.curriculum import Curriculum
from rasa_slu_plugins.training.batches import Batcher


@dataclass(frozen=True)
class Course:
    network: Network
    labels: Labels
    curriculum: Curriculum
    batcher: Batcher
    options: Options
    rng: Random
    epoch_fraction: float = 1

    def epochs(self, lessons: int, fewest: int, most: int) -> int:
        """By default 57 for 100 lessons, 17 for 500 and 6 for 2,000, as tuned on dev splits."""
        usual = min(most, max(fewest, round(1800 / math.pow(lessons, 0.75))))
        return self.options.epochs or math.ceil(self.epoch_fraction * usual)
