from itertools import product
from random import Random

import pytest
import torch

from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.data.turns import Dialogue, Exchange
from rasa_slu_plugins.model.tracing import trace
from rasa_slu_plugins.runtime.session import OUTPUTS
from tests.helpers import bot, tensors, untrained, user

MODES = list(product(["dialogue", "user", "none"], ["shared", "separate", "none"]))
WORDS = ["plan", "a", "trip", "Oslo", "tomorrow", "unheard-of", "42"]


def random_inputs(featurizer, labels, count=8):
    rng = Random(0)
    for exchanges in range(count):
        text = " ".join(rng.choices(WORDS, k=rng.randint(1, 12)))
        history = tuple(
            Exchange(user("[x](date)", rng.choice("ab")), bot(rng.choice(["ask_origin", "reply"])))
            for _ in range(exchanges)
        )
        yield featurizer.message(split_at_spaces(text)) | featurizer.memory(history, labels)


@pytest.mark.parametrize(("history", "feedback"), MODES)
def test_padding_and_batching_change_no_result(history, feedback):
    network, featurizer, labels = untrained(history=history, feedback=feedback)
    examples = list(random_inputs(featurizer, labels))
    together = network(tensors(examples))
    for row, example in enumerate(examples):
        for alone, batched in zip(network(tensors([example]))[:-1], together[:-1], strict=True):
            torch.testing.assert_close(
                alone[0], batched[row, : alone.shape[1]], atol=1e-4, rtol=1e-4
            )


@pytest.mark.parametrize(("history", "feedback"), MODES)
def test_every_mode_exports_with_the_same_results(history, feedback, tmp_path):
    network, featurizer, labels = untrained(history=history, feedback=feedback)
    probes = list(random_inputs(featurizer, labels))
    exported = trace(network, OUTPUTS, probes[:3], tmp_path / "network.onnx")
    for probe in probes[3:]:
        got = torch.from_numpy(exported(probe)["tag_scores"])
        torch.testing.assert_close(got, network(tensors([probe])).tag_scores[0], atol=1e-3, rtol=0)


def test_training_and_serving_sum_features_alike():
    network, featurizer, labels = untrained()
    inputs = tensors(list(random_inputs(featurizer, labels)))
    served = network(inputs).tag_scores
    for module in network.train().modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0
    torch.testing.assert_close(network(inputs).tag_scores, served, atol=1e-4, rtol=1e-4)


def test_later_turns_change_no_earlier_result():
    network, featurizer, labels = untrained()
    turns = (
        user("plan a trip", "a"),
        bot("ask_origin"),
        user("Oslo", "b"),
        bot("reply"),
        user("x", "a"),
    )

    def results(dialogue):
        inputs = [
            featurizer.message(split_at_spaces(turn.text)) | featurizer.memory(history, labels)
            for turn, history in dialogue.messages(max_history=10)
        ]
        return network(tensors(inputs)).intent_logits

    whole = results(Dialogue("whole", turns))
    torch.testing.assert_close(results(Dialogue("start", turns[:3])), whole[:2], atol=1e-4, rtol=0)
    assert not torch.allclose(results(Dialogue("alone", turns[2:3]))[0], whole[1], atol=1e-2)
