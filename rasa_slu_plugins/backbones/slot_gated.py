"""Goo et al. 2018: the intent's context gates each token's slot context."""

from pydantic import Field
from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes
from rasa_slu_plugins.backbones.options import RecurrentOptions
from rasa_slu_plugins.model.attention import AdditiveAttention
from rasa_slu_plugins.model.layers import BiRNN, TagHead, final_states, open_forget_gates


class SlotGated(Backbone):
    class Options(RecurrentOptions):
        slot_attention: bool = Field(True, description="Off, a token is its own slot context.")
        gate: bool = Field(True, description="Off, every context counts in full.")

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        width = 2 * options.hidden
        self.reader = BiRNN(nn.LSTM, sizes.width, options.hidden)
        open_forget_gates(self.reader)
        self.slot_attention = AdditiveAttention(width) if options.slot_attention else None
        self.intent_attention = AdditiveAttention(width)
        self.gate = _Gate(width) if options.gate else None
        self.dropout = nn.Dropout(options.dropout)
        self.intent_head = nn.Linear(width, sizes.intents)
        self.tag_head = TagHead(width, sizes.tags)

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        states = self.reader(embeddings, mask)
        final = final_states(states, mask)  # h_T
        slots = self.slot_attention(states, states, mask) if self.slot_attention else states  # cS
        intent = self.intent_attention(final[:, None], states, mask)  # cI
        gates = self.gate(slots, intent) if self.gate else states.new_ones(*mask.shape, 1)
        summary = final + self.intent_context(intent[:, 0], gates, mask)
        return Scores(
            self.intent_head(self.dropout(summary)), self.tag_head(states + gates * slots)
        )

    def intent_context(self, context: Tensor, gates: Tensor, mask: Tensor) -> Tensor:
        return context


class _Gate(nn.Module):
    """`g_j = sum(v * tanh(cS_j + W cI))`, as [batch, tokens, 1]."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.intent = nn.Linear(width, width, bias=False)  # W
        self.total = nn.Linear(width, 1, bias=False)  # v

    def forward(self, slots: Tensor, intent: Tensor) -> Tensor:
        return self.total((slots + self.intent(intent)).tanh())
