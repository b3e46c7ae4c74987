"""What a message's likeness to the bot's examples says of its intent, with no gradient step."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

MAX_EXAMPLES = 1024
_RIDGE = 0.06
_WEIGHT = 10
_FEW_EXAMPLES = 4  # With this many to an intent, the weight is double.
_UNFAMILIAR_SHARE = 0.1
_UNFAMILIAR_WEIGHT = 20
_PARAPHRASE = 0.4  # This likeness is always enough, however alike templated examples are.


class Resemblance(nn.Module):
    """Compares sentence vectors of a frozen encoder.

    A message unlike every example gains in being off-topic. That holds in training too, so the
    network learns where a strange reply is in order. Kernel ridge regression over the examples
    then settles what the network is unsure of, and so never overrules what it knows from context.
    """

    centre: Tensor
    examples: Tensor  # [examples, width]
    votes: Tensor  # [examples, intents]
    familiar: Tensor  # Most examples are at least this like another.
    least_doubt: Tensor

    def __init__(self) -> None:
        super().__init__()
        for name in ("centre", "examples", "votes", "familiar", "least_doubt"):
            self.register_buffer(name, torch.zeros(0))

    def fit(
        self,
        sentences: Tensor,
        intents: Tensor,
        parts: Tensor,
        trust: float = 1,
        least_doubt: float = 0,
    ) -> None:
        """`intents` are rows of `parts`, which tells the single intents that make up each."""
        self.least_doubt = parts.new_tensor(least_doubt)
        self.centre = normalize(sentences.float()).mean(dim=0)
        self.examples = self._direction(sentences)
        likeness = self.examples @ self.examples.T
        self.familiar = _nearest_other(likeness).quantile(_UNFAMILIAR_SHARE).clamp(max=_PARAPHRASE)
        # Less half its parts' count, a combination scores by its distance from the prediction.
        targets = parts[intents] @ parts.T - (parts.sum(dim=1) - 1) / 2
        ridge = _RIDGE * torch.eye(len(intents), device=intents.device)
        weight = trust * _WEIGHT * (1 + _FEW_EXAMPLES * len(intents.unique()) / len(intents))
        self.votes = weight * torch.linalg.solve((likeness - 1).exp() + ridge, targets[:, :-1])

    def forward(self, sentences: Tensor, intent_logits: Tensor) -> Tensor:
        likeness = self._direction(sentences) @ self.examples.T
        named, off_topic = intent_logits[:, :-1], intent_logits[:, -1]
        if self.training:  # The nearest example is the one being learned.
            nearest = _nearest_other(likeness)
        else:
            nearest = likeness.amax(dim=1)
            votes = (likeness - 1).exp() @ self.votes
            doubt = 1 - named.softmax(dim=1).amax(dim=1, keepdim=True)
            doubt = doubt.maximum(self.least_doubt)
            named = named + doubt * (votes - votes.amax(dim=1, keepdim=True))
        off_topic = off_topic + _UNFAMILIAR_WEIGHT * (self.familiar - nearest).relu()
        return torch.cat([named, off_topic[:, None]], dim=1)

    def _direction(self, sentences: Tensor) -> Tensor:
        return normalize(normalize(sentences.float()) - self.centre)

    def _load_from_state_dict(self, state_dict: Any, prefix: str, *more: Any) -> None:
        for name, buffer in self.named_buffers():  # Their sizes follow the data.
            if prefix + name in state_dict:
                setattr(self, name, buffer.new_empty(state_dict[prefix + name].shape))
        super()._load_from_state_dict(state_dict, prefix, *more)


def _nearest_other(likeness: Tensor) -> Tensor:
    return likeness.topk(min(2, likeness.shape[1])).values[:, -1]
