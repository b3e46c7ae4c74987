"""Checks for plugin authors' own tests. Each raises AssertionError with the broken rule."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from rasa_slu_plugins.backbones.base import (
    IGNORED,
    Backbone,
    FewShotBackbone,
    Scores,
    Sizes,
    Support,
    Truth,
)
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.embedders.base import Embedder
from rasa_slu_plugins.runtime.arrays import Arrays, collate
from rasa_slu_plugins.validation import parse

_SIZES = Sizes(width=32, intents=4, tags=5)
_LENGTHS = (7, 1, 4, 4)  # Two alike, or a backbone could tell the sentences by length alone.
_TEXTS = ("fly from Oslo to Rome at 6:30", "hi", "what's the weather?")


def check_backbone(cls: type[Backbone], options: dict[str, Any] | None = None) -> None:
    """It gives the right shapes, ignores padding and other rows, learns, and can be saved."""
    torch.manual_seed(0)
    checked = parse(cls.Options, options or {}, "options")
    backbone = cls(checked, _SIZES).eval()
    mask = torch.arange(max(_LENGTHS)) < torch.tensor(_LENGTHS)[:, None]
    embeddings = torch.randn(*mask.shape, _SIZES.width)
    tags = torch.randint(_SIZES.tags, mask.shape).masked_fill(~mask, IGNORED)
    examples = Support(embeddings, mask, Truth(torch.eye(_SIZES.intents), tags))
    _show(backbone, examples)

    intent_logits, tag_logits, _ = Scores(*backbone(embeddings, mask))
    _require(
        intent_logits.shape == (len(mask), _SIZES.intents), "intent_logits is [batch, intents]"
    )
    _require(tag_logits.shape == (*mask.shape, _SIZES.tags), "tag_logits is [batch, tokens, tags]")
    _require(tag_logits.isfinite().all(), "scores are finite, on padding too")
    for row, length in enumerate(_LENGTHS):
        intents, tags, *_ = backbone(embeddings[None, row, :length], mask[None, row, :length])
        same = _close(intents[0], intent_logits[row]) and _close(tags[0], tag_logits[row, :length])
        _require(same, "in eval mode, neither padding nor other rows change a row's scores")

    restored = cls(checked, _SIZES).eval()
    restored.load_state_dict(backbone.state_dict())
    intents, tags, *_ = restored(embeddings, mask)
    same = _close(intents, intent_logits) and _close(tags, tag_logits)
    _require(same, "state_dict holds all of its state")
    _require(_memorises(backbone, examples), "it learns four sentences by heart")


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


def _show(backbone: Backbone, examples: Support) -> None:
    if isinstance(backbone, FewShotBackbone):
        backbone.study([examples])


def _memorises(backbone: Backbone, examples: Support) -> bool:
    embeddings, mask, truth = examples
    intents, tags = truth.intents.argmax(dim=1), truth.tags
    optimiser = torch.optim.Adam(backbone.parameters(), lr=0.005)
    for _ in range(300):
        _show(backbone, examples)
        intent_logits, tag_logits, states = Scores(*backbone.train()(embeddings, mask))
        loss = cross_entropy(intent_logits, intents) + cross_entropy(tag_logits.mT, tags)
        own = backbone.own_loss(embeddings if states is None else states, mask, truth)
        optimiser.zero_grad()
        (loss if own is None else loss + own).backward()
        optimiser.step()
        intent_logits, tag_logits, *_ = backbone.eval()(embeddings, mask)
        if intent_logits.argmax(-1).equal(intents) and tag_logits.argmax(-1)[mask].equal(
            tags[mask]
        ):
            return True
    return False


def _embed(module: torch.nn.Module, arrays: list[Arrays]) -> torch.Tensor:
    return module(**{name: torch.from_numpy(array) for name, array in collate(arrays).items()})


def _close(first: torch.Tensor, second: torch.Tensor) -> bool:
    return first.shape == second.shape and np.allclose(first.detach(), second.detach(), atol=1e-4)


def _require(holds: bool | torch.Tensor, rule: str) -> None:
    if not holds:
        raise AssertionError(f"The plugin breaks this rule: {rule}.")
