"""From the network's scores to entities."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import Floats, Sentence
from rasa_slu_plugins.data.turns import Entity, Label
from rasa_slu_plugins.inference.spans import ASKED, ASKED_TYPE, Span


class FoundEntity(NamedTuple):
    entity: Entity
    confidence: float
    role_confidence: float
    group_confidence: float
    value: str | None = None  # The known value that the text misspells, if it does.


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max())
    probabilities: Floats = weights / weights.sum()
    return probabilities


class EntityDecoder:
    """Gives each span its confidence, its role and its group."""

    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        # A type takes only the roles and groups that it was trained with, or none.
        self._roles = {type_: {0} for type_ in labels.types}
        self._groups = {type_: {0} for type_ in labels.types}
        for type_, role, group in labels.entities:
            self._roles[type_].add(labels.roles.index(role))
            self._groups[type_].add(labels.groups.index(group))

    def __call__(
        self,
        sentence: Sentence,
        span: Span,
        tag_scores: Floats,
        attribute_logits: Floats,
        asked: Sequence[Label] = (),
    ) -> FoundEntity:
        labels, (type_, tokens) = self._labels, span
        begin = labels.tag_ids[f"B-{type_}"]
        rows = slice(tokens.start, tokens.stop)  # NumPy is slow to index by a range.
        attributes = attribute_logits[rows].mean(axis=0)
        roles, groups = attributes[: len(labels.roles)], attributes[len(labels.roles) :]
        shares = np.exp(tag_scores[rows, begin : begin + 2]).sum(axis=1)
        if wanted := [label for label in asked if label.type == type_]:
            odds = shares * np.exp(ASKED_TYPE)
            shares = odds / (odds + 1 - shares)
        if len(wanted) == 1:
            _favour(roles, labels.roles, wanted[0].role)
            _favour(groups, labels.groups, wanted[0].group)
        role, role_confidence = _choose(roles, sorted(self._roles[type_]))
        group, group_confidence = _choose(groups, sorted(self._groups[type_]))
        label = Label(type_, labels.roles[role], labels.groups[group])
        entity = span.entity(sentence)._replace(label=label)
        return FoundEntity(entity, min(1.0, float(shares.min())), role_confidence, group_confidence)


def _favour(logits: Floats, names: Sequence[str | None], asked: str | None) -> None:
    """Where the words name no role, the answer has the role that was asked for."""
    if asked in names:
        index = names.index(asked)
        logits[index] = ASKED + (np.logaddexp(logits[index], logits[0]) if index else logits[0])


def _choose(logits: Floats, allowed: Sequence[int]) -> tuple[int, float]:
    if len(allowed) == 1:
        return allowed[0], 1.0
    probabilities = softmax(logits[list(allowed)])
    return allowed[int(probabilities.argmax())], float(probabilities.max())
