"""Outcomes by label, and what a fallback threshold would do to them."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.evaluation.frames import label_name
from rasa_slu_plugins.evaluation.scores import Outcome, spans, with_intents

_THRESHOLDS = [step / 20 for step in range(1, 20)]
_USUAL_THRESHOLD = 0.4
NO_INTENT = "(none)"

Mention = tuple[str, int, int]  # A label, and where it stands.


@dataclass(frozen=True)
class LabelScores:
    """In percent, or None if the label was never predicted, or never true."""

    support: int
    precision: float | None
    recall: float | None
    f1: float


@dataclass(frozen=True)
class Threshold:
    """`caught` of the `wrong` intents fall back under it, and `lost` of the `right` ones."""

    value: float
    wrong: int
    caught: int
    right: int
    lost: int


def by_intent(outcomes: Iterable[Outcome]) -> dict[str, LabelScores]:
    return _by_label(with_intents(outcomes), lambda turn: {(_intent(turn), 0, 0)})


def by_entity(outcomes: Iterable[Outcome]) -> dict[str, LabelScores]:
    return _by_label(outcomes, lambda t: {(label_name(e.label), e.start, e.end) for e in spans(t)})


def confusions(outcomes: Iterable[Outcome]) -> Counter[tuple[str, str]]:
    """How often each pair of a true and a predicted intent occurs."""
    return Counter((_intent(o.truth), _intent(o.prediction)) for o in with_intents(outcomes))


def suggest_threshold(outcomes: Iterable[Outcome]) -> Threshold | None:
    """The one with the fewest mistakes: wrong intents above it, and right ones below it."""
    labelled = with_intents(outcomes)
    if not labelled:
        return None
    wrong = [outcome.confidence for outcome in labelled if not outcome.guess_is_right]
    right = [outcome.confidence for outcome in labelled if outcome.guess_is_right]
    candidates = (
        Threshold(t, len(wrong), sum(c < t for c in wrong), len(right), sum(c < t for c in right))
        for t in _THRESHOLDS
    )
    return min(candidates, key=lambda t: (t.lost - t.caught, abs(t.value - _USUAL_THRESHOLD)))


def _intent(turn: UserTurn) -> str:
    return turn.full_intent or NO_INTENT


def _by_label(
    outcomes: Iterable[Outcome], mentions: Callable[[UserTurn], set[Mention]]
) -> dict[str, LabelScores]:
    """The weakest label first."""
    pairs = [(mentions(outcome.truth), mentions(outcome.prediction)) for outcome in outcomes]
    true = Counter(label for truth, _ in pairs for label, _, _ in truth)
    predicted = Counter(label for _, found in pairs for label, _, _ in found)
    right = Counter(label for truth, found in pairs for label, _, _ in truth & found)
    scores = {
        label: LabelScores(
            support=true[label],
            precision=100 * right[label] / predicted[label] if predicted[label] else None,
            recall=100 * right[label] / true[label] if true[label] else None,
            f1=200 * right[label] / (true[label] + predicted[label]),
        )
        for label in sorted({*true, *predicted})
    }
    return dict(sorted(scores.items(), key=lambda item: item[1].f1))
