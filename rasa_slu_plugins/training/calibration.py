"""Temperature scaling, so that a confidence of 0.8 is right about eight times in ten."""

from collections.abc import Iterable

import numpy as np

from rasa_slu_plugins.backbones.base import IGNORED
from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.features.featurizer import SENTENCE_VECTOR
from rasa_slu_plugins.inference.example_head import ExampleHead
from rasa_slu_plugins.rpfslu.network import Network
from rasa_slu_plugins.training.batches import Batch

_PRIOR_STRENGTH = 10  # Keeps the temperature near 1 where only a few examples were held out.
_TEMPERATURES = np.logspace(-0.4, 0.6, 51)


def calibrate(
    network: Network, head: ExampleHead | None, labels: Labels, batches: Iterable[Batch]
) -> float:
    named, rows, truths = len(labels.named_intents), [], []
    in_scope = np.arange(len(labels.intents)) < named
    with network.evaluating():
        for batch in batches:
            for index, logits in enumerate(network(batch.inputs).intent_logits.cpu().numpy()):
                if head:
                    vector = batch.inputs[SENTENCE_VECTOR][index].cpu().numpy()
                    logits = head.combine(vector, logits, in_scope)
                if (truth := int(batch.targets["intent"][index])) != IGNORED:
                    rows.append(np.append(logits[:named], logits[-1]))
                    truths.append(truth)
    return fit_temperature(np.array(rows), truths) if rows else 1


def fit_temperature(logits: Floats, truths: list[int]) -> float:
    """The temperature at which the top intent's confidence best tells whether it is right.

    The last column of `logits` is that of being out of scope, which is never the answer.
    """
    right = logits[:, :-1].argmax(axis=1) == np.array(truths)
    scaled = logits / _TEMPERATURES[:, None, None]
    confidence = np.exp(scaled[..., :-1].max(axis=2) - np.logaddexp.reduce(scaled, axis=2))
    likelihood = np.where(right, confidence, 1 - confidence).clip(min=1e-3)
    losses = _PRIOR_STRENGTH * np.log(_TEMPERATURES) ** 2 - np.log(likelihood).sum(axis=1)
    return float(_TEMPERATURES[losses.argmin()])
