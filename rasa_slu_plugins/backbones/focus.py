"""Zhu and Yu 2017: a tag decoder that reads the aligned state in place of attention."""

from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes, Truth
from rasa_slu_plugins.backbones.options import DecoderOptions
from rasa_slu_plugins.model.decoder import LabelDecoder
from rasa_slu_plugins.model.layers import BiRNN, masked_max


class Focus(Backbone):
    class Options(DecoderOptions):
        pass

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        self.options, width = options, 2 * options.hidden
        self.reader = BiRNN(nn.LSTM, sizes.width, options.hidden)
        self.decoder = LabelDecoder(width, options.hidden, sizes.tags)
        self.intent_head = nn.Sequential(
            nn.Dropout(options.dropout), nn.Linear(width, sizes.intents)
        )

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        states = self.reader(embeddings, mask)
        tag_logits = self.decoder(states, self._first_backward(states))
        return Scores(self.intent_head(masked_max(states, mask)), tag_logits, states)

    def own_loss(self, states: Tensor, mask: Tensor, truth: Truth) -> Tensor | None:
        if not self.options.teacher_forcing:
            return None
        return self.decoder.forced_loss(states, truth.tags, self._first_backward(states))

    def _first_backward(self, states: Tensor) -> Tensor:
        return states[:, 0, self.options.hidden :]
