"""Qin et al. 2019: an intent is decoded at every token, and the tag decoder reads it."""

import torch
from pydantic import Field
from torch import Tensor, nn
from torch.nn import functional

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes, Truth
from rasa_slu_plugins.backbones.options import DecoderOptions
from rasa_slu_plugins.model.attention import HeadedAttention
from rasa_slu_plugins.model.decoder import LabelDecoder
from rasa_slu_plugins.model.layers import BiRNN, masked_mean

_ATTENTION_WIDTH = 64
_MIN_PROBABILITY = 1e-6


class StackPropagation(Backbone):
    class Options(DecoderOptions):
        self_attention: bool = Field(True, description="Attend beside the BiLSTM.")
        token_intents: bool = Field(True, description="Off, the tagger reads the sentence's vote.")

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        self.options, self.sizes, attends = options, sizes, options.self_attention
        self.width = 2 * options.hidden + attends * _ATTENTION_WIDTH
        self.reader = BiRNN(nn.LSTM, sizes.width, options.hidden)
        self.attention = HeadedAttention(sizes.width, 1, _ATTENTION_WIDTH) if attends else None
        self.dropout = nn.Dropout(options.dropout)
        self.intent_decoder = LabelDecoder(self.width, options.hidden, sizes.intents)
        self.tag_decoder = LabelDecoder(self.width + sizes.intents, options.hidden, sizes.tags)

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        states = self.reader(embeddings, mask)
        if self.attention:
            states = torch.cat([states, self.attention(embeddings, embeddings, mask)], dim=-1)
        states = self.dropout(states)
        token_logits = self.intent_decoder(states)
        intents = self.sizes.intent_shares(token_logits)
        vote = masked_mean(intents, mask).clamp(_MIN_PROBABILITY, 1 - _MIN_PROBABILITY)
        read = intents if self.options.token_intents else vote[:, None].expand_as(intents)
        return Scores(
            vote.log() - (1 - vote).log() if self.sizes.multi_intent else vote.log(),
            self.tag_decoder(torch.cat([states, read], dim=-1)),
            torch.cat([states, token_logits], dim=-1),
        )

    def own_loss(self, states: Tensor, mask: Tensor, truth: Truth) -> Tensor:
        states, token_logits = states.split([self.width, self.sizes.intents], dim=-1)
        intents = truth.intents[:, None].expand_as(token_logits)
        if self.sizes.multi_intent:
            losses = functional.binary_cross_entropy_with_logits(
                token_logits, intents, reduction="none"
            )
        else:
            losses = -intents * token_logits.log_softmax(dim=-1)
        loss = (masked_mean(losses, mask).sum(dim=-1) * truth.intents.any(dim=-1)).mean()
        if self.options.teacher_forcing:
            loss = loss + self.tag_decoder.forced_loss(torch.cat([states, intents], -1), truth.tags)
        return loss
