"""Calibration, the example head and the memory that training shows."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.turns import Exchange
from rasa_slu_plugins.inference.decoding import softmax
from rasa_slu_plugins.inference.example_head import ExampleHead, Vectors
from rasa_slu_plugins.synthesis.sampler import TrainingExample
from rasa_slu_plugins.training.calibration import fit_temperature
from rasa_slu_plugins.training.examples import fit_head
from rasa_slu_plugins.training.memory_bank import MemoryBank
from tests.helpers import analyse, tensors, untrained, user


@pytest.mark.parametrize("excess", [0.5, 1, 2.5])
def test_the_temperature_undoes_a_known_overconfidence(excess):
    rng = np.random.default_rng(0)
    logits = np.column_stack([rng.normal(0, 2, (3000, 5)), np.full(3000, -30)])
    truths = [rng.choice(6, p=softmax(row)) for row in logits]
    assert fit_temperature(excess * logits, truths) == pytest.approx(excess, rel=0.12)


@pytest.mark.parametrize("seed", range(3))
def test_the_head_knows_small_intents_and_far_messages_after_saving(seed, tmp_path):
    rng, labels = np.random.default_rng(seed), Labels.of("abcdefghij", [], False)
    centres, intents = rng.normal(size=(11, 256)), [0] * 60 + [*range(1, 9)] * 8 + [9] * 3
    vectors = centres[intents] + 0.7 * rng.normal(size=(len(intents), 256))
    examples = Vectors(vectors, vectors[:, :0])
    fit_head(examples, intents, [True] * len(intents), labels, weight=1).save(tmp_path)
    head, in_scope = ExampleHead.load(tmp_path), np.arange(len(labels.intents)) < 10
    undecided = np.where(in_scope, 0, -5.0)
    messages = centres + 0.7 * rng.normal(size=centres.shape)
    found = [head.combine(Vectors(m, m[:0]), undecided, in_scope).argmax() for m in messages]
    assert found == [*range(10), len(labels.intents) - 1]


@pytest.mark.parametrize("seed", range(3))
def test_the_features_tell_apart_intents_of_one_topic(seed, tmp_path):
    rng, labels = np.random.default_rng(seed), Labels.of("abcd", [], False)
    topics, features = rng.normal(size=(2, 64)).repeat(2, axis=0), rng.normal(size=(4, 512))

    def near(intents):
        return Vectors(
            *(x[intents] + rng.normal(0, 0.3, x[intents].shape) for x in (topics, features))
        )

    intents = [0, 1, 2, 3] * 6
    fit_head(near(intents), intents, [True] * len(intents), labels, weight=1).save(tmp_path)
    head, in_scope = ExampleHead.load(tmp_path), np.arange(len(labels.intents)) < 4
    undecided = np.where(in_scope, 0, -5.0)
    assert [head.combine(near(i), undecided, in_scope).argmax() for i in intents] == intents


def test_training_remembers_predictions_with_some_labels_and_some_mistakes():
    network, featurizer, labels = untrained()
    turn, other = user("plan a trip", "a"), user("show my weather", "b")
    bank, history = MemoryBank(featurizer, labels, [other], Random(0)), (Exchange(turn),)

    def share_of_a(faulty):
        return float(bank.arrays(history, faulty)["memory_results"][0, labels.intent_ids["a"]])

    assert share_of_a(faulty=False) == 1
    inputs = featurizer.message(*analyse([turn.text])) | featurizer.memory((), labels)
    outputs = network(tensors([inputs]))
    bank.remember([TrainingExample(turn, (), turn)], outputs)
    predicted = outputs.intent_logits.softmax(dim=-1)[0, labels.intent_ids["a"]].item()
    assert share_of_a(faulty=False) == predicted
    seen = Counter(share_of_a(faulty=True) for _ in range(2000))
    assert seen == pytest.approx({predicted: 1800, 1: 140, 0: 60}, abs=35)
