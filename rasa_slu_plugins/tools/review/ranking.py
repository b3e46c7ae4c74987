"""Which messages are most useful to label, which are alike, and which may be a new intent."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, UserTurn
from rasa_slu_plugins.inference.example_head import directions
from rasa_slu_plugins.synthesis.similarity import Encoder
from rasa_slu_plugins.tools.review.candidates import Candidate
from rasa_slu_plugins.tools.review.signs import Sign

# The chance that a sign points to an error which the model's confidence does not show.
_SIGN_WEIGHTS = {
    Sign.REPEATED_QUESTION: 0.25,
    Sign.REPHRASING: 0.15,
    Sign.CORRECTION: 0.15,
    Sign.ABANDONED_FORM: 0.1,
    Sign.UNLIKE_EXAMPLES: 0.1,
    Sign.MISSING_VALUE: 0.25,
}
_ENTITY_ERROR_RATE = 0.1  # Of an entity of which the model is sure.
_TRULY_OFF_TOPIC = 0.7  # The share of the messages that the model takes for off topic.
_UNSURE = 0.7
_NEAREST = 3  # The examples that a prediction is compared with.
_EXAMPLES_PER_INTENT = 100
# Cosines of centred sentence vectors.
_RELATED = 0.4  # From here on, one message's label teaches something about another.
_ALIKE = 0.7  # From here on, two messages in one context nearly always have one intent.
_SAME_SUBJECT = 0.3  # The mean within a cluster.
_MIN_CLUSTER = 3


class Ranking:
    def __init__(
        self, candidates: Sequence[Candidate], examples: Sequence[UserTurn], encode: Encoder
    ) -> None:
        self._candidates, examples = candidates, _sampled(examples)
        self._index = {candidate: index for index, candidate in enumerate(candidates)}
        texts = [turn.text for turn in (*(c.prediction.turn for c in candidates), *examples)]
        vectors = encode(texts or [""])
        own, of_examples = np.split(directions(vectors, vectors.mean(axis=0)), [len(candidates)])
        self._similarity: Floats = own @ own.T
        self._nearest = {
            candidate: [examples[i] for i in np.argsort(-(of_examples @ vector))[:_NEAREST]]
            for candidate, vector in zip(candidates, own, strict=True)
        }
        self.order = list(self._most_useful_first())
        self.clusters = self._clusters()

    def nearest(self, candidate: Candidate) -> UserTurn | None:
        return next(iter(self._nearest[candidate]), None)

    def signs(self, candidate: Candidate) -> list[Sign]:
        prediction, nearest = candidate.prediction, self._nearest[candidate]
        intent, confidence = prediction.ranking[0]
        fits = not (prediction.fell_back or intent == FALLBACK_INTENT)
        holds = {
            Sign.NO_INTENT: not fits,
            Sign.UNSURE_INTENT: fits and confidence < _UNSURE,
            Sign.UNSURE_ENTITY: prediction.entity_confidence < _UNSURE,
            Sign.MISSING_VALUE: prediction.lacks_value,
            Sign.UNLIKE_EXAMPLES: fits
            and nearest
            and intent not in (e.full_intent for e in nearest),
        }
        return [sign for sign in Sign if holds.get(sign) or sign in candidate.signs]

    def like(self, candidate: Candidate) -> list[Candidate]:
        """The others that are close in meaning, follow the same prompt and got the same labels."""
        similarity = self._similarity[self._index[candidate]]
        close = np.argsort(-similarity)[: np.count_nonzero(similarity >= _ALIKE)]
        others = (self._candidates[index] for index in close)
        return [c for c in others if c is not candidate and _kind(c) == _kind(candidate)]

    def _error_chance(self, candidate: Candidate) -> float:
        prediction = candidate.prediction
        right = max(
            c * (_TRULY_OFF_TOPIC if i == FALLBACK_INTENT else 1) for i, c in prediction.ranking
        )
        right *= prediction.entity_confidence
        right *= (1 - _ENTITY_ERROR_RATE) ** len(prediction.turn.entities)
        return 1 - right * math.prod(1 - _SIGN_WEIGHTS.get(s, 0) for s in self.signs(candidate))

    def _most_useful_first(self) -> Iterator[Candidate]:
        """Uncertainty sampling, weighted by density, with a penalty for repeating a choice."""
        chances = np.array([self._error_chance(candidate) for candidate in self._candidates])
        errors = chances * [candidate.count for candidate in self._candidates]
        relatedness = ((self._similarity - _RELATED) / (1 - _RELATED)).clip(0, 1)
        scores = chances * np.log2(2 + relatedness @ errors)
        is_left = np.ones(len(scores), bool)
        while is_left.any():
            best = int(np.where(is_left, scores, -np.inf).argmax())
            is_left[best] = False
            scores *= 1 - relatedness[best] / 2
            yield self._candidates[best]

    def _clusters(self) -> list[list[Candidate]]:
        """Of the messages that fit no intent: the largest first, and in each the most typical."""
        unfit = [c for c in self._candidates if Sign.NO_INTENT in self.signs(c)]
        if len(unfit) < _MIN_CLUSTER:
            return []
        rows = [self._index[candidate] for candidate in unfit]
        similarity = self._similarity[np.ix_(rows, rows)]
        distances = squareform((1 - similarity).clip(0), checks=False)
        labels = fcluster(linkage(distances, "average"), 1 - _SAME_SUBJECT, "distance")
        typical = (similarity * (labels == labels[:, None])).sum(axis=1)
        clusters = defaultdict(list)
        for index in np.argsort(-typical, kind="stable"):
            clusters[labels[index]].append(unfit[index])
        large = (each for each in clusters.values() if len(each) >= _MIN_CLUSTER)
        return sorted(large, key=_size, reverse=True)


def _size(cluster: Sequence[Candidate]) -> int:
    return sum(candidate.count for candidate in cluster)


def _kind(candidate: Candidate) -> object:
    turn = candidate.prediction.turn
    return candidate.context, turn.full_intent, {entity.label for entity in turn.entities}


def _sampled(examples: Sequence[UserTurn]) -> list[UserTurn]:
    """So that a large bot starts quickly. The last are the latest reviews'."""
    by_intent = defaultdict(list)
    for example in examples:
        if example.intent is not None:
            by_intent[example.full_intent].append(example)
    return [example for each in by_intent.values() for example in each[-_EXAMPLES_PER_INTENT:]]
