"""Zhang and Wang 2016: a BiGRU over windows of tokens, and a max-pooled intent."""

from pydantic import Field
from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes
from rasa_slu_plugins.backbones.options import RecurrentOptions
from rasa_slu_plugins.model.layers import BiRNN, TagHead, masked_max, windows


class WindowGRU(Backbone):
    class Options(RecurrentOptions):
        reach: int = Field(1, ge=0, description="Tokens on each side that a window holds.")

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        self.reach = options.reach
        self.reader = BiRNN(nn.GRU, (2 * options.reach + 1) * sizes.width, options.hidden)
        self.dropout = nn.Dropout(options.dropout)
        self.intent_head = nn.Linear(2 * options.hidden, sizes.intents)
        self.tag_head = TagHead(2 * options.hidden, sizes.tags)

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        states = self.reader(windows(embeddings, mask, self.reach), mask)
        pooled = self.dropout(masked_max(states, mask))
        return Scores(self.intent_head(pooled), self.tag_head(states))
