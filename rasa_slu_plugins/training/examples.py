"""Fitting the `ExampleHead`."""

from collections import Counter
from collections.abc import Container
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.special import logsumexp

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.inference.example_head import (
    ExampleHead,
    Vectors,
    closeness,
    directions,
    kernel,
    unit,
)
from rasa_slu_plugins.training.run import TrainingRun

MAX_EXAMPLES = 2048
RIDGE = 0.05
RIDGE_OF_ADDED = 0.6  # Augmenters' messages count for less than the bot's own examples.
FEATURE_SHARE = 0.3  # Of their linear kernel, beside the kernel over the topics.
THRESHOLD = 0.45  # As a share of the examples' own median closeness to the other examples.
_MAX_CLOSENESS = 1.4  # Templated examples are so alike that no paraphrase would reach theirs.
_OF_EACH_INTENT = 16  # These come first; the rest keep the data's own proportions.
_SCALES = np.geomspace(6, 24, 25, dtype=np.float32)


def fit_example_head(run: TrainingRun, withheld: Container[UserTurn] = ()) -> ExampleHead | None:
    """None if the embedder has no sentence vector, or there is no intent to learn."""
    sampler, messages = run.sampler, run.batcher.messages
    if not (messages.featurizer.has_sentence_vectors() and run.options.intent_classification):
        return None
    own = [turn for turn in sampler.sources if turn not in withheld]
    names = [name.turn for name in sampler.names()]
    turns = _chosen([*names, *own], sampler.added)
    read = messages.read([turn.text for turn in turns], keep=True)
    turns = [turn for turn in turns if turn.text in read]
    if not turns:
        return None
    given = {*names, *own}
    vectors = (Vectors.of(read[turn.text].arrays) for turn in turns)
    return fit_head(
        Vectors(*map(np.array, zip(*vectors, strict=True))),
        [run.labels.intent_ids[str(turn.intent)] for turn in turns],
        [turn in given for turn in turns],
        run.labels,
        run.share_without_history(),
    )


def fit_head(
    vectors: Vectors, intents: list[int], is_own: list[bool], labels: Labels, weight: float
) -> ExampleHead:
    """The scale and the threshold come from leaving out each of the bot's own examples in turn."""
    ids, own = np.array(intents), np.flatnonzero(is_own if any(is_own) else np.ones(len(intents)))
    centre, feature_centre = (unit(each).mean(axis=0) for each in vectors)
    # Rounded as they are saved.
    examples = directions(vectors.topic, centre).astype(np.float16).astype(np.float32)
    features = directions(vectors.features, feature_centre)
    similarity = examples @ examples.T
    parts = labels.intent_parts()
    # Less half its parts' count, a combination scores by its distance from the prediction.
    targets = parts[ids] @ parts.T - (parts.sum(axis=1) - 1) / 2
    ridges = np.where(is_own, RIDGE, RIDGE_OF_ADDED).astype(np.float32)
    gram = kernel(similarity) + FEATURE_SHARE * (features @ features.T)
    inverse = np.linalg.inv(gram + np.diag(ridges))
    coefficients = inverse @ targets
    feature_weights = FEATURE_SHARE * coefficients.T @ features

    named = len(labels.named_intents)
    left_out = (targets - coefficients / inverse.diagonal()[:, None])[own, :named]
    np.fill_diagonal(similarity, 0)
    typical = np.median(closeness(left_out, similarity[own][:, ids < named]))
    threshold = THRESHOLD * min(float(typical), _MAX_CLOSENESS)
    scale = calibrated_scale(left_out, ids[own])
    return ExampleHead(
        centre,
        examples,
        ids,
        coefficients,
        feature_centre,
        feature_weights,
        scale,
        threshold,
        weight,
    )


def calibrated_scale(scores: Floats, truths: NDArray[np.int64]) -> float:
    """The factor that best turns a regression's scores for unseen examples into logits."""
    right = scores[np.arange(len(truths)), truths].sum()
    losses = [logsumexp(scale * scores, axis=1).sum() - scale * right for scale in _SCALES]
    return float(_SCALES[np.argmin(losses)])


def _chosen(own: list[UserTurn], added: list[UserTurn]) -> list[UserTurn]:
    """Where there are too many, a sample that one more example hardly changes."""
    counts: Counter[str | None] = Counter()

    def rank(turn: UserTurn) -> int:
        counts[turn.intent] += 1
        return min(counts[turn.intent], _OF_EACH_INTENT + 1)

    labelled = (turn for turn in (*shuffled(own), *shuffled(added)) if turn.intent is not None)
    return sorted(labelled, key=rank)[:MAX_EXAMPLES]


def shuffled(turns: list[UserTurn]) -> list[UserTurn]:
    """In an order that one more turn leaves as it was."""
    return sorted(turns, key=lambda turn: crc32(ascii(turn.text).encode()))
