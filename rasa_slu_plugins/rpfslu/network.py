"""The whole network: embedder, DHR, the backbone's two rounds, roles and groups."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import torch
from torch import Tensor, nn

from rasa_slu_plugins.backbones.base import (
    Backbone,
    FewShotBackbone,
    LexicalFeatures,
    Scores,
    Sizes,
)
from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.features.featurizer import EMBEDDER_PREFIX, Featurizer
from rasa_slu_plugins.features.memory import KEY_WIDTH
from rasa_slu_plugins.model.crf import CRF, AbstractCRF, SuppliedCRF
from rasa_slu_plugins.model.layers import FeatureBag
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.rpfslu.attributes import AttributePrototypes, AttributeTagger
from rasa_slu_plugins.rpfslu.dhr import DialogueHistory, HistoryOutput, Memory, UserHistory
from rasa_slu_plugins.rpfslu.rbfn import Feedback, SeparateFeedback, SharedFeedback, Tokens
from rasa_slu_plugins.rpfslu.results import ResultRepresentation

Inputs = dict[str, Tensor]


class Outputs(NamedTuple):
    intent_logits: Tensor  # [batch, intents]
    tag_scores: Tensor  # [batch, tokens, tags], log probabilities
    attribute_logits: Tensor  # [batch, tokens, roles + groups]
    pooled_tags: Tensor  # [batch, tags]
    key: Tensor  # [batch, KEY_WIDTH]
    memory_weights: Tensor  # [batch, exchanges]
    first_intent_logits: Tensor
    first_tag_scores: Tensor
    states: tuple[Tensor | None, ...]  # For the `own_loss` of each of `Network.backbones`.


class Network(nn.Module):
    intent_parts: Tensor

    def __init__(
        self,
        options: Options,
        labels: Labels,
        featurizer: Featurizer,
        new_backbone: Callable[[Sizes], Backbone],
    ) -> None:
        super().__init__()
        width = options.width
        self.register_buffer(
            "intent_parts", torch.from_numpy(labels.intent_parts()), persistent=False
        )
        counts = self.intent_parts.shape[1], len(labels.tags)
        sizes = Sizes(width, *counts, labels.multi_intent, len(featurizer.match_columns or ()))
        self.row_widths = [len(labels.intents), sizes.tags, KEY_WIDTH]

        self.embedder = featurizer.embedder.module(width)
        self.lexical = FeatureBag(len(featurizer.lexical_vocabulary), width, dropout=0.15)
        self.dense = _dense_projection(featurizer.dense_width, width)
        self.normalise = nn.Sequential(nn.LayerNorm(width), nn.Dropout(0.2))
        self.backbone = new_backbone(sizes)
        self.results = ResultRepresentation(self.backbone, sizes)
        self.is_few_shot = isinstance(self.backbone, FewShotBackbone)
        allowed = torch.from_numpy(labels.allowed_transitions())
        self.crf = (AbstractCRF if self.is_few_shot else CRF)(allowed, learned=options.crf)
        if options.crf and self.backbone.transitions() is not None:
            self.crf = SuppliedCRF(allowed, self.backbone.transitions)

        self.history: UserHistory | None = None
        if options.history == "dialogue":
            self.history = DialogueHistory(
                width, len(featurizer.bot_vocabulary), options.max_history
            )
        elif options.history == "user":
            self.history = UserHistory(width)

        self.feedback: Feedback | None = None
        if options.feedback == "shared":
            self.feedback = SharedFeedback(sizes)
        elif options.feedback == "separate":
            self.feedback = SeparateFeedback(sizes, new_backbone)

        self.attributes: nn.Module | None = None
        roles, groups = len(labels.roles), len(labels.groups)
        if roles + groups > 2 and self.is_few_shot:
            self.attributes = AttributePrototypes(width, roles, groups)
        elif roles + groups > 2:
            self.attributes = AttributeTagger(width, roles + groups)

    def forward(self, inputs: Inputs) -> Outputs:
        mask = inputs["mask"] > 0
        embeddings, key, memory_weights = self.read(inputs)
        tokens = Tokens(mask)
        if self.backbone.reads_lexical_features:
            tokens = Tokens(mask, LexicalFeatures(inputs["characters"], inputs["matches"]))
        first = final = tokens.score(self.backbone, embeddings)
        copies: list[Scores] = []
        if self.feedback:
            guided = self.feedback.guide(embeddings, mask, first, self.results)
            final, copies = self.feedback.merge(first, guided, tokens, self.backbone)
        tag_scores = final.tag_logits.log_softmax(dim=-1)
        no_attributes = embeddings.new_zeros(*mask.shape, 2)
        return Outputs(
            intent_logits=final.intent_logits @ self.intent_parts.T,
            tag_scores=tag_scores,
            attribute_logits=self.attributes(embeddings, mask)
            if self.attributes
            else no_attributes,
            pooled_tags=self.results.pool(tag_scores.exp(), mask),
            key=key,
            memory_weights=memory_weights,
            first_intent_logits=first.intent_logits @ self.intent_parts.T,
            first_tag_scores=first.tag_logits.log_softmax(dim=-1),
            states=tuple(scores.states for scores in (first, *copies)),
        )

    def backbones(self) -> list[Backbone]:
        return [self.backbone, *(self.feedback.backbones() if self.feedback else ())]

    @contextmanager
    def evaluating(self) -> Iterator[None]:
        was_training = self.training
        self.eval()
        try:
            with torch.no_grad():
                yield
        finally:
            self.train(was_training)

    def _embed(self, inputs: Inputs) -> Tensor:
        own = {
            name.removeprefix(EMBEDDER_PREFIX): tensor
            for name, tensor in inputs.items()
            if name.startswith(EMBEDDER_PREFIX)
        }
        embeddings = self.embedder(**own) + self.lexical(inputs["hint_ids"], inputs["hint_weights"])
        if self.dense:
            embeddings = embeddings + self.dense(inputs["dense"])
        return self.normalise(embeddings)

    def read(self, inputs: Inputs) -> HistoryOutput:
        """The tokens as the backbone gets them, in the light of the memory."""
        embeddings, mask = self._embed(inputs), inputs["mask"] > 0
        if not self.history:
            no_key = embeddings.new_zeros(mask.shape[0], KEY_WIDTH)
            return HistoryOutput(embeddings, no_key, 0 * inputs["memory_mask"])
        intents, tags, keys = inputs["memory_results"].split(self.row_widths, dim=-1)
        results = [self.results.intent(intents @ self.intent_parts), self.results.slots(tags)]
        memory = Memory(
            inputs["memory_mask"],
            keys,
            torch.cat(results, dim=-1),
            inputs["memory_bot_ids"],
            inputs["memory_bot_weights"],
        )
        recall: HistoryOutput = self.history(embeddings, mask, memory)
        return recall


def _dense_projection(dense_width: int, width: int) -> nn.Module | None:
    if not dense_width:
        return None
    return nn.Sequential(nn.Dropout(0.2), nn.Linear(dense_width, width), nn.Tanh())
