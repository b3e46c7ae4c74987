"""Lessons as padded batches of tensors."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from random import Random
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor

from rasa_slu_plugins.backbones.base import IGNORED
from rasa_slu_plugins.data.labels import NONE_OF_THESE, Labels, align
from rasa_slu_plugins.data.sentence import Analyser, Sentence
from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.runtime.arrays import Arrays, collate
from rasa_slu_plugins.synthesis.names import IntentName
from rasa_slu_plugins.synthesis.sampler import TrainingExample
from rasa_slu_plugins.training.memory_bank import MemoryBank

_BATCHES_PER_POOL = 6  # Sorting more together saves padding, but makes batches alike.
_CHARACTERS_PER_EXAMPLE = 200  # Longer messages get smaller batches, which bounds memory.

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Batch:
    samples: Sequence[TrainingExample]
    inputs: dict[str, Tensor]
    targets: dict[str, Tensor]  # `intent` is [batch]; `tags`, `roles`, `groups` [batch, tokens].


class Batcher:
    def __init__(
        self,
        featurizer: Featurizer,
        labels: Labels,
        bank: MemoryBank,
        analyse: Analyser,
        options: Options,
    ) -> None:
        self.bank = bank
        self._featurizer, self._labels = featurizer, labels
        self._analyse, self._options = analyse, options
        self._unvaried: dict[UserTurn, tuple[Arrays, Arrays]] = {}

    def batches(
        self, samples: Sequence[TrainingExample], size: int, rng: Random | None = None
    ) -> Iterator[Batch]:
        """With `rng` they are for learning: shuffled, and with faults in their memory."""
        samples = rng.sample(samples, len(samples)) if rng else samples
        pool_size = size * _BATCHES_PER_POOL
        pools = [samples[start : start + pool_size] for start in range(0, len(samples), pool_size)]
        for pool, encoded in zip(pools, _one_ahead(self._encode, pools), strict=True):
            groups = _by_length([sample for sample in pool if sample.turn in encoded], size)
            for group in rng.sample(groups, len(groups)) if rng else groups:
                inputs = [
                    encoded[x.turn][0] | self.bank.arrays(x.history, faulty=rng is not None)
                    for x in group
                ]
                targets = [encoded[sample.turn][1] for sample in group]
                yield Batch(group, self._tensors(inputs, 0), self._tensors(targets, IGNORED))

    def _encode(self, samples: Sequence[TrainingExample]) -> dict[UserTurn, tuple[Arrays, Arrays]]:
        encoded = {x.turn: self._unvaried[x.turn] for x in samples if x.turn in self._unvaried}
        new = {sample.turn: sample for sample in samples if sample.turn not in encoded}
        for turn, sentence in zip(new, self._analyse([turn.text for turn in new]), strict=True):
            if sentence.tokens:
                encoded[turn] = self._featurizer.message(sentence), self._targets(turn, sentence)
                if turn == new[turn].source:
                    self._unvaried[turn] = encoded[turn]
        return encoded

    def _targets(self, turn: UserTurn, sentence: Sentence) -> Arrays:
        labels = self._labels
        tags, roles, groups = np.full((3, len(sentence.tokens)), IGNORED)
        spans = align(sentence, turn.entities)
        # Off-topic text is made of random words, among which may well be a city.
        if spans is not None and turn.intent != NONE_OF_THESE and not isinstance(turn, IntentName):
            tags[:] = 0
            for label, tokens in spans:
                begin = labels.tag_ids[f"B-{label.type}"]
                tags[tokens], tags[tokens.start] = begin + 1, begin
                roles[tokens] = labels.roles.index(label.role)
                groups[tokens] = labels.groups.index(label.group)
        intent = IGNORED
        if turn.intent is not None and self._options.intent_classification:
            intent = labels.intent_ids[turn.intent]
        return {"intent": np.array(intent), "tags": tags, "roles": roles, "groups": groups}

    def _tensors(self, examples: Sequence[Arrays], fill: int) -> dict[str, Tensor]:
        batch = collate(examples, fill)
        device = self._options.device
        return {name: torch.from_numpy(array).to(device) for name, array in batch.items()}


def _one_ahead(function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """Like `map`, but the next result is computed on another core while this one is used."""
    with ThreadPoolExecutor(1) as executor:
        pending = [executor.submit(function, item) for item in items[:1]]
        for item in items[1:]:
            pending.append(executor.submit(function, item))
            yield pending.pop(0).result()
        yield from (future.result() for future in pending)


def _by_length(samples: Sequence[TrainingExample], size: int) -> list[list[TrainingExample]]:
    groups: list[list[TrainingExample]] = []
    for sample in sorted(samples, key=lambda sample: len(sample.turn.text)):
        room = min(size, size * _CHARACTERS_PER_EXAMPLE // max(1, len(sample.turn.text)))
        if not groups or len(groups[-1]) >= room:
            groups.append([])
        groups[-1].append(sample)
    return groups
