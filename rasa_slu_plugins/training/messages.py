"""Texts as the network's inputs, for training, which reads many of them more than once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rasa_slu_plugins.data.sentence import Analyser, Floats, Sentence
from rasa_slu_plugins.features.featurizer import SENTENCE_VECTOR, Featurizer
from rasa_slu_plugins.inference.example_head import unit
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.synthesis.similarity import by_characters


class Message(NamedTuple):
    sentence: Sentence
    arrays: Arrays


class MessageCache:
    def __init__(self, featurizer: Featurizer, analyse: Analyser) -> None:
        self.featurizer, self._analyse = featurizer, analyse
        self._kept: dict[str, Message] = {}

    def read(self, texts: Sequence[str], keep: bool = False) -> dict[str, Message]:
        """By text, less those that have no tokens."""
        new = [text for text in dict.fromkeys(texts) if text not in self._kept]
        featurizer = self.featurizer
        analysed = map(featurizer.tokenization, self._analyse(new) if new else ())
        sentences = {text: each for text, each in zip(new, analysed, strict=True) if each.tokens}
        # The bot's own messages are read exactly as a server will, whatever stands beside them.
        own = [*sentences.values()]
        arrays = featurizer.messages(own, exact=keep)
        read = dict(zip(sentences, map(Message, own, arrays), strict=True))
        if keep:
            self._kept |= read
        return read | {text: self._kept[text] for text in texts if text in self._kept}

    def vectors(self, texts: Sequence[str]) -> Floats:
        """An `Encoder`. A text without tokens is like no other."""
        if not self.featurizer.has_sentence_vectors():
            return by_characters(texts)
        read = self.read([*texts, "a"], keep=True)
        nothing = np.zeros_like(read["a"].arrays[SENTENCE_VECTOR])
        return unit(
            np.array([read[t].arrays[SENTENCE_VECTOR] if t in read else nothing for t in texts])
        )
