"""Layers that padding cannot affect, for the network and for backbones.

Sequences are [batch, tokens, width], and masks [batch, tokens] with zero or false on padding.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_slu_plugins.data.labels import FORBIDDEN
from rasa_slu_plugins.model.fused_rnn import fused

__all__ = [
    "BiRNN",
    "TagHead",
    "final_states",
    "masked_max",
    "masked_mean",
    "masked_softmax",
    "set_pace",
    "windows",
]


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    weights = mask.to(states.dtype)[..., None]
    return (states * weights).sum(dim=1) / weights.sum(dim=1)


def masked_max(states: Tensor, mask: Tensor) -> Tensor:
    return torch.where(mask[..., None].bool(), states, FORBIDDEN).max(dim=1).values


def masked_softmax(scores: Tensor, mask: Tensor) -> Tensor:
    """Over the last axis. Where everything is masked, every weight is zero."""
    return torch.where(mask.bool(), scores, FORBIDDEN).softmax(dim=-1) * mask


def max_and_mean(states: Tensor, embeddings: Tensor, mask: Tensor) -> Tensor:
    """The max-pooled states, joined with the mean embedding as a skip connection."""
    return torch.cat([masked_max(states, mask), masked_mean(embeddings, mask)], dim=-1)


def last_states(states: Tensor, mask: Tensor) -> Tensor:
    """[batch, width]: the state at each sequence's last token."""
    weights = mask.to(states.dtype)
    is_last = weights - functional.pad(weights, (0, 1))[:, 1:]
    return (is_last[:, None] @ states).squeeze(1)


def final_states(states: Tensor, mask: Tensor) -> Tensor:
    """[batch, width]: the last state of each direction of a `BiRNN`."""
    forwards, backwards = states.chunk(2, dim=-1)
    return torch.cat([last_states(forwards, mask), backwards[:, 0]], dim=-1)


def windows(states: Tensor, mask: Tensor, reach: int) -> Tensor:
    """Each state joined with `reach` neighbours on either side. Beyond the ends are zeros."""
    padded = functional.pad(states * mask[..., None], (0, 0, reach, reach))
    shifts = range(2 * reach + 1)
    return torch.cat([padded[:, i : i - 2 * reach or None] for i in shifts], dim=-1)


def set_pace(module: nn.Module, pace: float) -> None:
    """Train it at this multiple of the learning rate. Wide layers in a stack need a lower one."""
    module.pace = pace  # type: ignore[assignment]


def open_forget_gates(module: nn.Module) -> None:
    """Add 1 to its LSTMs' forget gate bias, so that early tokens reach the final states."""
    for lstm in module.modules():
        if isinstance(lstm, nn.LSTM):
            lstm.get_parameter("bias_ih_l0").data.chunk(4)[1].add_(1)


class BiRNN(nn.Module):
    """A bidirectional LSTM or GRU, whose states are twice `hidden` wide.

    Each sequence is reversed within its own length, because packed sequences miss torch's
    fast CPU kernel.
    """

    def __init__(self, cell: type[nn.LSTM | nn.GRU], width: int, hidden: int) -> None:
        super().__init__()
        self.forwards = cell(width, hidden, batch_first=True)
        self.backwards = cell(width, hidden, batch_first=True)

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        tokens = inputs.shape[1]
        flat = torch.arange(inputs.shape[0] * tokens, device=inputs.device).view(-1, tokens)
        mirrored = 2 * flat[:, :1] + mask.long().sum(dim=1, keepdim=True) - 1 - flat
        order = torch.where(mask.bool(), mirrored, flat)

        def reverse(states: Tensor) -> Tensor:
            return functional.embedding(order, states.flatten(0, 1))

        backwards = reverse(self.backwards(reverse(inputs))[0])
        states = torch.cat([self.forwards(inputs)[0], backwards], dim=-1)
        if torch.onnx.is_in_onnx_export():
            return fused(states, inputs, mask, self.forwards, self.backwards)
        return states


class TagHead(nn.Linear):
    """A linear layer that learns faster: rare tags need large weights, and see few steps."""

    pace = 4


class FeatureBag(nn.Module):
    """A weighted sum of feature vectors: [batch, rows, features] to [batch, rows, width]."""

    def __init__(self, features: int, width: int, dropout: float) -> None:
        super().__init__()
        # A random start would stay in the vectors of rare features, as noise that any new
        # example draws anew.
        self.table = nn.Parameter(torch.zeros(features, width))
        self.dropout = nn.Dropout(dropout)

    def forward(self, ids: Tensor, weights: Tensor) -> Tensor:
        if not self.training:  # ONNX has embedding_bag only as a slow loop.
            return (weights[..., None, :] @ functional.embedding(ids, self.table)).squeeze(-2)
        weights = self.dropout(weights)
        used = weights != 0
        sizes = used.sum(dim=-1).flatten()
        sums = functional.embedding_bag(
            ids[used],
            self.table,
            sizes.cumsum(0) - sizes,
            mode="sum",
            per_sample_weights=weights[used],
        )
        return sums.view(*ids.shape[:2], -1)


class Conditioner(nn.Module):
    """`W [e_j; context] + b`, as wide as `e_j`, with the context's term computed once."""

    def __init__(self, width: int, context_width: int) -> None:
        super().__init__()
        self.tokens = nn.Linear(width, width)
        self.context = nn.Linear(context_width, width, bias=False)
        # It starts as the identity and learns slowly, so that the backbone gets similar vectors
        # in both rounds.
        nn.init.eye_(self.tokens.weight)
        nn.init.zeros_(self.tokens.bias)
        nn.init.zeros_(self.context.weight)
        self.tokens.learning_rate = 0.0004  # type: ignore[assignment]

    def forward(self, embeddings: Tensor, context: Tensor) -> Tensor:
        return self.tokens(embeddings) + self.context(context)[:, None]
