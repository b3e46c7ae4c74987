"""Wang, Shen and Jin 2018: a BiLSTM for each task, whose decoder also reads the other's."""

import torch
from pydantic import Field
from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes, Truth
from rasa_slu_plugins.backbones.options import DecoderOptions
from rasa_slu_plugins.model.decoder import LabelDecoder
from rasa_slu_plugins.model.layers import (
    BiRNN,
    TagHead,
    final_states,
    last_states,
    open_forget_gates,
    set_pace,
)


class BiModel(Backbone):
    class Options(DecoderOptions):
        decoders: bool = Field(True, description="Off, linear heads read both encoders.")

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        self.options, hidden, both = options, options.hidden, 4 * options.hidden
        self.intent_reader = BiRNN(nn.LSTM, sizes.width, hidden)
        self.slot_reader = BiRNN(nn.LSTM, sizes.width, hidden)
        self.dropout = nn.Dropout(options.dropout)
        self.intent_decoder = nn.LSTM(both, hidden, batch_first=True) if options.decoders else None
        if self.intent_decoder:
            set_pace(self.intent_decoder, 0.2)
        open_forget_gates(self)
        self.intent_head = nn.Linear(both + hidden * options.decoders, sizes.intents)
        self.tagger = (
            LabelDecoder(both, hidden, sizes.tags)
            if options.decoders
            else TagHead(both, sizes.tags)
        )

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        intent, slots = self.intent_reader(embeddings, mask), self.slot_reader(embeddings, mask)
        for_intent = [intent, slots.detach()]
        for_slots = torch.cat([slots, intent.detach()], dim=-1)
        ends = [final_states(states, mask) for states in for_intent]
        if self.intent_decoder:
            decoded, _ = self.intent_decoder(torch.cat(for_intent, dim=-1))
            ends.append(last_states(decoded, mask))
        intent_logits = self.intent_head(self.dropout(torch.cat(ends, dim=-1)))
        return Scores(intent_logits, self.tagger(for_slots), for_slots)

    def own_loss(self, states: Tensor, mask: Tensor, truth: Truth) -> Tensor | None:
        if not (self.options.teacher_forcing and isinstance(self.tagger, LabelDecoder)):
            return None
        return self.tagger.forced_loss(states, truth.tags)
