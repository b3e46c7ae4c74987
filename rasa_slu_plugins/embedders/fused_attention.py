"""BERT's self-attention as one operator of ONNX Runtime, in place of some twenty small ones.

ONNX Runtime's own optimiser does not recognise the graph that transformers 5 exports.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


def fuse_attention(encoder: Any) -> None:
    """Prepare an encoder for export. Afterwards it reads no mask, so it takes no padding."""
    config = encoder.config
    is_absolute = getattr(config, "position_embedding_type", "absolute") == "absolute"
    if config.model_type == "bert" and is_absolute and not config.is_decoder:
        for layer in encoder.encoder.layer:
            layer.attention.self = _SelfAttention(layer.attention.self)


class _SelfAttention(nn.Linear):
    def __init__(self, original: Any) -> None:
        super().__init__(original.query.in_features, 3 * original.query.out_features)
        parts = original.query, original.key, original.value
        self.weight = nn.Parameter(torch.cat([part.weight for part in parts]))
        self.bias = nn.Parameter(torch.cat([part.bias for part in parts]))
        self.heads = original.num_attention_heads

    def forward(self, states: Tensor, *_: Any, **__: Any) -> tuple[Tensor, None]:  # type: ignore[override]
        return _Attention.apply(states, self.weight.T, self.bias, self.heads), None


class _Attention(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, states: Tensor, weight: Tensor, bias: Tensor, heads: int) -> Tensor:
        projected = (states @ weight + bias).unflatten(-1, (3, heads, -1)).permute(2, 0, 3, 1, 4)
        return functional.scaled_dot_product_attention(*projected).transpose(1, 2).flatten(2)

    @staticmethod
    def symbolic(graph: Any, states: Any, weight: Any, bias: Any, heads: int) -> Any:
        node = graph.op("com.microsoft::Attention", states, weight, bias, num_heads_i=heads)
        return node.setType(states.type().with_sizes([None] * 3))
