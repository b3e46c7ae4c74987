"""DCA-Net (Qin et al. 2021): an intent stream and a slot stream that attend to each other."""

from typing import Literal

import torch
from pydantic import Field, PositiveInt
from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes
from rasa_slu_plugins.model.attention import HeadedAttention
from rasa_slu_plugins.model.layers import BiRNN, TagHead, masked_max, set_pace, windows
from rasa_slu_plugins.validation import StrictModel


class CoInteractive(Backbone):
    class Options(StrictModel):
        hidden: int = Field(64, gt=0, multiple_of=2, description="Half a stream's width.")
        blocks: PositiveInt = Field(2, description="Co-interactive blocks.")
        dropout: float = Field(0.1, ge=0, lt=1, description="Share of states dropped.")
        intent_label_attention: bool = Field(True, description="Attend to the intents.")
        slot_label_attention: bool = Field(True, description="Attend to the tags.")
        flow: Literal["both", "intent-to-slot", "slot-to-intent", "self"] = Field(
            "both", description="Which stream informs the other; the rest attend to themselves."
        )

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        self.options, width = options, 2 * options.hidden
        self.reader = BiRNN(nn.LSTM, sizes.width, options.hidden)
        self.blocks = nn.ModuleList(_Block(width, options) for _ in range(options.blocks))
        self.intent_head = nn.Linear(width, sizes.intents)
        self.tag_head = TagHead(width, sizes.tags)

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        encoded = intent = slots = self.reader(embeddings, mask)
        for block in self.blocks:
            if self.options.intent_label_attention:
                intent = _with_labels(intent, self.intent_head.weight)
            if self.options.slot_label_attention:
                slots = _with_labels(slots, self.tag_head.weight)
            intent, slots = block(intent, slots, mask)
        return Scores(
            self.intent_head(masked_max(intent + encoded, mask)), self.tag_head(slots + encoded)
        )


def _with_labels(states: Tensor, labels: Tensor) -> Tensor:
    return states + (states @ labels.T).softmax(dim=-1) @ labels


class _Block(nn.Module):
    def __init__(self, width: int, options: CoInteractive.Options) -> None:
        super().__init__()
        self.flow = options.flow
        self.intent_attention = HeadedAttention(width, 4, width // 4)
        self.slot_attention = HeadedAttention(width, 4, width // 4)
        self.feed_forward = nn.Sequential(
            nn.Linear(6 * width, width), nn.ReLU(), nn.Linear(width, width)
        )
        self.dropout = nn.Dropout(options.dropout)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(4))
        set_pace(self, 1 / 6)  # The paper's rate of 0.001.

    def forward(self, intent: Tensor, slots: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        for_intent = slots if self.flow in ("both", "slot-to-intent") else intent
        for_slots = intent if self.flow in ("both", "intent-to-slot") else slots
        intent, slots = (
            self.norms[0](intent + self.intent_attention(intent, for_intent, mask)),
            self.norms[1](slots + self.slot_attention(slots, for_slots, mask)),
        )
        joint = self.dropout(self.feed_forward(windows(torch.cat([intent, slots], -1), mask, 1)))
        return self.norms[2](intent + joint), self.norms[3](slots + joint)
