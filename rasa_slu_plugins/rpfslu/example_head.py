"""A kernel ridge head and an out-of-scope scorer over the examples' sentence vectors."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

MAX_EXAMPLES = 1024
_RIDGE = 0.06
_WEIGHT = 10
_FEW_EXAMPLES = 4  # With this many examples an intent, the head's weight is doubled.
_THRESHOLD_QUANTILE = 0.1
_MAX_THRESHOLD = 0.4  # Templated examples are so alike that no paraphrase would reach theirs.
_OUT_OF_SCOPE_WEIGHT = 20


class ExampleHead(nn.Module):
    """Compares a message with the examples, by a frozen encoder. It takes no gradient step.

    A message far from every example gets a higher out-of-scope score. That holds in training too,
    so the network learns after which questions an unusual reply is normal. Kernel ridge regression
    then adds to the intents' scores, in proportion to the network's uncertainty.
    """

    centre: Tensor
    examples: Tensor  # [examples, width]
    coefficients: Tensor  # [examples, intents]
    similarity_threshold: Tensor
    min_uncertainty: Tensor

    def __init__(self) -> None:
        super().__init__()
        for name in self.__annotations__:
            self.register_buffer(name, torch.zeros(0))

    def fit(
        self,
        sentences: Tensor,
        intents: Tensor,
        parts: Tensor,
        weight: float = 1,
        min_uncertainty: float = 0,
    ) -> None:
        """`intents` are rows of `parts`, which tells the single intents that make up each."""
        self.min_uncertainty = parts.new_tensor(min_uncertainty)
        self.centre = normalize(sentences.float()).mean(dim=0)
        self.examples = self._direction(sentences)
        similarity = self.examples @ self.examples.T
        typical = _second_nearest(similarity).quantile(_THRESHOLD_QUANTILE)
        self.similarity_threshold = typical.clamp(max=_MAX_THRESHOLD)
        # Less half its parts' count, a combination scores by its distance from the prediction.
        targets = parts[intents] @ parts.T - (parts.sum(dim=1) - 1) / 2
        ridge = _RIDGE * torch.eye(len(intents), device=intents.device)
        scale = weight * _WEIGHT * (1 + _FEW_EXAMPLES * len(intents.unique()) / len(intents))
        kernel = (similarity - 1).exp()
        self.coefficients = scale * torch.linalg.solve(kernel + ridge, targets[:, :-1])

    def forward(self, sentences: Tensor, intent_logits: Tensor) -> Tensor:
        similarity = self._direction(sentences) @ self.examples.T
        named, off_topic = intent_logits[:, :-1], intent_logits[:, -1]
        if self.training:  # The nearest example is the one being learned.
            nearest = _second_nearest(similarity)
        else:
            nearest = similarity.amax(dim=1)
            scores = (similarity - 1).exp() @ self.coefficients
            uncertainty = 1 - named.softmax(dim=1).amax(dim=1, keepdim=True)
            uncertainty = uncertainty.maximum(self.min_uncertainty)
            named = named + uncertainty * (scores - scores.amax(dim=1, keepdim=True))
        off_topic = off_topic + _OUT_OF_SCOPE_WEIGHT * (self.similarity_threshold - nearest).relu()
        return torch.cat([named, off_topic[:, None]], dim=1)

    def _direction(self, sentences: Tensor) -> Tensor:
        return normalize(normalize(sentences.float()) - self.centre)

    def _load_from_state_dict(self, state_dict: Any, prefix: str, *more: Any) -> None:
        for name, buffer in self.named_buffers():  # Their sizes follow the data.
            if prefix + name in state_dict:
                setattr(self, name, buffer.new_empty(state_dict[prefix + name].shape))
        super()._load_from_state_dict(state_dict, prefix, *more)


def _second_nearest(similarity: Tensor) -> Tensor:
    return similarity.topk(min(2, similarity.shape[1])).values[:, -1]
