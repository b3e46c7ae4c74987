"""The network against the paper's equations, worked one vector at a time in numpy."""

from itertools import pairwise, product

import numpy as np
import pytest
import torch
from scipy.special import expit, logsumexp, softmax

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.data.turns import Exchange, Label, MemoryEntry, UserTurn
from rasa_slu_plugins.features.memory import KEY_WIDTH
from rasa_slu_plugins.inference.spans import best_tags
from rasa_slu_plugins.model.crf import CRF
from tests.helpers import tensors, untrained

SENTENCE = split_at_spaces("plan a trip to Oslo")
MASK = torch.ones(1, 5, dtype=torch.bool)


def array(tensor):
    return tensor.detach().double().numpy()


def affine(conditioner, embeddings, context):
    weight = np.hstack([array(conditioner.tokens.weight), array(conditioner.context.weight)])
    bias = array(conditioner.tokens.bias)
    return np.array([weight @ np.concatenate([e, context]) + bias for e in embeddings])


def latent_slots(results, distributions):
    w_a, _, v_a = results.attention
    ls = [array(results.slots.weight) @ s for s in distributions]
    energies = [array(v_a.weight)[0] @ np.tanh(array(w_a.weight) @ x + array(w_a.bias)) for x in ls]
    return sum(a * x for a, x in zip(softmax(energies), ls, strict=True))


def logits(backbone, embeddings):
    intent, tags, _ = backbone(torch.tensor(embeddings[None], dtype=torch.float32), MASK)
    return array(intent[0]), array(tags[0])


def run(network, featurizer, labels, history=()):
    inputs = tensors([featurizer.message(SENTENCE) | featurizer.memory(history, labels)])
    return network(inputs), array(network._embed(inputs)[0])


def guided(network, e_h, res_i, res_s):
    lsv_i = array(network.results.intent.weight) @ res_i
    e_i = affine(network.feedback.intent_to_slots, e_h, lsv_i)
    return e_i, affine(network.feedback.slots_to_intent, e_h, latent_slots(network.results, res_s))


def test_dhr_attends_over_the_results_of_earlier_turns():
    network, featurizer, labels = untrained(history="user", feedback="none")
    rng = np.random.default_rng(0)
    keys = rng.uniform(-1, 1, (3, KEY_WIDTH))
    res_i = rng.dirichlet(np.ones(len(labels.intents)), 3)
    res_s = rng.dirichlet(np.ones(len(labels.tags)), (3, 5))
    pooled = network.results.pool(torch.tensor(res_s).float(), MASK.expand(3, 5)).tolist()
    history = []
    for key, intents, tags in zip(keys, res_i, pooled, strict=True):
        named = (
            dict(zip(labels.intents, intents, strict=True)),
            dict(zip(labels.tags, tags, strict=True)),
        )
        history.append(Exchange(UserTurn("", memory_entry=MemoryEntry(*named, tuple(key)))))

    outputs, e = run(network, featurizer, labels, tuple(history))

    w = softmax([array(outputs.key[0]) @ key for key in keys])
    lsv_i = sum(w[t] * array(network.results.intent.weight) @ res_i[t] for t in range(3))
    lsv_s = sum(w[t] * latent_slots(network.results, res_s[t]) for t in range(3))
    expected = affine(network.history.condition, e, np.concatenate([lsv_i, lsv_s]))
    np.testing.assert_allclose(array(outputs.memory_weights[0]), w[::-1], atol=1e-5)
    np.testing.assert_allclose(array(outputs.states[0][0]), expected, atol=1e-4)


@pytest.mark.parametrize("history", ["user", "dialogue"])
def test_an_empty_memory_reads_as_zero(history):
    network, featurizer, labels = untrained(history=history)
    outputs, e = run(network, featurizer, labels)
    condition = network.history.condition
    expected = affine(condition, e, np.zeros(condition.context.in_features))
    np.testing.assert_allclose(array(outputs.states[0][0]), expected, atol=1e-4)


def test_shared_feedback_multiplies_both_rounds():
    network, featurizer, labels = untrained(history="none")
    outputs, e_h = run(network, featurizer, labels)

    res_i1, res_s1 = (softmax(x, axis=-1) for x in logits(network.backbone, e_h))
    e_i, e_s = guided(network, e_h, res_i1, res_s1)
    res_i = res_i1 * expit(logits(network.backbone, e_s)[0])
    res_s = res_s1 * softmax(logits(network.backbone, e_i)[1], axis=-1)
    got_i, got_s = array(outputs.intent_logits[0].softmax(-1)), array(outputs.tag_scores[0].exp())
    np.testing.assert_allclose(got_i, res_i / res_i.sum(), atol=1e-5)
    np.testing.assert_allclose(got_s, res_s / res_s.sum(axis=1, keepdims=True), atol=1e-5)


def test_separate_feedback_averages_the_logits_of_three_backbones():
    network, featurizer, labels = untrained(history="none", feedback="separate")
    outputs, e_h = run(network, featurizer, labels)

    intent1, tags1 = logits(network.backbone, e_h)
    e_i, e_s = guided(network, e_h, softmax(intent1), softmax(tags1, axis=-1))
    intent = (intent1 + logits(network.feedback.intent_backbone, e_s)[0]) / 2
    tags = (tags1 + logits(network.feedback.slot_backbone, e_i)[1]) / 2
    np.testing.assert_allclose(array(outputs.intent_logits[0]), intent, atol=1e-4)
    np.testing.assert_allclose(
        array(outputs.tag_scores[0].exp()), softmax(tags, axis=-1), atol=1e-5
    )


def test_several_intents_are_independent_sigmoids_limited_to_known_combinations():
    network, featurizer, labels = untrained(history="none", multi_intent=True)
    outputs, e_h = run(network, featurizer, labels)

    intent1, tags1 = logits(network.backbone, e_h)
    _, e_s = guided(network, e_h, expit(intent1), softmax(tags1, axis=-1))
    p = expit(intent1) * expit(logits(network.backbone, e_s)[0])
    members = [[1, 0, 0], [1, 1, 0], [0, 1, 0], [0, 0, 1]]  # a, a+b, b, none of these
    joint = np.array([np.where(member, p, 1 - p).prod() for member in members])
    got = array(outputs.intent_logits[0].softmax(-1))
    np.testing.assert_allclose(got, joint / joint.sum(), atol=1e-4)


@pytest.mark.parametrize("seed", range(8))
def test_the_crf_and_viterbi_agree_with_listing_every_valid_path(seed):
    torch.manual_seed(seed)
    labels = Labels.of([], [Label("x"), Label("y")], False)
    crf = CRF(torch.from_numpy(labels.allowed_transitions()), learned=True)
    crf.learned.data.normal_()
    length = 1 + seed % 4
    emissions = (3 * torch.randn(1, 5, 5)).log_softmax(-1)

    def is_valid(path):
        names = ["O", *(labels.tags[tag] for tag in path)]
        return all(b[0] != "I" or a[1:] == b[1:] for a, b in pairwise(names))

    def total(path):
        steps = enumerate(pairwise((0, *path)))
        return sum((crf.learned[a, b] + emissions[0, i, b]).item() for i, (a, b) in steps)

    totals = {path: total(path) for path in product(range(5), repeat=length) if is_valid(path)}
    best = max(totals, key=totals.get)
    padded = torch.tensor([[*best, *[0] * (5 - length)]])
    loss = crf(emissions, padded, torch.arange(5)[None] < length)
    assert loss.item() == pytest.approx(logsumexp([*totals.values()]) - totals[best], abs=1e-4)
    assert best_tags(array(emissions[0, :length]), array(crf.transitions())) == list(best)
