"""Attention that padding cannot affect. Shapes are those of `model.layers`."""

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from rasa_slu_plugins.model.layers import masked_softmax

__all__ = ["AdditiveAttention", "HeadedAttention"]

_ADDITIVE_WIDTH = 32


class AdditiveAttention(nn.Module):
    """A context for each query: the states, weighted by `v tanh(W query + U state)`."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, _ADDITIVE_WIDTH)
        self.key = nn.Linear(width, _ADDITIVE_WIDTH, bias=False)
        self.score = nn.Parameter(torch.randn(_ADDITIVE_WIDTH) / _ADDITIVE_WIDTH**0.5)

    def forward(self, queries: Tensor, states: Tensor, mask: Tensor) -> Tensor:
        scores = _additive_scores(self.query(queries), self.key(states), self.score)
        return masked_softmax(scores, mask[:, None]) @ states


@torch.jit.script_if_tracing
def _additive_scores(queries: Tensor, keys: Tensor, score: Tensor) -> Tensor:
    # A few queries at a time: all pairs of a long message would take gigabytes.
    rows = []
    for start in range(0, queries.shape[1], 64):
        rows.append((queries[:, start : start + 64, None] + keys[:, None]).tanh() @ score)
    return torch.cat(rows, dim=1)


class HeadedAttention(nn.Module):
    """Multi-head attention from each of `queries` to `states`.

    Unlike nn.MultiheadAttention, it has no output layer, and its heads may have any width.
    """

    def __init__(self, width: int, heads: int, head_width: int) -> None:
        super().__init__()
        self.heads, self.head_width = heads, head_width
        self.query = nn.Linear(width, heads * head_width)
        self.key = nn.Linear(width, heads * head_width)
        self.value = nn.Linear(width, heads * head_width)

    def forward(self, queries: Tensor, states: Tensor, mask: Tensor) -> Tensor:
        def by_head(vectors: Tensor) -> Tensor:
            return vectors.view(mask.shape[0], -1, self.heads, self.head_width).transpose(1, 2)

        projected = self.query(queries), self.key(states), self.value(states)
        query, key, value = map(by_head, projected)
        contexts = scaled_dot_product_attention(query, key, value, mask[:, None, None].bool())
        return contexts.transpose(1, 2).flatten(2)
