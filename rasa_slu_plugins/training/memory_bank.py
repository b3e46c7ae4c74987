"""The memory in training: the model's own latest predictions, with the faults of a live one."""

from collections.abc import Sequence
from functools import cache
from random import Random

import torch

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.data.turns import History, UserTurn
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.features.memory import memory_arrays, result_row
from rasa_slu_plugins.rpfslu.network import Outputs
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.synthesis.sampler import TrainingExample

AS_BUTTON = 0.1  # Turns that are remembered by their labels alone.
MISUNDERSTOOD = 0.03  # Turns that are remembered as some other turn.


class MemoryBank:
    def __init__(
        self, featurizer: Featurizer, labels: Labels, turns: Sequence[UserTurn], rng: Random
    ) -> None:
        self._labels, self._turns, self._rng = labels, turns, rng
        self._predicted: dict[UserTurn | None, Floats] = {}
        self._labelled = cache(lambda turn: result_row(turn, labels))
        self._bot = featurizer.bot

    def arrays(self, history: History, faulty: bool) -> Arrays:
        results = [self._row(exchange.user, faulty) for exchange in reversed(history)]
        bots = [self._bot(exchange.bot) for exchange in reversed(history)]
        return memory_arrays(results, bots, self._labels)

    def remember(self, samples: Sequence[TrainingExample], outputs: Outputs) -> None:
        columns = [outputs.intent_logits.softmax(dim=-1), outputs.pooled_tags, outputs.key]
        rows = torch.cat(columns, dim=-1).detach().cpu().numpy()
        for sample, row in zip(samples, rows, strict=True):
            if sample.source:
                self._predicted[sample.source] = row.copy()

    def _row(self, turn: UserTurn | None, faulty: bool) -> Floats:
        draw = self._rng.random() if faulty and turn else 1
        if draw < MISUNDERSTOOD:
            turn = self._rng.choice(self._turns)
        predicted = None if MISUNDERSTOOD <= draw < AS_BUTTON else self._predicted.get(turn)
        return self._labelled(turn) if predicted is None else predicted
