"""RBFN, the result-based bi-feedback network: intent and slots correct each other."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from rasa_slu_plugins.backbones.base import Backbone, LexicalFeatures, Scores, Sizes
from rasa_slu_plugins.model.layers import Conditioner
from rasa_slu_plugins.rpfslu.results import INTENT_WIDTH, SLOT_WIDTH, ResultRepresentation


class Tokens(NamedTuple):
    """What a backbone reads of a batch, apart from the embeddings."""

    mask: Tensor
    lexical: LexicalFeatures | None = None

    def doubled(self) -> "Tokens":
        lexical = self.lexical and LexicalFeatures(*(torch.cat([x, x]) for x in self.lexical))
        return Tokens(torch.cat([self.mask, self.mask]), lexical)

    def score(self, backbone: Backbone, embeddings: Tensor) -> Scores:
        """The backbone's scores, with the states that its `own_loss` is to get."""
        extra = [self.lexical] if self.lexical else []
        scores = Scores(*backbone(embeddings, self.mask, *extra))
        return scores._replace(states=embeddings) if scores.states is None else scores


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

    def backbones(self) -> list[Backbone]:
        """Its own copies of the backbone."""
        return [module for module in self.children() if isinstance(module, Backbone)]

    def merge(
        self, first: Scores, guided: tuple[Tensor, Tensor], tokens: Tokens, backbone: Backbone
    ) -> tuple[Scores, list[Scores]]:
        """The result of both rounds, and the scores of each of its `backbones`."""
        raise NotImplementedError


class SharedFeedback(Feedback):
    """The paper's: the same backbone again, and the product of both rounds' probabilities."""

    def merge(
        self, first: Scores, guided: tuple[Tensor, Tensor], tokens: Tokens, backbone: Backbone
    ) -> tuple[Scores, list[Scores]]:
        second = tokens.doubled().score(backbone, torch.cat(guided))
        batch = tokens.mask.shape[0]
        verified = _log_sigmoid(second.intent_logits[batch:])
        if self.sizes.multi_intent:
            both = _log_sigmoid(first.intent_logits) + verified
            intents = both - torch.log((1 - both.exp()).clamp(min=1e-4))  # Back to log-odds.
        else:
            intents = first.intent_logits + verified
        # Adding logits multiplies probabilities; the softmax that follows normalises them.
        return Scores(intents, first.tag_logits + second.tag_logits[:batch]), []


class SeparateFeedback(Feedback):
    """A backbone of its own for each half of round two, and the mean of both rounds' logits."""

    def __init__(self, sizes: Sizes, new_backbone: Callable[[Sizes], Backbone]) -> None:
        super().__init__(sizes)
        self.slot_backbone = new_backbone(sizes)
        self.intent_backbone = new_backbone(sizes)

    def merge(
        self, first: Scores, guided: tuple[Tensor, Tensor], tokens: Tokens, backbone: Backbone
    ) -> tuple[Scores, list[Scores]]:
        slots = tokens.score(self.slot_backbone, guided[0])
        intent = tokens.score(self.intent_backbone, guided[1])
        intent_logits = (first.intent_logits + intent.intent_logits) / 2
        return Scores(intent_logits, (first.tag_logits + slots.tag_logits) / 2), [slots, intent]


def _log_sigmoid(logits: Tensor) -> Tensor:
    # ONNX writes logsigmoid as log(sigmoid(x)), which overflows.
    return -functional.softplus(-logits)
