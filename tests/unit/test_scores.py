import pytest

from rasa_slu_plugins.evaluation.scores import Outcome, score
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


def test_what_is_not_annotated_is_not_scored():
    scores = score([Outcome(user("hi"), user("hi", "greet"), 1.0)])
    assert (scores.intent_accuracy, scores.slot_f1, scores.frame_accuracy) == (None, None, 100)
