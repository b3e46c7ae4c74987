"""The torch halves of the built-in embedders."""

import torch
from torch import Tensor, nn

from rasa_slu_plugins.model.layers import FeatureBag, masked_mean


class NgramModule(nn.Module):
    def __init__(self, features: int, width: int, dropout: float) -> None:
        super().__init__()
        self.bag = FeatureBag(features, width, dropout)

    def forward(self, ngram_ids: Tensor, ngram_weights: Tensor) -> Tensor:
        return self.bag(ngram_ids, ngram_weights)


class VectorModule(NgramModule):
    """Fixed word vectors, beside n-grams for the words that the file lacks."""

    def __init__(self, features: int, width: int, dropout: float, vector_width: int) -> None:
        super().__init__(features, width, dropout)
        self.project = nn.Sequential(nn.Dropout(dropout), nn.Linear(vector_width, width))

    def forward(self, vectors: Tensor, **ngrams: Tensor) -> Tensor:  # type: ignore[override]
        return super().forward(**ngrams) + self.project(vectors)


class TransformerModule(NgramModule):
    """A pretrained encoder, beside n-grams for the spellings that its subwords blur."""

    def __init__(
        self, features: int, width: int, dropout: float, encoder: nn.Module, encoder_width: int
    ) -> None:
        super().__init__(features, width, dropout)
        self.encoder = encoder
        self.dropout = nn.Dropout(0.1)
        self.token = nn.Linear(2 * encoder_width, width)
        self.sentence = nn.Linear(encoder_width, width, bias=False)

    def forward(  # type: ignore[override]
        self, subwords: Tensor, subword_mask: Tensor, pooling: Tensor, **ngrams: Tensor
    ) -> Tensor:
        """`pooling` is [batch, tokens, subwords]: each token's share of each subword."""
        # An exported graph reads one message, which has no padding to mask.
        attention_mask = None if torch.onnx.is_in_onnx_export() else subword_mask
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training and _has_bfloat16()):
            layers = self.encoder(
                input_ids=subwords, attention_mask=attention_mask, output_hidden_states=True
            ).hidden_states
        states = layers[-1].float()
        # The top layer blurs single words, which a low one still tells apart.
        top_and_low = torch.cat([states, layers[len(layers) // 3].float()], dim=-1)
        # Sentence encoders are pretrained to hold their meaning in the mean of their states.
        sentence = self.sentence(self.dropout(masked_mean(states, subword_mask)))
        tokens = self.token(self.dropout(pooling @ top_and_low))
        return tokens + sentence[:, None] + super().forward(**ngrams)


def _has_bfloat16() -> bool:
    """Without these instructions bfloat16 is emulated, and far slower than float32."""
    return bool(torch.cpu._is_avx512_bf16_supported())
