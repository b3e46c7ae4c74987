"""Temperature scaling, so that a confidence of 0.8 is right about eight times in ten."""

from collections.abc import Iterable

import torch

from rasa_slu_plugins.backbones.base import IGNORED
from rasa_slu_plugins.rpfslu.network import Network
from rasa_slu_plugins.training.batches import Batch

_PRIOR_STRENGTH = 10  # Keeps the temperature near 1 where only a few examples were held out.


def fit_temperature(network: Network, batches: Iterable[Batch]) -> float:
    """The temperature at which the top intent's confidence best tells whether it is right."""
    temperatures = torch.logspace(-0.4, 0.6, 51)
    losses = _PRIOR_STRENGTH * temperatures.log() ** 2
    with network.evaluating():
        for batch in batches:
            known = batch.targets["intent"] != IGNORED
            logits = network(batch.inputs).intent_logits[known].cpu()
            right = logits[:, :-1].argmax(dim=-1) == batch.targets["intent"][known].cpu()
            confidence = (logits / temperatures[:, None, None]).softmax(dim=-1)[..., :-1].amax(-1)
            likelihood = torch.where(right, confidence, 1 - confidence)
            losses -= likelihood.clamp(min=1e-3).log().sum(dim=-1)
    return float(temperatures[losses.argmin()])
