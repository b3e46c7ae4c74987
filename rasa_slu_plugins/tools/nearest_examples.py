"""The training examples that a message is most like, to show a builder what to edit."""

import logging
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from rasa_slu_plugins.components.classifier import RPFSLUClassifier
from rasa_slu_plugins.components.conversation_files import conversation_files
from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.errors import DataError
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.similarity import Encoder
from rasa_slu_plugins.tools.encoders import encoder_in
from rasa_slu_plugins.tools.files import is_private
from rasa_slu_plugins.tools.replay import Replayer
from rasa_slu_plugins.tools.training_examples import Example, conversation_examples, nlu_examples

logger = logging.getLogger(__name__)

SHOWN = 3


class ExampleSearch:
    """Nothing is read or encoded before the first search."""

    def __init__(self, replayer: Replayer, data: Path) -> None:
        self._archive, self._data = replayer.archive, data
        nodes = replayer.processor.model_metadata.train_schema.nodes.values()
        named = (
            n.config.get("conversations") for n in nodes if issubclass(n.uses, RPFSLUClassifier)
        )
        # A model is often tested where its data is not.
        self._conversations = [
            path
            for each in named
            for path in Options(conversations=each).conversations
            if path.exists()
        ]

    def nearest(self, text: str) -> list[dict[str, Any]]:
        if not self._examples:
            return []
        similarity = self._vectors @ self._encode([text])[0]
        return [
            self._examples[i].shown() | {"similarity": round(float(similarity[i]), 2)}
            for i in np.argsort(-similarity, kind="stable")[:SHOWN]
        ]

    def is_private(self) -> bool:
        """Whether the examples include conversations that only their owner can read."""
        return any(map(is_private, conversation_files(self._conversations)))

    @cached_property
    def _examples(self) -> Sequence[Example]:
        try:
            written = nlu_examples(self._data) if self._data.exists() else ()
            found = [*written, *conversation_examples(self._conversations)]
        except DataError as error:
            logger.warning("The nearest training examples are not shown. %s", error)
            return []
        # A message that is repeated would otherwise take all the places.
        return [*{example[:2]: example for example in reversed(found)}.values()][::-1]

    @cached_property
    def _encode(self) -> Encoder:
        return encoder_in(self._archive)

    @cached_property
    def _vectors(self) -> Floats:
        return self._encode([example.turn.text for example in self._examples])
