"""The regression that tags tokens beside the network."""

import numpy as np
import pytest

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.inference.heads import Heads
from rasa_slu_plugins.inference.interpreter import STAGES
from rasa_slu_plugins.inference.token_head import TokenHead, features
from tests.helpers import CITIES, say, trained, user

TRIPS = [f"I go from [{a}](origin) to [{b}](destination)" for a in CITIES for b in CITIES[:2]]
CORPUS = Corpus([user(text, "go") for text in TRIPS])


@pytest.mark.parametrize("seed", range(5))
def test_a_token_reads_its_two_neighbours_and_no_other(seed):
    rng = np.random.default_rng(seed)
    vectors, position = rng.normal(size=(7, 4)), rng.integers(7)
    before = features(vectors, np.zeros(4), np.ones(4))
    vectors[position] = rng.normal(size=4)
    changed = (features(vectors, np.zeros(4), np.ones(4)) != before).any(axis=1)
    assert changed.tolist() == [abs(other - position) <= 1 for other in range(7)]


@pytest.mark.parametrize(
    ("tokens", "weight", "counts"), [(3, 1, True), (2, 1, False), (3, 0, False)]
)
def test_it_leaves_bare_answers_and_annotated_context_to_the_network(tokens, weight, counts):
    rng = np.random.default_rng(0)
    head = TokenHead(np.zeros(4), np.ones(4), rng.normal(size=(13, 3)), weight)
    scores = rng.normal(size=(tokens, 3))
    assert (head.combine(rng.normal(size=(tokens, 4)), scores) != scores).all() == counts


@pytest.mark.parametrize("seed", [1, 2])
def test_it_finds_entities_that_an_untrained_network_misses(seed, tmp_path):
    untrained = {"learning_rate": 1e-9, "epochs": 1, "intent_classification": False}
    model = trained(tmp_path, CORPUS, embedder="auto", random_seed=seed, **untrained)
    expected = user("I go from [Madrid](origin) to [Vienna](destination)", "go")
    result = say(model, expected.text)
    with_head, without = (result.stages()[name] for name in STAGES[:0:-1])
    assert with_head.turn().entities == expected.entities != without.turn().entities


def test_an_embedder_without_token_vectors_has_none(tmp_path):
    files = trained(tmp_path, CORPUS, epochs=1).manifest.checksums
    assert Heads.load(tmp_path, files) == Heads()
