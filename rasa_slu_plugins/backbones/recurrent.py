"""Joint Seq (Hakkani-Tür et al. 2016): bidirectional layers under two linear heads."""

from pydantic import Field, PositiveInt
from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes
from rasa_slu_plugins.backbones.options import RecurrentOptions
from rasa_slu_plugins.model.layers import BiRNN, TagHead, max_and_mean

__all__ = ["BiGRU", "BiLSTM"]


class BiLSTM(Backbone):
    class Options(RecurrentOptions):
        layers: PositiveInt = Field(1, description="Bidirectional layers.")

    cell: type[nn.LSTM | nn.GRU] = nn.LSTM

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        width = 2 * options.hidden
        inputs = [sizes.width] + [width] * (options.layers - 1)
        self.layers = nn.ModuleList(BiRNN(self.cell, size, options.hidden) for size in inputs)
        self.dropout = nn.Dropout(options.dropout)
        self.intent_head = nn.Linear(width + sizes.width, sizes.intents)
        self.tag_head = TagHead(width, sizes.tags)

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        states = embeddings
        for layer in self.layers:
            states = layer(states, mask)
        pooled = max_and_mean(states, embeddings, mask)
        return Scores(self.intent_head(self.dropout(pooled)), self.tag_head(states))


class BiGRU(BiLSTM):
    cell = nn.GRU
