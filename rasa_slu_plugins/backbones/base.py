"""The backbone contract."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from torch import Tensor, nn

from rasa_slu_plugins.validation import StrictModel

__all__ = [
    "IGNORED",
    "Backbone",
    "FewShotBackbone",
    "LexicalFeatures",
    "Scores",
    "Sizes",
    "Support",
    "Truth",
]

IGNORED = -100  # A true label that is unknown or padding; cross_entropy skips it by default.


class Sizes(NamedTuple):
    width: int
    intents: int  # The bot's intents, then the classes that training adds. See docs/plugins.md.
    tags: int  # O, then B and I for each entity type.
    multi_intent: bool = False  # Whether a message may have several of the intents.
    matches: int = 0  # The width of `LexicalFeatures.matches`.
    characters: int = 257  # How many ids `LexicalFeatures.characters` can hold.

    def intent_shares(self, logits: Tensor) -> Tensor:
        """Each intent's probability."""
        return logits.sigmoid() if self.multi_intent else logits.softmax(dim=-1)


class LexicalFeatures(NamedTuple):
    characters: Tensor  # [batch, tokens, bytes]: each token's UTF-8 bytes plus 1, padded with 0
    matches: Tensor  # [batch, tokens, matches]: 1 where a lookup or regex match begins or goes on


class Scores(NamedTuple):
    intent_logits: Tensor  # [batch, intents]
    tag_logits: Tensor  # [batch, tokens, tags]
    states: Tensor | None = None  # [batch, tokens, any width], for `own_loss`


class Truth(NamedTuple):
    intents: Tensor  # [batch, intents], 1 for each intent that the message has
    tags: Tensor  # [batch, tokens], tag ids or IGNORED


class Backbone(nn.Module):
    """A single-turn model: token embeddings in, intent and tag scores out."""

    class Options(StrictModel):
        pass

    # If true, `forward` is given `LexicalFeatures` as a third argument.
    reads_lexical_features = False

    def __init__(self, options: Any, sizes: Sizes) -> None:
        super().__init__()

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        """`embeddings` is [batch, tokens, width]; `mask` is [batch, tokens], false on padding."""
        raise NotImplementedError

    def own_loss(self, states: Tensor, mask: Tensor, truth: Truth) -> Tensor | None:
        """A further loss, such as a teacher-forced pass.

        `states` are those that `forward` returned, or else its embeddings. True labels arrive
        only here, so they cannot reach a prediction.
        """
        return None

    def transitions(self) -> Tensor | None:
        """[tags, tags]: the CRF's score for going from one tag to the next, in place of its own."""
        return None


class Support(NamedTuple):
    """A batch of examples."""

    embeddings: Tensor
    mask: Tensor
    truth: Truth


class FewShotBackbone(Backbone):
    """A backbone that compares a message with examples of each label, and trains in episodes.

    None of its parameters may depend on the labels, so that any other bot can use them.
    """

    def study(self, support: Sequence[Support]) -> None:
        """Keep in buffers what `forward` needs of the examples. A label may have none."""
        raise NotImplementedError

    def label_vectors(self) -> tuple[Tensor, Tensor]:
        """[intents, width] and [tags, width], which stand for the labels in RPFSLU."""
        raise NotImplementedError
