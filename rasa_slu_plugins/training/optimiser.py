"""AdamW with a warm-up and a linear decay."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.optim.adamw import adamw

WARM_UP = 0.1
MAX_GRADIENT_NORM = 2.0


class Optimiser:
    """Calls torch's AdamW function, since its class imports the compiler.

    That import takes 1.1 s, which is a tenth of a small bot's training. Torch's schedules need
    the class.
    """

    def __init__(self, network: nn.Module, learning_rate: float) -> None:
        self._network = network
        rates: dict[Tensor, Any] = dict.fromkeys(network.parameters(), learning_rate)
        for module in network.modules():
            if pace := getattr(module, "pace", None):
                rates |= dict.fromkeys(module.parameters(), pace * learning_rate)
            if hasattr(module, "learning_rate"):
                rates |= dict.fromkeys(module.parameters(), module.learning_rate)
        self._rates = {
            parameter: rate for parameter, rate in rates.items() if parameter.requires_grad
        }
        self._means = {p: torch.zeros_like(p) for p in self._rates}
        self._squares = {p: torch.zeros_like(p) for p in self._rates}
        self._steps = {p: p.new_zeros(()) for p in self._rates}

    def step(self, loss: Tensor, progress: float) -> None:
        """`progress` runs from 0 to 1 over the training."""
        self._network.zero_grad()
        loss.backward()
        gradients = {p: p.grad for p in self._rates if p.grad is not None}
        nn.utils.clip_grad_norm_(list(gradients), MAX_GRADIENT_NORM, foreach=True)
        for peak in set(self._rates.values()):
            group = [p for p in gradients if self._rates[p] == peak]
            with torch.no_grad():
                adamw(
                    params=group,
                    grads=[gradients[p] for p in group],
                    exp_avgs=[self._means[p] for p in group],
                    exp_avg_sqs=[self._squares[p] for p in group],
                    max_exp_avg_sqs=[],
                    state_steps=[self._steps[p] for p in group],
                    lr=peak * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP)),
                    beta1=0.9,
                    beta2=0.98,
                    weight_decay=0.01,
                    eps=1e-8,
                    amsgrad=False,
                    maximize=False,
                    fused=True,
                )
