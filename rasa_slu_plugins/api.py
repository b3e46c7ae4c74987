"""Training a model and conversing with it, without Rasa."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.jsonl import read_jsonl
from rasa_slu_plugins.data.sentence import Sentence, split_at_spaces
from rasa_slu_plugins.data.turns import BotTurn, Dialogue, History, Label, UserTurn, extend
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.inference.interpreter import Interpreter, Understanding
from rasa_slu_plugins.inference.loading import load_and_try
from rasa_slu_plugins.options import Options

__all__ = [
    "BotTurn",
    "Conversation",
    "Corpus",
    "Dialogue",
    "Label",
    "Options",
    "Understanding",
    "UserTurn",
    "load",
    "read_jsonl",
    "train",
]


def train(
    corpus: Corpus, folder: str | os.PathLike[str], options: Options | None = None
) -> Interpreter:
    """Train a model, and save it in `folder`, which must be new or empty."""
    from rasa_slu_plugins.training.trainer import train_new_folder

    options = options or Options()
    if options.conversations:
        raise ConfigError("`conversations` is for config.yml. Use the corpus's `dialogues`.")
    if options.logs:
        raise ConfigError("The option `logs` is for config.yml. Use the corpus's `logs`.")
    train_new_folder(corpus, options, _analyse, Path(folder))
    return load(folder)


def load(folder: str | os.PathLike[str]) -> Interpreter:
    """A model that `train` has saved. Any number of conversations can share it."""
    return load_and_try(Path(folder))


@dataclass
class Conversation:
    model: Interpreter
    history: History = ()

    def user(self, text: str) -> Understanding:
        """Understand a message in the light of the history, which it then joins."""
        result = self.model.understand(split_at_spaces(text), self.history)
        self._remember(result.turn())
        return result

    def bot(self, *actions: str, text: str = "", requested_slot: str | None = None) -> None:
        """Tell what the bot did, in the terms of the dialogues that the model learned from."""
        self._remember(BotTurn(actions, text, requested_slot))

    def _remember(self, turn: UserTurn | BotTurn) -> None:
        self.history = extend(self.history, turn)[-self.model.manifest.options.max_history :]


def _analyse(texts: Sequence[str]) -> list[Sentence]:
    return [split_at_spaces(text) for text in texts]
