"""From the network's scores to entities."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import Floats, Sentence
from rasa_slu_plugins.data.turns import Entity, Label

_COMMAS = frozenset(",，、،")


class FoundEntity(NamedTuple):
    entity: Entity
    confidence: float
    role_confidence: float
    group_confidence: float


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max())
    probabilities: Floats = weights / weights.sum()
    return probabilities


def best_tags(scores: Floats, transitions: Floats) -> list[int]:
    """Viterbi over [tokens, tags]. A sentence starts as if after tag 0."""
    best = [transitions[0] + scores[0]]
    for row in scores[1:]:
        best.append((best[-1][:, None] + transitions).max(axis=0) + row)
    path = [int(best[-1].argmax())]
    for earlier in best[-2::-1]:
        path.append(int((earlier + transitions[:, path[-1]]).argmax()))
    return path[::-1]


class EntityDecoder:
    def __init__(
        self, labels: Labels, transitions: Floats, splits_at_commas: Callable[[str], bool]
    ) -> None:
        self._labels, self._transitions = labels, transitions
        self._splits_at_commas = splits_at_commas
        # A type takes only the roles and groups that it was trained with, or none.
        self._roles = {type_: {0} for type_ in labels.types}
        self._groups = {type_: {0} for type_ in labels.types}
        for type_, role, group in labels.entities:
            self._roles[type_].add(labels.roles.index(role))
            self._groups[type_].add(labels.groups.index(group))

    def __call__(
        self, sentence: Sentence, tag_scores: Floats, attribute_logits: Floats
    ) -> Iterator[FoundEntity]:
        labels = self._labels
        for type_, span in labels.spans(best_tags(tag_scores, self._transitions)):
            begin = labels.tag_ids[f"B-{type_}"]
            for tokens in _split(sentence, span) if self._splits_at_commas(type_) else [span]:
                rows = slice(tokens.start, tokens.stop)
                confidence = np.exp(tag_scores[rows, begin : begin + 2]).sum(axis=1).min()
                roles, groups = np.split(attribute_logits[rows].mean(axis=0), [len(labels.roles)])
                role, role_confidence = _choose(roles, sorted(self._roles[type_]))
                group, group_confidence = _choose(groups, sorted(self._groups[type_]))
                entity = Entity(
                    sentence.tokens[tokens[0]].start,
                    sentence.tokens[tokens[-1]].end,
                    Label(type_, labels.roles[role], labels.groups[group]),
                )
                yield FoundEntity(
                    entity, min(1.0, float(confidence)), role_confidence, group_confidence
                )


def _choose(logits: Floats, allowed: Sequence[int]) -> tuple[int, float]:
    if len(allowed) == 1:
        return allowed[0], 1.0
    probabilities = softmax(logits[list(allowed)])
    return allowed[int(probabilities.argmax())], float(probabilities.max())


def _split(sentence: Sentence, span: range) -> Iterator[range]:
    """Cut at commas, whether the tokenizer dropped them or made them tokens."""
    tokens, start = sentence.tokens, span.start
    for position in span:
        if tokens[position].text in _COMMAS:
            if start < position:
                yield range(start, position)
            start = position + 1
        elif position > start and not _COMMAS.isdisjoint(
            sentence.text[tokens[position - 1].end : tokens[position].start]
        ):
            yield range(start, position)
            start = position
    if start < span.stop:
        yield range(start, span.stop)
