"""RBFN, the result-based bi-feedback network: intent and slots correct each other."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes
from rasa_slu_plugins.model.layers import Conditioner
from rasa_slu_plugins.model.results import INTENT_WIDTH, SLOT_WIDTH, ResultRepresentation


class Feedback(nn.Module):
    """Round two. Its subclasses choose the backbone that runs it and how the rounds merge."""

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.sizes = sizes
        self.intent_to_slots = Conditioner(sizes.width, INTENT_WIDTH)  # W_I, b_I
        self.slots_to_intent = Conditioner(sizes.width, SLOT_WIDTH)  # W_S, b_S

    def guide(
        self, embeddings: Tensor, mask: Tensor, first: Scores, results: ResultRepresentation
    ) -> tuple[Tensor, Tensor]:
        """eI and eS."""
        intent = results.intent(self.sizes.intent_shares(first.intent_logits))
        slots = results.slots(results.pool(first.tag_logits.softmax(dim=-1), mask))
        return self.intent_to_slots(embeddings, intent), self.slots_to_intent(embeddings, slots)

    def merge(
        self, first: Scores, guided: tuple[Tensor, Tensor], mask: Tensor, backbone: Backbone
    ) -> Scores:
        raise NotImplementedError


class SharedFeedback(Feedback):
    """The paper's: the same backbone again, and the product of both rounds' probabilities."""

    def merge(
        self, first: Scores, guided: tuple[Tensor, Tensor], mask: Tensor, backbone: Backbone
    ) -> Scores:
        second = Scores(*backbone(torch.cat(guided), torch.cat([mask, mask])))
        batch = mask.shape[0]
        verified = _log_sigmoid(second.intent_logits[batch:])
        if self.sizes.multi_intent:
            both = _log_sigmoid(first.intent_logits) + verified
            intents = both - torch.log((1 - both.exp()).clamp(min=1e-4))  # Back to log-odds.
        else:
            intents = first.intent_logits + verified
        # Adding logits multiplies probabilities; the softmax that follows normalises them.
        return Scores(intents, first.tag_logits + second.tag_logits[:batch])


class SeparateFeedback(Feedback):
    """A backbone of its own for each half of round two, and the mean of both rounds' logits."""

    def __init__(self, sizes: Sizes, new_backbone: Callable[[Sizes], Backbone]) -> None:
        super().__init__(sizes)
        self.slot_backbone = new_backbone(sizes)
        self.intent_backbone = new_backbone(sizes)

    def merge(
        self, first: Scores, guided: tuple[Tensor, Tensor], mask: Tensor, backbone: Backbone
    ) -> Scores:
        tag_logits = Scores(*self.slot_backbone(guided[0], mask)).tag_logits
        intent_logits = Scores(*self.intent_backbone(guided[1], mask)).intent_logits
        return Scores(
            (first.intent_logits + intent_logits) / 2, (first.tag_logits + tag_logits) / 2
        )


def _log_sigmoid(logits: Tensor) -> Tensor:
    # ONNX writes logsigmoid as log(sigmoid(x)), which overflows.
    return -functional.softplus(-logits)
