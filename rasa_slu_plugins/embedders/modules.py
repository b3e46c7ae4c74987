"""The torch modules of the built-in embedders."""

from typing import TYPE_CHECKING

from torch import Tensor, nn

from rasa_slu_plugins.model.layers import FeatureBag

if TYPE_CHECKING:
    from rasa_slu_plugins.embedders.pretrained import Pooled


class NgramModule(nn.Module):
    def __init__(self, features: int, width: int, dropout: float) -> None:
        super().__init__()
        self.bag = FeatureBag(features, width, dropout)

    def forward(self, ngram_ids: Tensor, ngram_weights: Tensor) -> Tensor:
        return self.bag(ngram_ids, ngram_weights)


class VectorModule(NgramModule):
    """Fixed word vectors, plus n-grams for the words that the file lacks."""

    def __init__(self, features: int, width: int, dropout: float, vector_width: int) -> None:
        super().__init__(features, width, dropout)
        self.project = nn.Sequential(nn.Dropout(dropout), nn.Linear(vector_width, width))

    def forward(self, vectors: Tensor, **ngrams: Tensor) -> Tensor:  # type: ignore[override]
        return super().forward(**ngrams) + self.project(vectors)


class EncodedModule(NgramModule):
    """A pretrained encoder's output, plus n-grams, which know the exact spelling."""

    def __init__(
        self, features: int, width: int, dropout: float, token_width: int, sentence_width: int
    ) -> None:
        super().__init__(features, width, dropout)
        self.token = nn.Linear(token_width, width)
        self.sentence = nn.Sequential(nn.Dropout(0.1), nn.Linear(sentence_width, width, bias=False))

    def forward(self, tokens: Tensor, sentence: Tensor, **ngrams: Tensor) -> Tensor:  # type: ignore[override]
        encoded = self.token(tokens.float()) + self.sentence(sentence.float())[:, None]
        return super().forward(**ngrams) + encoded


class TunedModule(EncodedModule):
    def __init__(self, features: int, width: int, dropout: float, pooled: "Pooled") -> None:
        super().__init__(features, width, dropout, pooled.token_width, pooled.sentence_width)
        self.pooled = pooled

    def forward(self, ngram_ids: Tensor, ngram_weights: Tensor, **subwords: Tensor) -> Tensor:  # type: ignore[override]
        tokens, sentence = self.pooled(subwords)
        return super().forward(tokens, sentence, ngram_ids=ngram_ids, ngram_weights=ngram_weights)
