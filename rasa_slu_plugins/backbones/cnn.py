"""Three convolutions of width 3, under a pooled intent head and a tag head."""

from itertools import pairwise

from pydantic import Field, PositiveInt
from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes
from rasa_slu_plugins.model.layers import TagHead, max_and_mean, set_pace, windows
from rasa_slu_plugins.validation import StrictModel


class CNN(Backbone):
    class Options(StrictModel):
        hidden: PositiveInt = Field(128, description="Channels; the middle layer has twice that.")
        dropout: float = Field(0.1, ge=0, lt=1, description="Share of states dropped.")

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        widths = [sizes.width, options.hidden, 2 * options.hidden, options.hidden]
        self.layers = nn.ModuleList(
            nn.Sequential(
                nn.Linear(3 * before, after),
                nn.LayerNorm(after),  # A batch norm would let padding and other rows in.
                nn.ReLU(),
                nn.Dropout(options.dropout),
            )
            for before, after in pairwise(widths)
        )
        set_pace(self.layers, 0.2)
        self.intent_head = nn.Linear(options.hidden + sizes.width, sizes.intents)
        self.tag_head = TagHead(options.hidden, sizes.tags)

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        states = embeddings
        for layer in self.layers:
            states = layer(windows(states, mask, reach=1))
        pooled = max_and_mean(states, embeddings, mask)
        return Scores(self.intent_head(pooled), self.tag_head(states))
