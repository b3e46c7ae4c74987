import pytest

from rasa_slu_plugins.evaluation.breakdown import (
    LabelScores,
    Threshold,
    by_entity,
    by_intent,
    suggest_threshold,
)
from rasa_slu_plugins.evaluation.scores import Outcome, score
from rasa_slu_plugins.tools.parses import prediction_of
from tests.helpers import user


def test_scores_match_a_count_by_hand():
    scores = score(
        [
            Outcome(user("at [6 p.m.](time)", "a"), user("at [6 p.m](time).", "a"), 0.95),
            Outcome(user("[Oslo](city.to)", "a"), user("[Oslo](city.from)", "a"), 0.95),
            Outcome(user("[New York](city)", "a"), user("New [York](city)", "b"), 0.55),
            Outcome(user("hi", "b"), user("[hi](name)", "b"), 0.55),
        ]
    )
    assert scores.intent_accuracy == 75
    assert scores.intent_f1 == pytest.approx(100 * (4 / 5 + 2 / 3) / 2)
    assert scores.slot_f1 == pytest.approx(100 * 2 / (3 + 4))
    assert scores.frame_accuracy == 25
    assert scores.calibration_error == pytest.approx(5)


@pytest.mark.parametrize(
    ("truth", "prediction", "is_right"),
    [
        ("[C#](course)", "[C](course)#", False),
        ("[C++](course)", "[C](course)++", False),
        ("[5%](rate)", "[5](rate)%", False),
        ("[-1](floor)", "-[1](floor)", False),
        ("[“Oslo”!](city)", "“[Oslo](city)”!", True),
        ("[- Oslo](city)", "- [Oslo](city)", True),
    ],
)
def test_a_symbol_at_a_values_edge_counts_and_punctuation_does_not(truth, prediction, is_right):
    assert Outcome(user(truth), user(prediction), 1).frame_is_right == is_right


def test_what_is_not_annotated_is_not_scored():
    scores = score([Outcome(user("hi"), user("hi", "greet"), 1.0)])
    assert (scores.intent_accuracy, scores.slot_f1, scores.frame_accuracy) == (None, None, 100)


def test_each_label_is_scored_by_itself_and_the_weakest_comes_first():
    outcomes = [
        Outcome(user("[Oslo](city.to)", "a"), user("[Oslo](city.to)", "a"), 1),
        Outcome(user("[Rome](city.to)", "a"), user("[Rome](city)", "b"), 1),
    ]
    missed, made_up = LabelScores(2, 100, 50, pytest.approx(200 / 3)), LabelScores(0, 0, None, 0)
    assert list(by_intent(outcomes).items()) == [("b", made_up), ("a", missed)]
    assert list(by_entity(outcomes).items()) == [("city", made_up), ("city.to", missed)]


def test_the_suggested_threshold_makes_the_fewest_mistakes():
    right = [Outcome(user("x", "a"), user("x", "a"), c) for c in (0.3, 0.72, 0.9, 0.9)]
    wrong = [Outcome(user("x", "a"), user("x", "b"), c) for c in (0.2, 0.6, 0.68, 0.95)]
    assert suggest_threshold(right + wrong) == Threshold(0.7, wrong=4, caught=3, right=4, lost=1)
    assert suggest_threshold(right[1:]).value == 0.4


def test_a_fallback_counts_as_its_intent_and_duckling_only_where_it_is_annotated():
    fallback = {"name": "nlu_fallback", "confidence": 0.7}
    parse = {
        "intent": fallback,
        "intent_ranking": [fallback, {"name": "inform", "confidence": 0.3}],
        "entities": [
            {"entity": "number", "start": 0, "end": 1, "extractor": "DucklingEntityExtractor"}
        ],
    }
    assert prediction_of("4", parse) == (user("4", "inform"), 0.3)
    assert prediction_of("4", parse, {"number"}) == (user("[4](number)", "inform"), 0.3)
