"""Training examples as padded batches of tensors."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from hashlib import sha256
from random import Random
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor

from rasa_slu_plugins.backbones.base import IGNORED
from rasa_slu_plugins.data.labels import Labels, align
from rasa_slu_plugins.data.sentence import Sentence
from rasa_slu_plugins.data.turns import UntaggedTurn, UserTurn
from rasa_slu_plugins.embedders.base import FOR_HEADS
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.runtime.arrays import Arrays, collate
from rasa_slu_plugins.synthesis.sampler import TrainingExample
from rasa_slu_plugins.training.memory_bank import MemoryBank
from rasa_slu_plugins.training.messages import MessageCache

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
        self, messages: MessageCache, labels: Labels, bank: MemoryBank, options: Options
    ) -> None:
        self.messages, self.bank = messages, bank
        self._labels, self._options = labels, options

    def batches(
        self, samples: Sequence[TrainingExample], size: int, rng: Random | None = None
    ) -> Iterator[Batch]:
        """With `rng` they are for learning: shuffled, and with faults in their memory."""
        return (batch for batch, _ in self.epochs([samples], size, rng))

    def epochs(
        self, epochs: Iterable[Sequence[TrainingExample]], size: int, rng: Random | None
    ) -> Iterator[tuple[Batch, float]]:
        """Each batch with its share of an epoch. The next epoch is prepared before one ends."""
        pools = (
            (pool, len(samples))
            for samples in epochs
            for pool in _pools(_shuffled(samples, rng) if rng else samples, size)
        )
        for (pool, in_epoch), encoded in _one_ahead(lambda item: self._encode(item[0]), pools):
            groups = _by_length([sample for sample in pool if sample.turn in encoded], size)
            for group in rng.sample(groups, len(groups)) if rng else groups:
                inputs = [
                    encoded[x.turn][0] | self.bank.arrays(x.history, faulty=rng is not None)
                    for x in group
                ]
                targets = [encoded[sample.turn][1] for sample in group]
                batch = Batch(group, self._tensors(inputs, 0), self._tensors(targets, IGNORED))
                yield batch, len(group) / in_epoch

    def _encode(self, samples: Sequence[TrainingExample]) -> dict[UserTurn, tuple[Arrays, Arrays]]:
        self.messages.read([x.turn.text for x in samples if x.turn == x.source], keep=True)
        read = self.messages.read([sample.turn.text for sample in samples])
        return {
            x.turn: (_for_network(message.arrays), self.targets(x.turn, message.sentence))
            for x in samples
            if (message := read.get(x.turn.text))
        }

    def targets(self, turn: UserTurn, sentence: Sentence) -> Arrays:
        labels = self._labels
        tags, roles, groups = np.full((3, len(sentence.tokens)), IGNORED)
        spans = align(sentence, turn.entities)
        if spans is not None and not isinstance(turn, UntaggedTurn):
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


def _for_network(arrays: Arrays) -> Arrays:
    """Without the heads' vectors, which would double what each batch has to pad."""
    return {name: array for name, array in arrays.items() if name not in FOR_HEADS}


def _shuffled(samples: Sequence[TrainingExample], rng: Random) -> list[TrainingExample]:
    """In an order that one more sample leaves as it was."""
    salt, copies = rng.random(), Counter[str]()

    def position(sample: TrainingExample) -> bytes:
        copies[sample.turn.text] += 1
        return sha256(ascii((salt, sample.turn.text, copies[sample.turn.text])).encode()).digest()

    return sorted(samples, key=position)


def _pools(samples: Sequence[TrainingExample], size: int) -> Iterator[Sequence[TrainingExample]]:
    pool_size = size * _BATCHES_PER_POOL
    return (samples[start : start + pool_size] for start in range(0, len(samples), pool_size))


def _one_ahead(
    function: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[tuple[Item, Result]]:
    """Each item with its result. The next is computed on another core while this one is used."""
    with ThreadPoolExecutor(1) as executor:
        done: list[tuple[Item, Result]] = []
        for item in items:  # Drawn while no result is computed, since both may use the encoder.
            pending = executor.submit(function, item)
            yield from done
            done = [(item, pending.result())]
        yield from done


def _by_length(samples: Sequence[TrainingExample], size: int) -> list[list[TrainingExample]]:
    groups: list[list[TrainingExample]] = []
    for sample in sorted(samples, key=lambda sample: len(sample.turn.text)):
        room = min(size, size * _CHARACTERS_PER_EXAMPLE // max(1, len(sample.turn.text)))
        if not groups or len(groups[-1]) >= room:
            groups.append([])
        groups[-1].append(sample)
    return groups
