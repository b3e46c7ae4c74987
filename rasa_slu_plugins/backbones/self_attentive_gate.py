"""Li, Li and Qi 2018: the predicted intent and self-attention gate the states for tagging."""

import torch
from pydantic import Field
from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes
from rasa_slu_plugins.backbones.options import RecurrentOptions
from rasa_slu_plugins.model.attention import HeadedAttention
from rasa_slu_plugins.model.layers import BiRNN, TagHead, final_states, open_forget_gates

_HEADS, _HEAD_WIDTH = 4, 16
_CONTEXT_WIDTH = _HEADS * _HEAD_WIDTH


class SelfAttentiveGate(Backbone):
    class Options(RecurrentOptions):
        self_attention: bool = Field(True, description="Attend over the embeddings first.")
        gate: bool = Field(True, description="Scale the states before tagging.")

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        width, attends = 2 * options.hidden, options.self_attention
        self.attention = HeadedAttention(sizes.width, _HEADS, _HEAD_WIDTH) if attends else None
        self.reader = BiRNN(nn.LSTM, sizes.width + attends * _CONTEXT_WIDTH, options.hidden)
        open_forget_gates(self.reader)
        self.intent_head = nn.Sequential(
            nn.Dropout(options.dropout), nn.Linear(width, sizes.intents)
        )
        self.gate = _IntentGate(width, sizes) if options.gate else None
        self.tag_head = TagHead(width, sizes.tags)

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        if self.attention:
            embeddings = torch.cat([embeddings, self.attention(embeddings, embeddings, mask)], -1)
        states = self.reader(embeddings, mask)
        intent_logits = self.intent_head(final_states(states, mask))
        if self.gate:
            states = states * self.gate(states, intent_logits, mask)
        return Scores(intent_logits, self.tag_head(states))


class _IntentGate(nn.Module):
    def __init__(self, width: int, sizes: Sizes) -> None:
        super().__init__()
        self.sizes = sizes
        self.attention = HeadedAttention(width, _HEADS, _HEAD_WIDTH)
        self.intent = nn.Linear(sizes.intents, _CONTEXT_WIDTH)
        self.scales = nn.Linear(_CONTEXT_WIDTH, width)

    def forward(self, states: Tensor, intent_logits: Tensor, mask: Tensor) -> Tensor:
        intent = self.intent(self.sizes.intent_shares(intent_logits))[:, None]
        # Around one, so that the states pass unchanged until the gate has learned something.
        return 1 + self.scales((self.attention(states, states, mask) + intent).tanh())
