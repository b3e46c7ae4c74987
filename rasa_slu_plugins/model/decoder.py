"""A one-way LSTM that labels each token after reading the label before it."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_slu_plugins.model.layers import TagHead

__all__ = ["LabelDecoder"]

_LABEL_WIDTH = 16


class LabelDecoder(nn.Module):
    """`s_t = LSTM(s_t-1, y_t-1, input_t)`. Label 0 stands before the first token.

    The output layer reads the input as well as the state, or it would need far more epochs.
    """

    def __init__(self, width: int, hidden: int, labels: int) -> None:
        super().__init__()
        self.previous = nn.Embedding(labels, _LABEL_WIDTH)
        self.lstm = nn.LSTM(width + _LABEL_WIDTH, hidden, batch_first=True)
        self.head = TagHead(hidden + width, labels)

    def forward(
        self, inputs: Tensor, start: Tensor | None = None, forced: Tensor | None = None
    ) -> Tensor:
        """Each token's logits. The previous label is its own prediction, or the `forced` one."""
        if start is None:
            start = inputs.new_zeros(inputs.shape[0], self.lstm.hidden_size)
        # No gradient passes through a predicted label. So a slow loop finds the labels, and
        # torch's fast LSTM then computes the states that are trained.
        labels = self._greedy(inputs, start) if forced is None else forced.clamp(min=0)
        previous = self.previous(torch.cat([torch.zeros_like(labels[:, :1]), labels], 1)[:, :-1])
        state = start[None].contiguous()
        states, _ = self.lstm(torch.cat([inputs, previous], -1), (state, torch.zeros_like(state)))
        return self.head(torch.cat([states, inputs], dim=-1))

    def forced_loss(self, inputs: Tensor, labels: Tensor, start: Tensor | None = None) -> Tensor:
        """The loss per sentence under teacher forcing. Negative labels are skipped."""
        logits = self(inputs, start, labels).flatten(0, 1)
        return functional.cross_entropy(logits, labels.flatten(), reduction="sum") / len(inputs)

    @torch.no_grad()
    def _greedy(self, inputs: Tensor, start: Tensor) -> Tensor:
        weights, recurrent, bias, recurrent_bias = self.lstm.all_weights[0]
        hidden = self.lstm.hidden_size
        return _greedy_labels(
            functional.linear(inputs, weights[:, :-_LABEL_WIDTH], bias + recurrent_bias),
            self.previous.weight @ weights[:, -_LABEL_WIDTH:].T,
            recurrent.T,
            self.head.weight[:, :hidden].T,
            functional.linear(inputs, self.head.weight[:, hidden:], self.head.bias),
            start,
        )


@torch.jit.script_if_tracing  # Tracing alone would freeze the loop's length.
def _greedy_labels(
    from_inputs: Tensor,
    from_labels: Tensor,
    recurrent: Tensor,
    head: Tensor,
    head_of_inputs: Tensor,
    state: Tensor,
) -> Tensor:
    cell = torch.zeros_like(state)
    label = torch.zeros_like(state[:, 0]).long()
    labels = []
    for position in range(from_inputs.shape[1]):
        gates = from_inputs[:, position] + from_labels.index_select(0, label) + state @ recurrent
        input_gate, forget_gate, cell_gate, output_gate = gates.chunk(4, dim=1)
        cell = forget_gate.sigmoid() * cell + input_gate.sigmoid() * cell_gate.tanh()
        state = output_gate.sigmoid() * cell.tanh()
        label = (state @ head + head_of_inputs[:, position]).argmax(dim=1)
        labels.append(label)
    return torch.stack(labels, dim=1)
