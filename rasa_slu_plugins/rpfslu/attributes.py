"""Roles and groups at each token, apart from the backbone, which knows only tags."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import one_hot

from rasa_slu_plugins.model.layers import BiRNN, TagHead, windows
from rasa_slu_plugins.model.prototypes import Prototypes

_HIDDEN = 48


class AttributeTagger(nn.Module):
    def __init__(self, width: int, attributes: int) -> None:
        super().__init__()
        self.reader = BiRNN(nn.LSTM, width, _HIDDEN)
        self.head = TagHead(2 * _HIDDEN, attributes)

    def forward(self, embeddings: Tensor, mask: Tensor) -> Tensor:
        return self.head(self.reader(embeddings, mask))


class AttributePrototypes(nn.Module):
    """Knows a role or a group by the tokens around its examples, so it needs no training."""

    def __init__(self, width: int, roles: int, groups: int) -> None:
        super().__init__()
        self.counts = roles, groups
        self.prototypes = Prototypes(roles + groups, 3 * width)

    def study(self, support: Sequence[tuple[Tensor, Tensor, Tensor, Tensor]]) -> None:
        """From batches of embeddings, mask, roles and groups. Negative labels are skipped."""
        examples, members = [], []
        for embeddings, mask, *labels in support:
            known = labels[0] >= 0
            examples.append(windows(embeddings, mask, reach=1)[known])
            hot = [one_hot(ids[known], n) for ids, n in zip(labels, self.counts, strict=True)]
            members.append(torch.cat(hot, dim=1).float())
        self.prototypes.fit(torch.cat(examples), torch.cat(members))

    def forward(self, embeddings: Tensor, mask: Tensor) -> Tensor:
        return self.prototypes(windows(embeddings, mask, reach=1))
