"""A `BiRNN` as one ONNX operator, in place of some forty that mostly reverse the sequences."""

from typing import Any

import torch
from torch import Tensor, nn

# Where each of ONNX's gates stands among torch's.
_GATES = {"LSTM": (0, 3, 1, 2), "GRU": (1, 0, 2)}


def fused(states: Tensor, inputs: Tensor, mask: Tensor, *directions: nn.RNNBase) -> Tensor:
    """The same `states`, which an export then takes from the operator."""
    cell = directions[0]

    def stacked(name: str) -> Tensor:
        gates = [each.get_parameter(name).split(cell.hidden_size) for each in directions]
        return torch.stack([torch.cat([own[i] for i in _GATES[cell.mode]]) for own in gates])

    biases = torch.cat([stacked("bias_ih_l0"), stacked("bias_hh_l0")], dim=1)
    weights = stacked("weight_ih_l0"), stacked("weight_hh_l0"), biases
    same: Tensor = _Operator.apply(states, cell, inputs, *weights, mask.sum(dim=1).int())
    return same


class _Operator(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, states: Tensor, *__: Any) -> Tensor:
        return states.clone()

    @staticmethod
    def symbolic(graph: Any, _: Any, cell: nn.RNNBase, inputs: Any, *rest: Any) -> Any:
        settings = {"direction_s": "bidirectional", "hidden_size_i": cell.hidden_size}
        if cell.mode == "GRU":
            settings["linear_before_reset_i"] = 1
        by_token = graph.op("Transpose", inputs, perm_i=(1, 0, 2))
        states = graph.op(cell.mode, by_token, *rest, **settings)  # [tokens, 2, batch, hidden]
        shape = graph.op("Constant", value_t=torch.tensor([0, 0, -1]))
        return graph.op("Reshape", graph.op("Transpose", states, perm_i=(2, 0, 1, 3)), shape)
