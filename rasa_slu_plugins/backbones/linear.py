"""Two linear heads. Under a fine-tuned transformer this is JointBERT (Chen et al. 2019)."""

from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes
from rasa_slu_plugins.model.layers import TagHead, masked_mean


class Linear(Backbone):
    def __init__(self, options: Backbone.Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        self.intent_head = nn.Linear(sizes.width, sizes.intents)
        self.tag_head = TagHead(sizes.width, sizes.tags)

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        return Scores(self.intent_head(masked_mean(embeddings, mask)), self.tag_head(embeddings))
