"""What two models make of the same conversations, and where they differ."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

# What `rasa test` takes for a parse's intent: with its response key, if it is a retrieval intent.
from rasa.core.test import _get_full_retrieval_intent

from rasa_slu_plugins.components.messages import entity_of
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, Dialogue
from rasa_slu_plugins.evaluation.frames import bot_line, frame, one_line
from rasa_slu_plugins.evaluation.scores import has_labels
from rasa_slu_plugins.tools.parses import described, fell_back, trained_entities
from rasa_slu_plugins.tools.replay import Parsed

Verdict = Literal["broken", "fixed", "changed"]


class Reading(NamedTuple):
    """A message as the bot's policies get it. Unlike in a score, a fallback stays a fallback."""

    shown: str
    is_right: bool  # Meaningless if the message has no labels.

    @classmethod
    def of(cls, parsed: Parsed) -> "Reading":
        truth, parse, outcome = parsed.truth, parsed.parse, parsed.outcome()
        if fell_back(parse):
            outcome = replace(outcome, prediction=outcome.prediction.with_intent(FALLBACK_INTENT))
        intent = _get_full_retrieval_intent(parse)
        annotated = {entity.label.type for entity in truth.entities}
        entities = sorted(trained_entities(parse, annotated), key=lambda e: entity_of(e)[:2])
        return cls(described(truth.text, intent, entities), outcome.frame_is_right)


class Change(NamedTuple):
    verdict: Verdict
    conversation: str
    bot: str  # What the bot did just before.
    text: str
    expected: str | None
    old: str
    new: str


@dataclass(frozen=True)
class ModelDiff:
    messages: int
    labelled: int
    changes: list[Change]

    @classmethod
    def of(
        cls,
        dialogues: Sequence[Dialogue],
        old: Iterable[Reading],
        new: Iterable[Reading],
        unchecked: Collection[Dialogue] = (),
    ) -> "ModelDiff":
        """There is one reading for each message, in order. Labels of `unchecked` do not count."""
        messages = list(_messages(dialogues, set(unchecked)))
        changes = [
            Change(_verdict(message, before, after), *message, before.shown, after.shown)
            for message, before, after in zip(messages, old, new, strict=True)
            if before != after
        ]
        return cls(len(messages), sum(m.expected is not None for m in messages), changes)

    def count(self, verdict: Verdict) -> int:
        return sum(change.verdict == verdict for change in self.changes)

    @property
    def percent_changed(self) -> float:
        return 100 * len(self.changes) / self.messages


class _Message(NamedTuple):
    conversation: str
    bot: str
    text: str
    expected: str | None


def _messages(dialogues: Iterable[Dialogue], unchecked: set[Dialogue]) -> Iterator[_Message]:
    for dialogue in dialogues:
        is_checked = dialogue not in unchecked
        for turn, history in dialogue.messages(max_history=1):
            expected = one_line(frame(turn)) if is_checked and has_labels(turn) else None
            bot = bot_line(history[-1].bot) if history else ""
            yield _Message(dialogue.name, bot, turn.text, expected)


def _verdict(message: _Message, old: Reading, new: Reading) -> Verdict:
    if message.expected is None or old.is_right == new.is_right:
        return "changed"
    return "fixed" if new.is_right else "broken"
