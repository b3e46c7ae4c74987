"""Fitting the `TokenHead`."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rasa_slu_plugins.backbones.base import IGNORED
from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.data.turns import UntaggedTurn, UserTurn
from rasa_slu_plugins.embedders.base import TOKEN_VECTORS
from rasa_slu_plugins.inference.token_head import TokenHead, features
from rasa_slu_plugins.training.examples import shuffled
from rasa_slu_plugins.training.ridge import Ridge
from rasa_slu_plugins.training.run import TrainingRun

RIDGE = 0.2
VARIED = 0.5  # The factor for augmenters' messages, which count for less than the bot's own.
EPOCHS = 3  # Of those messages.
MAX_TOKENS = 12_000  # More would take seconds, and with that much data the network needs no help.
_LEAST_SPREAD = 0.05
_AT_A_TIME = 200


class _Tagged(NamedTuple):
    vectors: Floats
    tags: NDArray[np.int64]
    factor: float


def fit_token_head(run: TrainingRun) -> TokenHead | None:
    """None if the embedder has no token vectors, or there is no entity to learn."""
    if not (run.labels.types and run.batcher.messages.featurizer.has_token_vectors()):
        return None
    messages, tokens = [], 0
    for message in _messages(run):
        messages.append(message)
        if (tokens := tokens + len(message.tags)) >= MAX_TOKENS:
            break
    if not messages:
        return None
    vectors = np.vstack([message.vectors for message in messages])
    mean, spread = vectors.mean(axis=0), vectors.std(axis=0) + _LEAST_SPREAD
    one_hot = np.eye(len(run.labels.tags), dtype=np.float32)
    rows = np.vstack([m.factor * features(m.vectors, mean, spread) for m in messages])
    targets = np.vstack([m.factor * one_hot[m.tags] for m in messages])
    return TokenHead(mean, spread, Ridge(rows, RIDGE).weights(targets), run.share_without_history())


def _messages(run: TrainingRun) -> Iterator[_Tagged]:
    yield from _read(run.sampler.sources, 1, run)
    for _ in range(EPOCHS):
        yield from _read([sample.turn for sample in run.sampler.epoch()], VARIED, run)


def _read(turns: Sequence[UserTurn], factor: float, run: TrainingRun) -> Iterator[_Tagged]:
    pending = iter(shuffled([turn for turn in turns if not isinstance(turn, UntaggedTurn)]))
    while some := list(islice(pending, _AT_A_TIME)):
        read = run.batcher.messages.read([turn.text for turn in some])
        for turn in (turn for turn in some if turn.text in read):
            sentence, arrays = read[turn.text]
            tags = run.batcher.targets(turn, sentence)["tags"]
            if IGNORED not in tags:
                yield _Tagged(arrays[TOKEN_VECTORS].astype(np.float32), tags, factor)
