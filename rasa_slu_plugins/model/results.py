"""Result representation: predictions as vectors."""

from torch import Tensor, nn

from rasa_slu_plugins.model.layers import masked_softmax

INTENT_WIDTH = 16  # d_I
SLOT_WIDTH = 32  # d_S
ATTENTION_WIDTH = 64  # d_a


class ResultRepresentation(nn.Module):
    def __init__(self, intents: int, tags: int) -> None:
        super().__init__()
        self.intent = nn.Linear(intents, INTENT_WIDTH, bias=False)  # S_I
        self.slots = nn.Linear(tags, SLOT_WIDTH, bias=False)  # S_S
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
