"""A bot with retrieval intents and no `ResponseSelector`."""

import asyncio
import json
import warnings

import pytest

from rasa_slu_plugins.components.conversation_files import read_conversations
from rasa_slu_plugins.data.turns import Dialogue, UserTurn
from rasa_slu_plugins.evaluation.breakdown import confusions
from rasa_slu_plugins.evaluation.scores import score
from rasa_slu_plugins.tools.model_diff import Reading
from rasa_slu_plugins.tools.replay import Replayer
from rasa_slu_plugins.tools.review.model import Model
from rasa_slu_plugins.tools.story_tests import mistakes_in, read_stories
from tests.helpers import FEW_AUGMENTERS
from tests.rasa_bots.bots import TOKENIZER, by_default, parse, train, write_bot

SUB_INTENTS = {
    "faq/hours": ["when are you open", "what are your opening hours", "when do you close"],
    "faq/sunday_hours": ["are you open on Sundays", "Sunday opening hours", "open on Sunday?"],
    "faq/parking": ["where can I park", "is there a car park", "what does parking cost"],
    "faq/sunday_parking": ["is parking free on Sundays", "can I park on Sunday", "Sunday parking"],
    "faq/dogs": ["may I bring my dog", "are pets allowed", "can my puppy come"],
    "chitchat/name": ["what is your name", "who are you", "what should I call you"],
    "chitchat/age": ["how old are you", "what is your age", "when were you born"],
}
RETRIEVAL_INTENTS = ["chitchat", "faq"]


@pytest.fixture(scope="module", params=[1, pytest.param(2, marks=pytest.mark.slow)])
def folder(request, tmp_path_factory):
    folder = write_bot(
        tmp_path_factory.mktemp("bot"),
        SUB_INTENTS | {"greet": ["hello", "hi there", "good morning"]},
        [TOKENIZER, by_default(random_seed=request.param, augmenters=FEW_AUGMENTERS, epochs=25)],
        domain={
            "intents": ["greet", *RETRIEVAL_INTENTS],
            "responses": {f"utter_{name}": [{"text": f"On {name}."}] for name in SUB_INTENTS},
        },
        rules=[
            {"rule": name, "steps": [{"intent": name}, {"action": f"utter_{name}"}]}
            for name in RETRIEVAL_INTENTS
        ],
    )
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        train(folder)
    assert [each for each in caught if "response selector" in str(each.message)] == []
    return folder


@pytest.fixture(scope="module")
def replayer(folder):
    return Replayer.load(folder / "models")


@pytest.mark.parametrize(
    ("texts", "answer"),
    [
        (["could I take my cat along"], "faq/dogs"),
        (["tell me your name"], "chitchat/name"),
        (["when do you open", "and on Sundays?"], "faq/sunday_hours"),
        (["where do I park the car", "and on Sundays?"], "faq/sunday_parking"),
        (["are dogs allowed", "and on holidays?"], "faq/dogs"),
        (["when do you open", "and what about parking?"], "faq/parking"),
        (["when do you open", "are dogs allowed"], "faq/dogs"),
    ],
)
def test_the_bot_utters_the_sub_intents_response(replayer, texts, answer):
    replies = [asyncio.run(replayer.agent.handle_text(t, sender_id=repr(texts))) for t in texts]
    assert [reply["text"] for reply in replies[-1]] == [f"On {answer}."]


def test_the_output_is_that_of_a_response_selector(replayer):
    result = parse(replayer.agent, "how old are you")
    selectors = result["response_selector"]
    assert result["intent"]["full_retrieval_intent_name"] == "chitchat/age"
    assert selectors.keys() == {"all_retrieval_intents", "default", *RETRIEVAL_INTENTS}
    assert selectors["all_retrieval_intents"] == RETRIEVAL_INTENTS
    assert selectors["default"] == selectors["chitchat"]
    first, second = selectors["chitchat"]["ranking"]
    assert first["confidence"] + second["confidence"] == pytest.approx(1)
    assert selectors["chitchat"]["response"] == {
        "responses": [{"text": "On chitchat/age."}],
        "confidence": first["confidence"],
        "intent_response_key": "chitchat/age",
        "utter_action": "utter_chitchat/age",
    }


def test_evaluate_and_diff_judge_the_sub_intent_where_a_test_names_one(replayer, tmp_path):
    intents = ["faq/dogs", "faq", "faq/hours"]
    turns = [{"user": "are pets allowed", "intent": intent} for intent in intents]
    (tmp_path / "tests.jsonl").write_text(json.dumps({"turns": turns}))
    (dialogue,) = read_conversations([tmp_path])
    outcomes = replayer.replay([dialogue])
    assert score(outcomes).intent_accuracy == pytest.approx(200 / 3)
    assert [*confusions(outcomes)] == [*zip(intents, ["faq/dogs", "faq", "faq/dogs"], strict=True)]
    readings = [*map(Reading.of, replayer.parses(dialogue))]
    assert readings == [("faq/dogs", True), ("faq/dogs", True), ("faq/dogs", False)]


def test_a_test_story_fails_on_another_sub_intent(replayer, tmp_path):
    steps = [{"user": "are pets allowed", "intent": "faq/hours"}]
    (file := tmp_path / "s.yml").write_text(
        json.dumps({"stories": [{"story": "s", "steps": steps}]})
    )
    (story,) = read_stories(file, replayer)
    assert mistakes_in(story, replayer)[0] == ("are pets allowed", "faq/hours", "faq/dogs")


def test_review_offers_sub_intents(folder):
    model = Model.load(folder / "models")
    assert {*model.intents} == {"greet", *SUB_INTENTS}
    (prediction,) = model.predict(Dialogue("", (UserTurn("are pets allowed"),)))
    assert prediction.turn.full_intent == prediction.ranking[0][0] == "faq/dogs"
    assert sum(confidence for _, confidence in prediction.ranking) == pytest.approx(1)
