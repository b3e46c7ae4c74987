"""The head that chooses among a retrieval intent's sub-intents."""

from random import Random

import numpy as np
import pytest

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.turns import Dialogue, Exchange, UserTurn
from rasa_slu_plugins.training.ridge import Ridge
from tests.helpers import say, trained

FAQ = {
    "faq/hours": ["opening hours", "when do you open", "and at weekends"],
    "faq/parking": ["car parking", "where do I park", "and at weekends"],
    "greet": ["hello", "hi"],
}
CORPUS = Corpus([UserTurn(t).with_intent(name) for name, texts in FAQ.items() for t in texts])


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    turns = UserTurn("hi", "greet"), UserTurn("dogs welcome").with_intent("faq/dogs")
    reviewed = Dialogue("reviewed", turns)
    return trained(tmp_path_factory.mktemp("model"), Corpus(CORPUS.examples, [reviewed]))


def test_sub_intents_come_from_examples_and_conversations_and_are_no_intents(model):
    assert model.labels.named_intents == ["faq", "greet"]
    found = [say(model, text).turn().full_intent for text in ("parking", "dogs welcome", "hello")]
    assert found == ["faq/parking", "faq/dogs", "greet"]


@pytest.mark.parametrize("subject", ["hours", "parking"])
def test_a_wording_that_sub_intents_share_goes_to_the_last_one(model, subject):
    earlier = Exchange(UserTurn("").with_intent(f"faq/{subject}"))
    assert say(model, "and at weekends", earlier).sub_intent == subject


def test_a_sub_intent_that_the_model_lacks_is_no_context(model):
    earlier = Exchange(UserTurn("").with_intent("faq/gone"))
    assert say(model, "parking", earlier).sub_intents == say(model, "parking").sub_intents


def test_it_can_be_switched_off(tmp_path):
    model = trained(tmp_path, CORPUS, response_selection=False, epochs=1)
    assert say(model, "parking").sub_intents == {}


@pytest.mark.parametrize("seed", range(10))
def test_left_out_scores_are_those_of_a_regression_without_the_example(seed):
    rng, (count, width) = np.random.default_rng(seed), Random(seed).sample(range(2, 12), 2)
    rows, targets = (rng.normal(size=(count, n)).astype(np.float32) for n in (width, 3))
    rest = rows[1:]
    weights = np.linalg.solve(rest.T @ rest + 0.1 * np.eye(width), rest.T @ targets[1:])
    assert Ridge(rest, 0.1).weights(targets[1:]) == pytest.approx(weights, abs=1e-3)
    assert Ridge(rows, 0.1).left_out(targets)[0] == pytest.approx(rows[0] @ weights, abs=1e-2)
