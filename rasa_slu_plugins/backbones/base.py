"""The backbone contract."""

from typing import Any, NamedTuple

from torch import Tensor, nn

from rasa_slu_plugins.validation import StrictModel

IGNORED = -100  # A true label that is unknown or padding; cross_entropy skips it by default.


class Sizes(NamedTuple):
    width: int
    intents: int
    tags: int


class Scores(NamedTuple):
    intent_logits: Tensor  # [batch, intents]
    tag_logits: Tensor  # [batch, tokens, tags]


class Truth(NamedTuple):
    intents: Tensor  # [batch, intents], 1 for each intent that the message has
    tags: Tensor  # [batch, tokens], tag ids or IGNORED


class Backbone(nn.Module):
    """A single-turn model: token embeddings in, intent and tag scores out."""

    class Options(StrictModel):
        pass

    def __init__(self, options: Any, sizes: Sizes) -> None:
        super().__init__()

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        """`embeddings` is [batch, tokens, width]; `mask` is [batch, tokens], false on padding."""
        raise NotImplementedError

    def own_loss(self, embeddings: Tensor, mask: Tensor, truth: Truth) -> Tensor | None:
        """A further loss, such as a teacher-forced pass.

        True labels arrive only here, so they cannot reach a prediction.
        """
        return None
