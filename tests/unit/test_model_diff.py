import pytest

from rasa_slu_plugins.data.turns import BotTurn, Dialogue
from rasa_slu_plugins.evaluation.breakdown import suggest_threshold
from rasa_slu_plugins.evaluation.scores import score
from rasa_slu_plugins.tools.model_diff import ModelDiff, Reading
from rasa_slu_plugins.tools.replay import Parsed
from tests.helpers import user

CITY = {"entity": "city", "start": 0, "end": 3, "value": "NYC"}
TIME = {"entity": "time", "start": 4, "end": 7, "extractor": "DucklingEntityExtractor"}
NAME = {"entity": "name", "start": 4, "end": 7, "value": "now"}


def parse(*intents, entities=(CITY,), confidence=0.3, response=None):
    ranking = [{"name": name, "confidence": confidence} for name in intents]
    chosen = {
        "all_retrieval_intents": ["go"],
        "go": {"response": {"intent_response_key": response}},
    }
    return {
        "intent": ranking[0],
        "intent_ranking": ranking,
        "entities": list(entities),
        "response_selector": chosen,
    }


def changes(truth, old, new, is_checked=True):
    dialogues = [Dialogue("talk", (BotTurn(text="Where?"), truth))]
    readings = ([Reading.of(Parsed(truth, each, 0))] for each in (old, new))
    return ModelDiff.of(dialogues, *readings, [] if is_checked else dialogues).changes


@pytest.mark.parametrize(
    ("old", "new", "verdicts"),
    [
        (parse("go"), parse("go", confidence=0.9), []),
        (parse("go"), parse("go", entities=[TIME | {"value": 1}, CITY]), []),
        (parse("go", entities=[CITY, NAME]), parse("go", entities=[NAME, CITY]), []),
        (parse("go"), parse("stay"), ["broken"]),
        (parse("go"), parse("nlu_fallback", "go"), ["broken"]),
        (parse("go"), parse("go", entities=[CITY | {"role": "to"}]), ["broken"]),
        (parse("go", entities=[]), parse("go"), ["fixed"]),
        (parse("ask"), parse("stay"), ["changed"]),
        (parse("go"), parse("go", entities=[CITY | {"value": "New York"}]), ["changed"]),
        (parse("go", response="go/a"), parse("go", response="go/b"), ["changed"]),
    ],
)
def test_a_change_is_what_the_bot_would_notice(old, new, verdicts):
    truth = user("[NYC](city) now", "go")
    assert [change.verdict for change in changes(truth, old, new)] == verdicts
    for unjudged in (
        changes(truth, old, new, is_checked=False),
        changes(user("NYC now"), old, new),
    ):
        assert [(c.verdict, c.expected) for c in unjudged] == [("changed", None)] * len(verdicts)


def test_a_change_is_shown_after_the_bots_turn():
    assert changes(user("[NYC](city)", "go"), parse("go"), parse("stay", entities=[])) == [
        ("broken", "talk", "Where?", "NYC", "go [NYC](city)", "go [NYC](city)", "stay")
    ]


def test_an_expected_fallback_is_right_and_its_guess_is_one_for_the_threshold_to_catch():
    parses = [parse("nlu_fallback", "go", entities=[]), parse("go", entities=[], confidence=0.62)]
    outcomes = [Parsed(user("zorp", "nlu_fallback"), each, 0).outcome() for each in parses]
    assert score(outcomes).intent_accuracy == 50
    assert score(outcomes).calibration_error == pytest.approx(46)
    assert suggest_threshold(outcomes).value == 0.65
