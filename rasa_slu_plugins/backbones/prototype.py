"""IAM-FSLU: intents (IPNM-FID) and tags (FSTM) by their similarity to a few examples."""

from collections.abc import Sequence

import torch
from pydantic import Field
from torch import Tensor, nn
from torch.nn.functional import one_hot

from rasa_slu_plugins.backbones.base import FewShotBackbone, Scores, Sizes, Support
from rasa_slu_plugins.model.layers import BiRNN, masked_mean
from rasa_slu_plugins.model.prototypes import Prototypes
from rasa_slu_plugins.validation import StrictModel

# A B token's weight in the prototype of its type's I tag, and the reverse. A few examples may
# have no I tag.
_SIBLING_TAG = 0.2


class Prototype(FewShotBackbone):
    class Options(StrictModel):
        bigru: bool = Field(True, description="A BiGRU for each task.")
        convolution: bool = Field(True, description="Off, a prototype is a plain mean.")
        alpha: float = Field(0.5, gt=0, description="A slot token's weight in the intent.")

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        self.alpha, self.tag_count = options.alpha, sizes.tags
        self.intent_reader = _ResidualGRU(sizes.width) if options.bigru else None
        self.tag_reader = _ResidualGRU(sizes.width) if options.bigru else None
        self.intents = Prototypes(sizes.intents, sizes.width, options.convolution)
        self.tags = Prototypes(sizes.tags, sizes.width, options.convolution)

    def study(self, support: Sequence[Support]) -> None:
        sentences, tokens, tags = [], [], []
        for embeddings, mask, truth in support:
            sentences.append(self._sentence(embeddings, mask, (truth.tags > 0).float()))
            tokens.append(self._tokens(embeddings, mask)[truth.tags >= 0])
            tags.append(truth.tags[truth.tags >= 0])
        self.intents.fit(torch.cat(sentences), torch.cat([s.truth.intents for s in support]))
        own = torch.cat(tags)
        sibling = torch.where(own == 0, own, own - 1 + 2 * (own % 2))
        members = one_hot(own, self.tag_count) + _SIBLING_TAG * one_hot(sibling, self.tag_count)
        self.tags.fit(torch.cat(tokens), members)

    def label_vectors(self) -> tuple[Tensor, Tensor]:
        return self.intents.vectors, self.tags.vectors

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        tag_logits = self.tags(self._tokens(embeddings, mask))
        in_slot = 1 - tag_logits.detach().softmax(dim=-1)[..., 0]
        return Scores(self.intents(self._sentence(embeddings, mask, in_slot)), tag_logits)

    def _tokens(self, embeddings: Tensor, mask: Tensor) -> Tensor:
        return self.tag_reader(embeddings, mask) if self.tag_reader else embeddings

    def _sentence(self, embeddings: Tensor, mask: Tensor, in_slot: Tensor) -> Tensor:
        """The mean token, in which those inside a slot weigh `alpha` (dynamic slot attention)."""
        states = self.intent_reader(embeddings, mask) if self.intent_reader else embeddings
        return masked_mean(states, mask * (1 + (self.alpha - 1) * in_slot))


class _ResidualGRU(nn.Module):
    """A BiGRU with a residual connection, since a few examples cannot train one without."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.gru = BiRNN(nn.GRU, width, 64)
        self.output = nn.Linear(128, width)

    def forward(self, embeddings: Tensor, mask: Tensor) -> Tensor:
        return embeddings + self.output(self.gru(embeddings, mask))
