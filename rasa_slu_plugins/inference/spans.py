"""From the tokens' tag scores to the spans of a message's values, each with its type."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import Floats, Sentence
from rasa_slu_plugins.data.text import COMMA_MARKS, normal_form
from rasa_slu_plugins.data.turns import Entity, Label
from rasa_slu_plugins.inference.evidence import ValueEvidence
from rasa_slu_plugins.inference.retractions import retracted

# Changes of a log score:
ASKED = 2  # for each tag, role or group that the bot has asked for;
ASKED_TYPE = 7  # for the one value that best answers the question;
REPEATED = -3  # for a second value of a type that comes only once.

_COMMAS = frozenset(COMMA_MARKS)


class Span(NamedTuple):
    type: str
    tokens: range

    def entity(self, sentence: Sentence) -> Entity:
        first, last = sentence.tokens[self.tokens[0]], sentence.tokens[self.tokens[-1]]
        return Entity(first.start, last.end, Label(self.type))


def best_tags(scores: Floats, transitions: Floats) -> list[int]:
    """Viterbi over [tokens, tags]. A sentence starts as if after tag 0."""
    best = [transitions[0] + scores[0]]
    for row in scores[1:]:
        best.append((best[-1][:, None] + transitions).max(axis=0) + row)
    path = [int(best[-1].argmax())]
    for earlier in best[-2::-1]:
        path.append(int((earlier + transitions[:, path[-1]]).argmax()))
    return path[::-1]


class SpanDecoder:
    def __init__(
        self,
        labels: Labels,
        transitions: Floats,
        evidence: ValueEvidence,
        splits_at_commas: Callable[[str], bool],
    ) -> None:
        self._labels, self._transitions, self._evidence = labels, transitions, evidence
        self._splits_at_commas = splits_at_commas
        self._is_single = np.isin(labels.types, evidence.single)

    def __call__(
        self, sentence: Sentence, tag_scores: Floats, asked: Collection[str] = (), weight: float = 1
    ) -> list[Span]:
        """`weight` is that of the question, which asked for the types in `asked`."""
        is_asked = weight * np.array([type_ in asked for type_ in self._labels.types], np.float32)
        tags = best_tags(tag_scores + ASKED * np.append(0, is_asked.repeat(2)), self._transitions)
        spans = [
            Span(type_, self._without_lead_in(sentence, type_, part))
            for type_, tokens in self._joined(self._labels.spans(tags))
            for part in (_split(sentence, tokens) if self._splits_at_commas(type_) else [tokens])
        ]
        entities = [span.entity(sentence) for span in spans]
        taken_back = {*retracted(sentence.text, entities, self._evidence.retractions)}
        spans = [
            span
            for span, entity in zip(spans, entities, strict=True)
            if not (entity in taken_back and span.type in self._evidence.retractable)
        ]
        single = [span.type for span in spans if span.type in self._evidence.single]
        if spans and (asked or len(single) > len({*single})):
            return list(self._typed_together(spans, tag_scores, is_asked))
        return spans

    def _joined(self, spans: Iterable[tuple[str, range]]) -> list[Span]:
        """Neighbours are one value where the type comes only once, as in "AB 1234"."""
        joined: list[Span] = []
        for type_, tokens in spans:
            last = joined[-1] if joined and type_ in self._evidence.single else None
            if last and (last.type, last.tokens.stop) == (type_, tokens.start):
                tokens = range(joined.pop().tokens.start, tokens.stop)
            joined.append(Span(type_, tokens))
        return joined

    def _without_lead_in(self, sentence: Sentence, type_: str, tokens: range) -> range:
        lead_ins = self._evidence.lead_ins.get(type_, ())
        while len(tokens) > 1 and normal_form(sentence.tokens[tokens[0]].text) in lead_ins:
            tokens = tokens[1:]
        return tokens

    def _typed_together(
        self, spans: Sequence[Span], tag_scores: Floats, is_asked: Floats
    ) -> Iterator[Span]:
        """A question favours its type for one value only: "from Bern to Ulm" has one origin."""
        by_type = np.logaddexp(tag_scores[:, 1::2], tag_scores[:, 2::2])
        scores = np.array([by_type[tokens].mean(axis=0) for _, tokens in spans])
        as_no_value = np.array([tag_scores[tokens, 0].mean() for _, tokens in spans])
        others = np.column_stack([scores + REPEATED * self._is_single, as_no_value])
        # Each type's first value gains over what the span would else be.
        gains = scores + ASKED_TYPE * is_asked - others.max(axis=1, keepdims=True)
        chosen = others.argmax(axis=1)
        for row, column in zip(
            *linear_sum_assignment(np.maximum(gains, 0), maximize=True), strict=True
        ):
            if gains[row, column] > 0:
                chosen[row] = column
        types = self._labels.types
        return (
            Span(types[i], span.tokens)
            for span, i in zip(spans, chosen, strict=True)
            if i < len(types)
        )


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
