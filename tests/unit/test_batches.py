"""What training is fed, epoch after epoch."""

from collections import Counter
from itertools import groupby
from random import Random

import pytest

from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.sampler import TrainingExample
from rasa_slu_plugins.training.batches import Batcher
from rasa_slu_plugins.training.memory_bank import MemoryBank
from rasa_slu_plugins.training.messages import MessageCache
from tests.helpers import analyse, untrained


@pytest.fixture(scope="module")
def batcher():
    _, featurizer, labels = untrained()
    bank = MemoryBank(featurizer, labels, [], Random(0))
    return Batcher(MessageCache(featurizer, analyse), labels, bank, Options())


def epoch(number, size):
    return [TrainingExample(UserTurn(f"{number} says {i}", "a")) for i in range(size)]


@pytest.mark.parametrize("seed", range(5))
def test_epochs_come_whole_and_in_order_and_their_shares_add_up(batcher, seed):
    rng = Random(seed)
    epochs = [epoch(number, rng.randint(1, 60)) for number in range(4)]
    batches = batcher.epochs(iter(epochs), rng.randint(1, 8), rng)
    runs = [[*run] for _, run in groupby(batches, lambda pair: pair[0].samples[0].turn.text[0])]
    for samples, run in zip(epochs, runs, strict=True):
        assert Counter(x for batch, _ in run for x in batch.samples) == Counter(samples)
        assert sum(share for _, share in run) == pytest.approx(1)


def test_only_one_epoch_is_drawn_ahead(batcher):
    epochs = iter([epoch(number, 3) for number in range(5)])
    next(batcher.epochs(epochs, 4, Random(0)))
    assert len([*epochs]) == 3


def test_no_epochs_give_no_batches(batcher):
    assert [*batcher.epochs([], 4, Random(0)), *batcher.batches([], 4)] == []
