"""Liu and Lane 2016: a tag decoder that reads the aligned state and an attention context."""

import torch
from pydantic import Field
from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes, Truth
from rasa_slu_plugins.backbones.options import DecoderOptions
from rasa_slu_plugins.model.attention import AdditiveAttention
from rasa_slu_plugins.model.decoder import LabelDecoder
from rasa_slu_plugins.model.layers import BiRNN, final_states, open_forget_gates


class AttentionBiRNN(Backbone):
    class Options(DecoderOptions):
        attention: bool = Field(True, description="Give the tag decoder an attention context.")

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        self.options, width = options, 2 * options.hidden
        self.reader = BiRNN(nn.LSTM, sizes.width, options.hidden)
        open_forget_gates(self.reader)
        self.tag_attention = AdditiveAttention(width) if options.attention else None
        self.decoder = LabelDecoder(width * (1 + options.attention), options.hidden, sizes.tags)
        self.intent_attention = AdditiveAttention(width)
        self.intent_head = nn.Sequential(
            nn.Dropout(options.dropout), nn.Linear(2 * width, sizes.intents)
        )

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        states = read = self.reader(embeddings, mask)
        if self.tag_attention:
            read = torch.cat([states, self.tag_attention(states, states, mask)], dim=-1)
        final = final_states(states, mask)
        context = self.intent_attention(final[:, None], states, mask)[:, 0]
        return Scores(self.intent_head(torch.cat([final, context], -1)), self.decoder(read), read)

    def own_loss(self, states: Tensor, mask: Tensor, truth: Truth) -> Tensor | None:
        if not self.options.teacher_forcing:
            return None
        return self.decoder.forced_loss(states, truth.tags)
