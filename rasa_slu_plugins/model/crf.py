"""A linear-chain CRF that allows only valid spans. Decoding is in `inference.decoding`."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from rasa_slu_plugins.model.layers import TagHead


class CRF(nn.Module):
    allowed: Tensor
    pace = TagHead.pace

    def __init__(self, allowed: Tensor, learned: bool) -> None:
        super().__init__()
        self.register_buffer("allowed", allowed, persistent=False)
        self.learned = nn.Parameter(torch.zeros_like(allowed), requires_grad=learned)

    def transitions(self) -> Tensor:
        """[from, to]. A sentence starts as if after tag 0, which is O."""
        return self.allowed + self.learned

    def forward(self, emissions: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        """Each sequence's negative log-likelihood, from emissions of [batch, tokens, tags]."""
        transitions = self.transitions()
        previous = nn.functional.pad(tags[:, :-1], (1, 0))
        steps = emissions.gather(2, tags[..., None]).squeeze(2) + transitions[previous, tags]

        # The forward algorithm as rescaled matrix products: far cheaper than logsumexp.
        factors = transitions.exp()
        likelihoods = emissions.clamp(min=-60).exp().unbind(dim=1)
        alpha, totals = factors[0] * likelihoods[0], []
        for likelihood in likelihoods[1:]:
            totals.append(alpha.sum(dim=1, keepdim=True))
            alpha = (alpha / totals[-1]) @ factors * likelihood
        totals.append(alpha.sum(dim=1, keepdim=True))
        return ((torch.cat(totals, dim=1).log() - steps) * mask).sum(dim=1)


class SuppliedCRF(CRF):
    """A CRF whose transition scores come from `Backbone.transitions`."""

    def __init__(self, allowed: Tensor, supply: Callable[[], Tensor | None]) -> None:
        super().__init__(allowed, learned=False)
        self._supply = supply

    def transitions(self) -> Tensor:
        return self.allowed + self._supply()  # type: ignore[operator]


class AbstractCRF(CRF):
    """Its scores depend only on the tags' O, B or I and on whether their types are equal.

    The same weights therefore suit any set of labels.
    """

    kinds: Tensor

    def __init__(self, allowed: Tensor, learned: bool) -> None:
        super().__init__(allowed, learned)
        tags = torch.arange(len(allowed))
        prefixes, types = torch.where(tags == 0, 0, 2 - tags % 2), (tags + 1) // 2
        kinds = 6 * prefixes[:, None] + 2 * prefixes + (types[:, None] == types)
        self.register_buffer("kinds", kinds, persistent=False)
        self.learned = nn.Parameter(torch.zeros(18), requires_grad=learned)

    def transitions(self) -> Tensor:
        return self.allowed + self.learned.index_select(0, self.kinds.flatten()).view_as(self.kinds)
