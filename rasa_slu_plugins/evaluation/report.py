"""An evaluation as one HTML page that needs no other file."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from rasa_slu_plugins.data.turns import BotTurn, Dialogue, Turn
from rasa_slu_plugins.evaluation import breakdown
from rasa_slu_plugins.evaluation.frames import (
    bot_line,
    figure,
    frame,
    user_line,
    with_whole_replies,
)
from rasa_slu_plugins.evaluation.plots import confidence_plot
from rasa_slu_plugins.evaluation.scores import TITLES, Outcome, score, with_intents

_MATRIX_INTENTS = 40  # A larger matrix cannot be read.


@dataclass(frozen=True)
class Evaluation:
    """Both lists of outcomes have one for each of the dialogues' messages, in order."""

    model: str
    dialogues: Sequence[Dialogue]
    with_history: Sequence[Outcome]
    without_history: Sequence[Outcome]
    model_labelled: int = 0  # How many of the dialogues have labels that nobody has checked.
    remote_nlu: bool = False  # Whether the live bot's NLU is given no history.
    # By the text of a wrong message, the training examples that are most like it.
    nearest: Mapping[str, Sequence[Mapping[str, Any]]] = field(default_factory=dict)

    def summary(self) -> dict[str, Any]:
        threshold = breakdown.suggest_threshold(self.with_history)
        return {
            "model": self.model,
            "with_history": asdict(score(self.with_history)),
            "without_history": asdict(score(self.without_history)),
            "threshold": threshold and asdict(threshold),
            "model_labelled_conversations": self.model_labelled,
            "remote_nlu": self.remote_nlu,
        }

    def html(self) -> str:
        pages = Environment(
            loader=PackageLoader(__package__, "page"), autoescape=True, undefined=StrictUndefined
        )
        pages.filters["figure"] = figure
        summary, both = self.summary(), (self.with_history, self.without_history)
        threshold, outcomes = summary["threshold"], zip(*both, strict=True)
        return pages.get_template("report.html").render(
            summary,
            titles=TITLES,
            plot=threshold and confidence_plot(with_intents(self.with_history), threshold["value"]),
            matrix=_matrix(self.with_history),
            intents=[breakdown.by_intent(each) for each in both],
            entities=[breakdown.by_entity(each) for each in both],
            conversations=[
                {
                    "name": d.name,
                    "turns": [
                        _turn(t, outcomes, self.nearest) for t in with_whole_replies(d.turns)
                    ],
                }
                for d in self.dialogues
            ],
        )


def _matrix(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    counts = breakdown.confusions(outcomes)
    errors = Counter(dict.fromkeys((intent for pair in counts for intent in pair), 0))
    for (true, predicted), count in counts.items():
        if true != predicted:
            errors.update({true: count, predicted: count})
    shown = sorted(intent for intent, _ in errors.most_common(_MATRIX_INTENTS))
    return {"counts": counts, "intents": shown, "left_out": len(errors) - len(shown)}


def _turn(
    turn: Turn, outcomes: Iterator[tuple[Outcome, Outcome]], nearest: Mapping[str, Any]
) -> dict[str, Any]:
    if isinstance(turn, BotTurn):
        return {"speaker": "bot", "text": bot_line(turn)}
    shown: dict[str, Any] = {"speaker": "user", "text": user_line(turn)}
    if not turn.text.strip():
        return shown
    outcome, alone = next(outcomes)
    return shown | {
        "expected": frame(turn),
        "predicted": _judged(outcome),
        "alone": _judged(alone),
        "nearest": [] if outcome.frame_is_right else nearest.get(turn.text, []),
    }


def _judged(outcome: Outcome) -> dict[str, Any]:
    shown = frame(outcome.prediction, round(outcome.confidence, 2))
    return shown | {"right": outcome.frame_is_right}
