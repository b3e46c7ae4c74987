"""Prototypes: each label is represented by the mean of its examples."""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

__all__ = ["Prototypes"]

_ABSENT = -20.0  # The score of a label without examples. A lower one would upset label smoothing.
_CHANNELS = 8


class Prototypes(nn.Module):
    """Scores vectors by their dot product with each label's prototype, both of length one."""

    centre: Tensor
    vectors: Tensor  # [labels, width]
    present: Tensor  # [labels]

    def __init__(self, labels: int, width: int, convolution: bool = False) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("vectors", torch.zeros(labels, width))
        self.register_buffer("present", torch.zeros(labels, dtype=torch.bool))
        self.log_scale = nn.Parameter(torch.tensor(2.3))
        self.convolution = None
        if convolution:
            # It reads one feature at a time: an example's value, and that value's distance from
            # the label's mean. So it takes any number of examples, in any order.
            output = nn.Linear(_CHANNELS, 1, bias=False)
            nn.init.zeros_(output.weight)
            self.convolution = nn.Sequential(nn.Linear(2, _CHANNELS), nn.ReLU(), output)

    def fit(self, examples: Tensor, members: Tensor) -> None:
        """`members` is [examples, labels]: how much each example counts for each label."""
        self.centre = examples.sum(dim=0) / max(1, len(examples))
        examples = examples - self.centre
        self.present = members.any(dim=0)
        weights = members / members.sum(dim=0).clamp(min=1e-6)
        means = weights.T @ examples
        if self.convolution:
            rows, labels = members.nonzero().T
            pairs = torch.stack([examples[rows], examples[rows] - means[labels]], dim=-1)
            corrections = weights[rows, labels, None] * self.convolution(pairs)[..., 0]
            means = means.index_add(0, labels, corrections)
        self.vectors = normalize(means)

    def forward(self, queries: Tensor) -> Tensor:
        scores = self.log_scale.exp() * normalize(queries - self.centre, dim=-1) @ self.vectors.T
        return torch.where(self.present, scores, _ABSENT)
