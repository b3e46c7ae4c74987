"""The loss: that of the merged result, and a share of round one's."""

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from rasa_slu_plugins.backbones.base import IGNORED, Truth
from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.rpfslu.network import Network, Outputs
from rasa_slu_plugins.training.batches import Batch

ROUND_ONE = 0.3
OWN = 0.5
TAGS = 0.5
SMOOTHING = 0.02


def summed_loss(network: Network, labels: Labels, batch: Batch, outputs: Outputs) -> Tensor:
    intents, tags = batch.targets["intent"], batch.targets["tags"]
    if network.crf.transitions().requires_grad:
        tag_loss = network.crf(outputs.tag_scores, tags.clamp(min=0), tags != IGNORED).sum()
    else:
        tag_loss = _per_token(outputs.tag_scores, tags)
    total = _per_message(outputs.intent_logits, intents) + TAGS * tag_loss
    if network.feedback:
        total = total + ROUND_ONE * _per_message(outputs.first_intent_logits, intents)
        total = total + ROUND_ONE * TAGS * _per_token(outputs.first_tag_scores, tags)
    if network.attributes:
        roles, groups = outputs.attribute_logits.split([len(labels.roles), len(labels.groups)], -1)
        total = total + TAGS * _per_token(roles, batch.targets["roles"])
        total = total + TAGS * _per_token(groups, batch.targets["groups"])

    mask, truth = batch.inputs["mask"] > 0, truth_of(network, batch)
    for backbone, states in zip(network.backbones(), outputs.states, strict=True):
        assert states is not None
        if (own := backbone.own_loss(states, mask, truth)) is not None:
            total = total + OWN * own * len(intents)
    return total


def truth_of(network: Network, batch: Batch) -> Truth:
    intents = batch.targets["intent"]
    parts = network.intent_parts[intents.clamp(min=0)] * (intents != IGNORED)[:, None]
    return Truth(parts, batch.targets["tags"])


def _per_message(logits: Tensor, targets: Tensor) -> Tensor:
    return cross_entropy(logits, targets, reduction="sum", label_smoothing=SMOOTHING)


def _per_token(logits: Tensor, targets: Tensor) -> Tensor:
    return cross_entropy(torch.flatten(logits, 0, 1), targets.flatten(), reduction="sum")
