"""Result representation: predictions as vectors."""

from collections.abc import Callable

from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import Backbone, FewShotBackbone, Sizes
from rasa_slu_plugins.model.layers import masked_softmax

INTENT_WIDTH = 16  # d_I
SLOT_WIDTH = 32  # d_S
ATTENTION_WIDTH = 64  # d_a


class ResultRepresentation(nn.Module):
    def __init__(self, backbone: Backbone, sizes: Sizes) -> None:
        super().__init__()
        self.intent: nn.Linear  # S_I
        self.slots: nn.Linear  # S_S
        if isinstance(backbone, FewShotBackbone):
            self.intent = _Projection(lambda: backbone.label_vectors()[0], INTENT_WIDTH)
            self.slots = _Projection(lambda: backbone.label_vectors()[1], SLOT_WIDTH)
        else:
            self.intent = nn.Linear(sizes.intents, INTENT_WIDTH, bias=False)
            self.slots = nn.Linear(sizes.tags, SLOT_WIDTH, bias=False)
        self.attention = nn.Sequential(
            nn.Linear(SLOT_WIDTH, ATTENTION_WIDTH),
            nn.Tanh(),
            nn.Linear(ATTENTION_WIDTH, 1, bias=False),
        )
        # A distribution picks columns, so they start at the scale of an embedding table.
        nn.init.normal_(self.intent.weight)
        nn.init.normal_(self.slots.weight)

    def pool(self, tag_probabilities: Tensor, mask: Tensor) -> Tensor:
        """[batch, tokens, tags] to [batch, tags], such that lsvS is `slots` of the result.

        S_S is linear, so pooling may come first. The memory then holds one small distribution
        for a turn, not one for each token.
        """
        weights = masked_softmax(self.attention(self.slots(tag_probabilities)).squeeze(-1), mask)
        return (weights[:, None] @ tag_probabilities).squeeze(1)


class _Projection(nn.Linear):
    """A distribution's mean prototype, projected. So no weight belongs to any one label."""

    def __init__(self, prototypes: Callable[[], Tensor], width: int) -> None:
        super().__init__(prototypes().shape[1], width, bias=False)
        self._prototypes = prototypes

    def forward(self, shares: Tensor) -> Tensor:
        return super().forward(shares @ self._prototypes())
