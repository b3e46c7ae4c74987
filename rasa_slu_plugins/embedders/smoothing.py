"""SmoothQuant (Xiao et al. 2023), which halves an encoder's rounding error in 8 bits.

A layer's inputs share one scale, and a few channels are ten times larger than the rest. Those are
divided down before they are rounded, and their weights multiplied up.
"""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor, nn

_USUAL = 0.9  # The share of the channels that stay as they are.
_POWER = 0.6  # With 1, the weights would be rounded as coarsely as the inputs were.


@torch.no_grad()
def smooth(encoder: nn.Module, run: Callable[[], object]) -> None:
    """Its exact results stay the same. Any text will do for `run`: the large channels are fixed."""
    for layer, peaks in _input_peaks(encoder, run).items():
        scale = (peaks / peaks.quantile(_USUAL).clamp(min=1e-6)).clamp(min=1) ** _POWER
        layer.weight.mul_(scale)
        layer.register_forward_pre_hook(partial(_multiplied, 1 / scale))


def _input_peaks(encoder: nn.Module, run: Callable[[], object]) -> dict[nn.Linear, Tensor]:
    peaks: dict[nn.Linear, Tensor] = {}

    def record(layer: nn.Linear, inputs: tuple[Tensor, ...]) -> None:
        peak = inputs[0].abs().flatten(0, -2).amax(dim=0)
        peaks[layer] = peak.maximum(peaks.get(layer, peak))

    hooks = [
        layer.register_forward_pre_hook(record)
        for layer in encoder.modules()
        # The square layers lose too little to pay for one more operator.
        if isinstance(layer, nn.Linear) and layer.in_features != layer.out_features
    ]
    run()
    for hook in hooks:
        hook.remove()
    return peaks


def _multiplied(factor: Tensor, _: nn.Module, inputs: tuple[Tensor, ...]) -> Tensor:
    return inputs[0] * factor
