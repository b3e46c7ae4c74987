"""The examples that a trained network compares each message with."""

from collections import Counter
from collections.abc import Container

import torch

from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.features.featurizer import SENTENCE_VECTOR
from rasa_slu_plugins.rpfslu.example_head import MAX_EXAMPLES
from rasa_slu_plugins.synthesis.sampler import TrainingExample
from rasa_slu_plugins.training.run import TrainingRun

_OF_EACH_INTENT = 16  # These come first; the rest keep the data's own proportions.
_UNCERTAINTY_IF_PRETRAINED = 0.5  # Such a network has never been corrected on these labels.


def fit_example_head(run: TrainingRun, withheld: Container[UserTurn] = ()) -> None:
    network, sampler, rng = run.network, run.sampler, run.rng
    if not network.example_head:
        return
    turns = [turn for turn in sampler.exemplars() if turn not in withheld]
    samples = sampler.names() + [TrainingExample(t, (), t) for t in rng.sample(turns, len(turns))]
    counts: Counter[str | None] = Counter()

    def rank(sample: TrainingExample) -> int:
        counts[sample.turn.intent] += 1
        return min(counts[sample.turn.intent], _OF_EACH_INTENT + 1)

    batches = list(run.batcher.batches(sorted(samples, key=rank)[:MAX_EXAMPLES], size=32))
    network.example_head.fit(
        torch.cat([batch.inputs[SENTENCE_VECTOR] for batch in batches]),
        torch.cat([batch.targets["intent"] for batch in batches]),
        network.intent_parts,
        weight=1 - _share_in_context(run),
        min_uncertainty=_UNCERTAINTY_IF_PRETRAINED if run.options.pretrained else 0,
    )


def _share_in_context(run: TrainingRun) -> float:
    """Of the messages as given. Their text alone, which is all that is compared, may mislead."""
    samples = run.sampler.plain() if run.network.history else []
    return sum(bool(sample.history) for sample in samples) / max(1, len(samples))
