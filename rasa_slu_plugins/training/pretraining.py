"""A few-shot model that learns from other domains, and its use for a bot's own labels."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rasa_slu_plugins import plugins
from rasa_slu_plugins.backbones.base import FewShotBackbone
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.labels import DOMAIN_SEPARATOR
from rasa_slu_plugins.data.sentence import Sentence, split_at_spaces
from rasa_slu_plugins.data.turns import INTENT_JOINER, UserTurn
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.training.trainer import train_new_folder


def pretrain(domains: Sequence[Corpus], options: Options, language: str, folder: Path) -> None:
    """Train by episodes, each within one domain, and save a model for `pretrained`."""
    if not issubclass(plugins.find("backbone", options.backbone).cls, FewShotBackbone):
        raise ConfigError(
            f"The backbone '{options.backbone}' is tied to its labels, so it cannot be "
            "pretrained. Set `backbone: prototype`."
        )
    if options.embedder_options.get("pairing"):
        raise ConfigError("`pairing` ties a model to its examples, so it cannot be pretrained.")
    examples, dialogues = [], []
    for number, domain in enumerate(domains):
        prefix = f"{number}{DOMAIN_SEPARATOR}"
        examples += [_prefixed(turn, prefix) for turn in domain.examples]
        for dialogue in domain.dialogues:
            turns = (_prefixed(t, prefix) if isinstance(t, UserTurn) else t for t in dialogue.turns)
            dialogues.append(replace(dialogue, turns=tuple(turns)))
    corpus = Corpus(examples, dialogues, language=language)
    # Everyday replies are matched to one intent each, and here every domain may have its own.
    changes = {"pretrained": None, "augmenters": {"replies": False} | options.augmenters}
    train_new_folder(corpus, options.copy(update=changes), _analyse, folder)


def _prefixed(turn: UserTurn, prefix: str) -> UserTurn:
    intent = turn.intent and prefix + turn.intent.replace(INTENT_JOINER, INTENT_JOINER + prefix)
    entities = (
        entity._replace(label=entity.label._replace(type=prefix + entity.label.type))
        for entity in turn.entities
    )
    return UserTurn(turn.text, intent, tuple(entities))


def _analyse(texts: Sequence[str]) -> list[Sentence]:
    """With no trace of a segmenter's words, so that the model suits any bot's tokenizer."""
    return [
        Sentence(s.text, [token._replace(word=token.text) for token in s.tokens])
        for s in map(split_at_spaces, texts)
    ]
