"""Temperature scaling, so that a confidence of 0.8 is right about eight times in ten."""

from collections.abc import Sequence

import numpy as np

from rasa_slu_plugins.backbones.base import IGNORED
from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.inference.example_head import ExampleHead, Vectors
from rasa_slu_plugins.synthesis.sampler import TrainingExample
from rasa_slu_plugins.training.run import TrainingRun

_PRIOR_STRENGTH = 10  # Keeps the temperature near 1 where only a few examples were held out.
_TEMPERATURES = np.logspace(-0.4, 0.6, 51)


def calibrate(
    run: TrainingRun, head: ExampleHead | None, held_out: Sequence[TrainingExample]
) -> float:
    network, labels = run.network, run.labels
    read = run.batcher.messages.read([sample.turn.text for sample in held_out], keep=True)
    named, rows, truths = len(labels.named_intents), [], []
    in_scope = np.arange(len(labels.intents)) < named
    with network.evaluating():
        for batch in run.batcher.batches(held_out, run.options.batch_size):
            for index, logits in enumerate(network(batch.inputs).intent_logits.cpu().numpy()):
                if head:
                    vectors = Vectors.of(read[batch.samples[index].turn.text].arrays)
                    logits = head.combine(vectors, logits, in_scope)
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
