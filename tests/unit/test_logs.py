"""Learning from unlabelled conversations, and keeping their rare words out of the model."""

from dataclasses import replace
from random import Random
from unittest.mock import Mock

import pytest

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.flows import Act, BotFlows, Fragment, Say
from rasa_slu_plugins.data.turns import BotTurn, Dialogue
from rasa_slu_plugins.inference.expectations import STORY_POWER
from rasa_slu_plugins.inference.interpreter import Understanding
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.training.self_training import as_examples, trusted_messages
from tests.helpers import analyse, say, trained, user

EXAMPLES = [
    *(
        user(f"{verb} my {thing}", "order")
        for verb in ("track", "find")
        for thing in ("box", "order")
    ),
    *(
        user(f"{verb} the {thing}", "pay")
        for verb in ("pay", "settle")
        for thing in ("bill", "sum")
    ),
]
CORPUS = Corpus(EXAMPLES)


def logs(*texts, intent=None):
    return [Dialogue(str(n), (user(text, intent),)) for n, text in enumerate(texts)]


@pytest.mark.parametrize("seed", [1, 2])
def test_logs_teach_new_words_by_the_models_labels_and_not_by_their_own(seed, tmp_path):
    pairs = [("track my {}", "zorb"), ("find my {}", "zorb"), ("track my order {}", "zorb")]
    pairs += [("pay the {}", "quux"), ("settle the {}", "quux"), ("pay the bill {}", "quux")]
    mislabelled = logs(*(frame.format(word) for frame, word in pairs), intent="nonsense")
    model = trained(tmp_path, replace(CORPUS, logs=mislabelled), random_seed=seed, epochs=60)
    assert model.labels.named_intents == ["order", "pay"]
    for word, intent in [("zorb", "order"), ("quux", "pay")]:
        assert dict(say(model, word).ranking)[intent] > 0.7


def test_doubtful_and_repeated_messages_are_not_learned(tmp_path):
    model = trained(tmp_path, CORPUS, augmenters={"replies": False}, epochs=30)
    texts = ["track my order", "Track my order!", "qwrt zxcv", "", "a" * 6000]
    found = as_examples(trusted_messages(model, logs(*texts), analyse, Random(0)))
    assert [dialogue.turns[0].intent for dialogue in found] == ["order"]


@pytest.mark.parametrize(("other", "count"), [(0.38, 1), (0.1, 0)])
def test_doubt_between_intents_is_learned_and_doubt_about_the_topic_is_not(other, count):
    result = Understanding("settle my order", [("pay", 0.6), ("order", other)])
    model = Mock(understand=lambda *_: result, manifest=Mock(options=Options()))
    assert len(trusted_messages(model, logs(result.text), analyse, Random(0))) == count


def test_logs_teach_what_users_say_after_an_action(tmp_path):
    story = Fragment((Say("order"), Act("utter_more"), Say("order")))
    flows = BotFlows((story,), forms={}, intents=("order", "pay"))
    asked = (user("track my order"), BotTurn(("utter_more",)))
    logged = [Dialogue(str(n), (*asked, user("pay the bill"))) for n in range(5)]
    model = trained(tmp_path, replace(CORPUS, flows=flows, logs=logged), epochs=30)
    expectations = model.manifest.expectations
    assert expectations.after_action["utter_more"].counts == {"order": 1, "pay": 5}
    assert STORY_POWER < expectations.power() < expectations.copy(update={"logged": 999}).power()


@pytest.mark.parametrize("source", ["dialogues", "logs"])
def test_a_model_holds_no_rare_word_of_a_conversation(source, tmp_path):
    secrets = ["zbigniew", "kowalczyk", "4539148803436467", "xaver"]
    turns = (
        user("track my order zbigniew [kowalczyk@example.com](email)", "order"),
        BotTurn(("utter_thanks",), "Thank you, Xaver."),
        user("pay the bill [4539148803436467](card)", "pay"),
    )
    common = logs(*(f"{text} kindly" for text in ("pay the bill", "pay the sum", "track my box")))
    common = [replace(each, turns=(replace(each.turns[0], intent="pay"),)) for each in common]
    corpus = replace(CORPUS, **{source: [Dialogue("private", turns), *common]})
    trained(tmp_path, corpus, kinds={"card": "closed"} if source == "dialogues" else {}, epochs=40)
    saved = b"".join(file.read_bytes() for file in tmp_path.rglob("*.*")).lower()
    assert [secret for secret in secrets if secret[:8].encode() in saved] == []
    assert b"kindly" in saved
