"""Checks for plugin authors' own tests. Each raises AssertionError with the broken rule."""

import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy

from rasa_slu_plugins.backbones.base import (
    IGNORED,
    Backbone,
    FewShotBackbone,
    LexicalFeatures,
    Scores,
    Sizes,
    Support,
    Truth,
)
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.embedders.base import FOR_HEADS, Embedder
from rasa_slu_plugins.model.tracing import ExportError, trace
from rasa_slu_plugins.rpfslu.rbfn import Tokens
from rasa_slu_plugins.runtime.arrays import Arrays, collate
from rasa_slu_plugins.validation import parse

__all__ = ["ExportWarning", "check_backbone", "check_embedder"]

Inputs = dict[str, torch.Tensor]

_SIZES = Sizes(width=32, intents=4, tags=5, matches=2)
_LENGTHS = (7, 1, 4, 4)  # Two alike, or a backbone could tell the sentences by length alone.
_TEXTS = ("fly from Oslo to Rome at 6:30", "hi", "what's the weather?")


class ExportWarning(Warning):
    """A backbone cannot be exported to ONNX, so torch will serve its models."""


def check_backbone(cls: type[Backbone], options: dict[str, Any] | None = None) -> None:
    """It gives the right shapes, ignores padding and other rows, learns, and can be saved.

    One that cannot be exported to ONNX still works, so that gives an `ExportWarning`.
    """
    torch.manual_seed(0)
    checked = parse(cls.Options, options or {}, "options")
    scorer, inputs = _Scorer(cls(checked, _SIZES)).eval(), _random_batch(_LENGTHS)
    mask = inputs["mask"]
    tags = torch.randint(_SIZES.tags, mask.shape).masked_fill(~mask, IGNORED)
    truth = Truth(torch.eye(_SIZES.intents), tags)
    scorer.study(inputs, truth)

    intent_logits, tag_logits, _ = scorer(inputs)
    _require(
        intent_logits.shape == (len(mask), _SIZES.intents), "intent_logits is [batch, intents]"
    )
    _require(tag_logits.shape == (*mask.shape, _SIZES.tags), "tag_logits is [batch, tokens, tags]")
    _require(tag_logits.isfinite().all(), "scores are finite, on padding too")
    transitions = scorer.backbone.transitions()
    is_square = transitions is None or transitions.shape == (_SIZES.tags, _SIZES.tags)
    _require(is_square, "transitions are [tags, tags]")
    for row, length in enumerate(_LENGTHS):
        intents, tags, _ = scorer({name: x[None, row, :length] for name, x in inputs.items()})
        same = _close(intents[0], intent_logits[row]) and _close(tags[0], tag_logits[row, :length])
        _require(same, "in eval mode, neither padding nor other rows change a row's scores")

    restored = _Scorer(cls(checked, _SIZES)).eval()
    restored.load_state_dict(scorer.state_dict())
    intents, tags, _ = restored(inputs)
    same = _close(intents, intent_logits) and _close(tags, tag_logits)
    _require(same, "state_dict holds all of its state")
    _require(_memorises(scorer, inputs, truth), "it learns four sentences by heart")
    _warn_unless_exportable(restored)


def check_embedder(cls: type[Embedder], options: dict[str, Any] | None = None) -> None:
    """It gives each token a vector, ignores padding, reads new words, and can be saved."""
    checked = parse(cls.Options, options or {}, "options")
    sentences = [split_at_spaces(text) for text in _TEXTS]
    embedder = cls(checked)
    embedder.fit(sentences)
    sentences.append(split_at_spaces("Tromsø 北京 🙂"))
    module = embedder.module(_SIZES.width).eval()
    arrays = [embedder.arrays(sentence) for sentence in sentences]

    batch = _embed(module, arrays)
    shape = (len(sentences), max(_LENGTHS), _SIZES.width)
    _require(batch.shape == shape, "its module returns [batch, tokens, width]")
    _require(batch.isfinite().all(), "vectors are finite, on padding too")
    for row, sentence in enumerate(sentences):
        same = _close(_embed(module, [arrays[row]])[0], batch[row, : len(sentence.tokens)])
        _require(same, "in eval mode, neither padding nor other rows change a row's vectors")

    restored = cls(checked)
    with tempfile.TemporaryDirectory() as folder:
        embedder.save(Path(folder))
        restored.load(Path(folder))
    restored_module = restored.module(_SIZES.width).eval()
    restored_module.load_state_dict(module.state_dict())
    again = _embed(restored_module, [restored.arrays(sentence) for sentence in sentences])
    _require(_close(again, batch), "save and load restore all that fit prepared")


class _Scorer(nn.Module):
    """A backbone that takes its inputs by name, as tracing needs."""

    def __init__(self, backbone: Backbone) -> None:
        super().__init__()
        self.backbone = backbone

    def forward(self, inputs: Inputs) -> Scores:
        lexical = LexicalFeatures(inputs["characters"], inputs["matches"])
        tokens = Tokens(inputs["mask"], lexical if self.backbone.reads_lexical_features else None)
        return tokens.score(self.backbone, inputs["embeddings"])

    def study(self, inputs: Inputs, truth: Truth) -> None:
        if isinstance(self.backbone, FewShotBackbone):
            self.backbone.study([Support(inputs["embeddings"], inputs["mask"], truth)])


def _random_batch(lengths: Sequence[int]) -> Inputs:
    mask = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
    characters = torch.randint(1, _SIZES.characters, (*mask.shape, max(lengths)))
    return {
        "embeddings": torch.randn(*mask.shape, _SIZES.width),
        "mask": mask,
        "characters": characters * mask[..., None],
        "matches": torch.rand(*mask.shape, _SIZES.matches).round() * mask[..., None],
    }


def _memorises(scorer: _Scorer, inputs: Inputs, truth: Truth) -> bool:
    intents, tags, mask = truth.intents.argmax(dim=1), truth.tags, inputs["mask"]
    optimiser = torch.optim.Adam(scorer.parameters(), lr=0.005)
    for _ in range(300):
        scorer.study(inputs, truth)
        intent_logits, tag_logits, states = scorer.train()(inputs)
        loss = cross_entropy(intent_logits, intents) + cross_entropy(tag_logits.mT, tags)
        own = scorer.backbone.own_loss(states, mask, truth)
        optimiser.zero_grad()
        (loss if own is None else loss + own).backward()
        optimiser.step()
        intent_logits, tag_logits, _ = scorer.eval()(inputs)
        has_intents = intent_logits.argmax(dim=-1).equal(intents)
        if has_intents and tag_logits.argmax(dim=-1)[mask].equal(tags[mask]):
            return True
    return False


def _warn_unless_exportable(scorer: _Scorer) -> None:
    batches = (_random_batch([length]) for length in (1, 5, 100))
    probes = [{name: x[0].numpy() for name, x in batch.items()} for batch in batches]
    with tempfile.TemporaryDirectory() as folder:
        try:
            trace(scorer, ["intent_logits", "tag_logits"], probes, Path(folder, "backbone.onnx"))
        except ExportError as error:
            message = (
                f"{type(scorer.backbone).__name__} cannot be exported to ONNX: {error}. "
                "It works, but its models are slower and their server needs torch."
            )
            warnings.warn(message, ExportWarning, stacklevel=3)


def _embed(module: nn.Module, arrays: list[Arrays]) -> torch.Tensor:
    batch = collate(arrays)
    return module(**{n: torch.from_numpy(a) for n, a in batch.items() if n not in FOR_HEADS})


def _close(first: torch.Tensor, second: torch.Tensor) -> bool:
    return first.shape == second.shape and np.allclose(first.detach(), second.detach(), atol=1e-4)


def _require(holds: bool | torch.Tensor, rule: str) -> None:
    if not holds:
        raise AssertionError(f"The plugin breaks this rule: {rule}.")
