"""Intent accuracy and F1, slot F1, frame accuracy and calibration error."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import regex
from seqeval.metrics import f1_score as span_f1
from sklearn.metrics import f1_score

from rasa_slu_plugins.data.turns import FALLBACK_INTENT, Entity, UserTurn

TITLES = {
    "intent_accuracy": "Intent accuracy",
    "intent_f1": "Intent F1 (macro)",
    "slot_f1": "Slot F1",
    "frame_accuracy": "Frame accuracy",
    "calibration_error": "Calibration error",
}
_BINS = 10
_MEANINGFUL = r"(?:[^\p{P}\s]|[#%&@]|-(?=\d))"  # "C#", "5%" and "-1" change without their marks.
_CORE = regex.compile(rf"{_MEANINGFUL}(.*{_MEANINGFUL})?", regex.DOTALL)


@dataclass(frozen=True)
class Outcome:
    truth: UserTurn
    prediction: UserTurn
    confidence: float
    seconds: float = 0

    @property
    def intent_is_right(self) -> bool:
        return self.truth.full_intent in (None, self.prediction.intent, self.prediction.full_intent)

    @property
    def guess_is_right(self) -> bool:
        """Of the intent that the confidence is for. Where a fallback is expected, none is right."""
        return self.intent_is_right and self.truth.intent != FALLBACK_INTENT

    @property
    def frame_is_right(self) -> bool:
        return self.intent_is_right and spans(self.truth) == spans(self.prediction)


@dataclass(frozen=True)
class Scores:
    """In percent, or None where the conversations have nothing of the kind to score."""

    turns: int
    intent_accuracy: float | None
    intent_f1: float | None
    slot_f1: float | None
    frame_accuracy: float
    calibration_error: float | None


def score(outcomes: Sequence[Outcome]) -> Scores:
    labelled = with_intents(outcomes)
    return Scores(
        turns=len(outcomes),
        intent_accuracy=_percent([o.intent_is_right for o in labelled]) if labelled else None,
        intent_f1=_intent_f1(labelled) if labelled else None,
        slot_f1=_slot_f1(outcomes) if any(o.truth.entities for o in outcomes) else None,
        frame_accuracy=_percent([outcome.frame_is_right for outcome in outcomes]),
        calibration_error=_calibration_error(labelled) if labelled else None,
    )


def has_labels(turn: UserTurn) -> bool:
    return turn.intent is not None or bool(turn.entities)


def with_intents(outcomes: Iterable[Outcome]) -> list[Outcome]:
    return [outcome for outcome in outcomes if outcome.truth.intent is not None]


def _percent(flags: Sequence[bool]) -> float:
    return 100 * sum(flags) / len(flags)


def _intent_f1(outcomes: Sequence[Outcome]) -> float:
    """The mean over the true intents."""
    truth = [repr(outcome.truth.full_intent) for outcome in outcomes]
    predicted = [repr(outcome.prediction.full_intent) for outcome in outcomes]
    labels = sorted(set(truth))
    return 100 * float(f1_score(truth, predicted, labels=labels, average="macro", zero_division=0))


def _slot_f1(outcomes: Sequence[Outcome]) -> float:
    # Pipelines tokenise differently and may return overlapping entities, so seqeval is given
    # one position for each distinct span, and not one for each token.
    truth, predicted = [], []
    for outcome in outcomes:
        true_spans, found = spans(outcome.truth), spans(outcome.prediction)
        either = true_spans | found
        truth.append([f"B-{span.label.type}" if span in true_spans else "O" for span in either])
        predicted.append([f"B-{span.label.type}" if span in found else "O" for span in either])
    return 100 * float(span_f1(truth, predicted, zero_division=0))


def _calibration_error(outcomes: Sequence[Outcome]) -> float:
    confidence = np.array([outcome.confidence for outcome in outcomes])
    excess = confidence - [outcome.guess_is_right for outcome in outcomes]
    bins = (confidence * _BINS).astype(int).clip(0, _BINS - 1)
    return 100 * float(np.abs(np.bincount(bins, excess)).sum()) / len(outcomes)


def spans(turn: UserTurn) -> set[Entity]:
    """Exact spans with their type, role and group, without the punctuation at their edges."""
    cores = ((_CORE.search(turn.text, e.start, e.end), e) for e in turn.entities)
    return {
        Entity(core.start(), core.end(), entity.label) if core else entity for core, entity in cores
    }
