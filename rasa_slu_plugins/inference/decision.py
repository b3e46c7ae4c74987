"""The one place where the network's scores, the evidence and the expectations are added up."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from rasa_slu_plugins.data.labels import (
    FOLLOW_UP,
    FORBIDDEN,
    NARRATIVE,
    NON_ANSWER,
    NONE_OF_THESE,
    Labels,
)
from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.inference.decoding import softmax
from rasa_slu_plugins.inference.evidence import ValueEvidence
from rasa_slu_plugins.inference.example_head import ExampleHead, Vectors
from rasa_slu_plugins.inference.expectations import Expectations, Expected
from rasa_slu_plugins.inference.spans import ASKED, ASKED_TYPE

# Requests get larger shares than they have in fact, which alone would make confidences too low.
SHARPER = 0.2
# Changes of a log score:
BARE_ANSWER = 11  # for the answer's intent, if the message is just what was asked for;
FREE_TEXT = 3  # for unusual text, where any text is an answer;
ONE_WORD_REQUEST = -4  # for a new request in one word, where any text is an answer;
OTHER_TASK = -4  # for an entity type that belongs to another task;
OTHER_INTENT = -4  # for one that stands in no example of the message's intent.
UNSURE = 0.1  # The least share that the presence or absence of a value leaves an intent.
OFF_TOPIC = 0.6  # A message with this much probability of being off topic has no entities.


class Decision(NamedTuple):
    confidences: Floats  # [intents], hidden ones included
    tag_scores: Floats  # [tokens, tags], log probabilities
    is_off_topic: bool
    follow_up: float  # The chance that the message only continues the last request.


class Decider:
    def __init__(
        self,
        labels: Labels,
        head: ExampleHead | None,
        expectations: Expectations,
        evidence: ValueEvidence,
        temperature: float,
        knows_intents: bool,
    ) -> None:
        """`knows_intents` is False for a model that has learned only entities."""
        self._knows_intents = knows_intents
        self._labels, self._ids = labels, labels.intent_ids
        self._head, self._expectations, self._temperature = head, expectations, temperature
        self._intent_types = evidence.intent_types
        self._named = np.arange(len(labels.intents)) < len(labels.named_intents)
        self._fall_back = np.isin(labels.intents, [NON_ANSWER, NONE_OF_THESE])
        self._is_request = np.isin(labels.intents, expectations.topics)
        self._in_a_task = {type_ for types in expectations.task_types.values() for type_ in types}
        rates = expectations.entity_rates
        self._without_value = np.array([1 - rates.get(i, 0) for i in labels.intents], np.float32)

    def __call__(
        self, intent_logits: Floats, tag_scores: Floats, vectors: Vectors | None, expected: Expected
    ) -> Decision:
        """With no `vectors`, the example head takes no part."""
        weight, asked = self._expectations.weight, self._tags_of(expected.prompt.types())
        tag_shares = np.exp(_normalised(tag_scores + weight * ASKED * asked))
        logits, follow_up = self._intent_logits(intent_logits, vectors, expected, tag_shares)
        log_prior = self._log_prior(expected) + self._suitability(expected, tag_shares)
        sharpness = 1 + weight * SHARPER * bool(expected.shares)
        confidences = softmax(sharpness * (logits + weight * log_prior))
        best = int((confidences * self._named).argmax())
        intent = self._labels.intents[best] if self._knows_intents else ""
        return Decision(
            confidences,
            _normalised(tag_scores + weight * self._tag_prior(intent, expected)),
            self._knows_intents and bool(confidences[self._fall_back].sum() > OFF_TOPIC),
            follow_up,
        )

    def _intent_logits(
        self, logits: Floats, vectors: Vectors | None, expected: Expected, tag_shares: Floats
    ) -> tuple[Floats, float]:
        """Follow-ups and narratives count for the intents that they stand for here, if any."""
        prompt, ids = expected.prompt, self._ids
        narrated = prompt.answer if prompt.free_text else None
        stands_for = {FOLLOW_UP: self._continued(expected, tag_shares), NARRATIVE: narrated}
        moves = {ids[h]: ids.get(i or "") for h, i in stands_for.items() if h in ids}
        if self._head and vectors:
            in_scope = self._named.copy()
            in_scope[[hidden for hidden, target in moves.items() if target is not None]] = True
            logits = self._head.combine(vectors, logits, in_scope)
        logits = logits / self._temperature
        follow_up = float(softmax(logits)[ids[FOLLOW_UP]]) if FOLLOW_UP in ids else 0
        if narrated in ids:
            logits[-1] += FREE_TEXT
            moves[ids[NONE_OF_THESE]] = ids[narrated]
        for hidden, target in moves.items():
            if target is not None:
                logits[target] = np.logaddexp(logits[target], logits[hidden])
            logits[hidden] = FORBIDDEN
        return logits, follow_up

    def _continued(self, expected: Expected, tag_shares: Floats) -> str | None:
        """The open question's answer, or else the latest request that the values would suit."""
        if expected.prompt.answer:
            return expected.prompt.answer
        begun = np.flatnonzero(tag_shares[:, 1::2].max(axis=0) > 0.5)
        found, types = {self._labels.types[i] for i in begun}, self._expectations.task_types
        suited = (topic for topic in expected.topics if found <= {*types.get(topic, ())})
        return next(suited, None) or next(iter(expected.topics), None)

    def _log_prior(self, expected: Expected) -> Floats:
        shares = np.array([expected.share(intent) for intent in self._labels.intents], np.float32)
        shares[self._fall_back] = expected.off_topic_share
        log_prior: Floats = self._expectations.power() * np.log(shares)
        return log_prior

    def _suitability(self, expected: Expected, tag_shares: Floats) -> Floats:
        """[intents]: how well the message's values, or its lack of any, suit each."""
        prompt, scores = expected.prompt, np.zeros_like(self._without_value)
        if prompt.free_text and len(tag_shares) == 1:
            is_other = np.array(self._labels.intents) != prompt.answer
            scores[self._is_request & is_other] += ONE_WORD_REQUEST
        if not self._labels.types or (prompt.answer and not prompt.labels):
            return scores
        # A reply whose examples all hold a value needs one, so `inform` soaks up no junk.
        has_value = tag_shares[:, 1:].max()
        scores += np.log(np.minimum(1, has_value + 2 * self._without_value))
        if prompt.answer in self._ids:
            # [tokens]: the chance of being a value, which the question then gives its type.
            in_value = tag_shares[:, 1:].sum(axis=1)
            of_type = tag_shares @ self._tags_of(prompt.types())
            odds = np.exp(ASKED_TYPE - ASKED) * of_type / np.maximum(in_value - of_type, 1e-9)
            is_asked = in_value * odds / (1 + odds)
            needs_value = 0 if prompt.free_text else np.log(min(1, UNSURE + has_value))
            scores[self._ids[prompt.answer]] += needs_value + BARE_ANSWER * is_asked.mean() ** 2
            scores[self._fall_back] += np.log1p((UNSURE - 1) * is_asked.max())
        return scores

    def _tag_prior(self, intent: str, expected: Expected) -> Floats:
        expectations, asked = self._expectations, expected.prompt.types()
        unasked = {*self._labels.types} - asked
        if expected.prompt.free_text and intent == expected.prompt.answer:
            # A date in a narrative must not fill the slot for a date.
            return 2 * OTHER_TASK * self._tags_of(unasked)
        task = intent if intent in expectations.task_types else expected.task
        foreign = (unasked & self._in_a_task) - {*expectations.task_types.get(task or "", unasked)}
        unseen = unasked - {*self._intent_types.get(intent, unasked)}
        return OTHER_TASK * self._tags_of(foreign) + OTHER_INTENT * self._tags_of(unseen)

    def _tags_of(self, types: Collection[str]) -> Floats:
        """[tags]: 1 for those of the types."""
        return np.array([0, *(t in types for t in self._labels.types for _ in "BI")], np.float32)


def _normalised(scores: Floats) -> Floats:
    result: Floats = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
    return result
