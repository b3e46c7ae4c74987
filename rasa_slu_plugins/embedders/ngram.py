"""Words and character n-grams, learned from the bot's data alone."""

import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import Field

from rasa_slu_plugins.data.sentence import Sentence, Weighted
from rasa_slu_plugins.data.text import folded
from rasa_slu_plugins.embedders.base import Embedder
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.vocabulary import Vocabulary, bag_arrays, evenly
from rasa_slu_plugins.validation import StrictModel

if TYPE_CHECKING:
    from torch import nn

__all__ = ["NgramEmbedder"]

_CHARACTERS_AT_EACH_END = 12


class NgramEmbedder(Embedder):
    class Options(StrictModel):
        lengths: list[int] = Field([2, 3, 4], ge=1, description="Lengths of character n-grams.")
        dropout: float = Field(0.25, ge=0, lt=1, description="Share of features dropped.")

    options: Options

    def fit(self, sentences: Sequence[Sentence]) -> None:
        words = dict.fromkeys(folded(token.text) for s in sentences for token in s.tokens)
        self._use(Vocabulary.fit(map(self._features, words)))

    def arrays(self, sentence: Sentence) -> Arrays:
        return bag_arrays("ngram", [self._bag(folded(token.text)) for token in sentence.tokens])

    def module(self, width: int) -> "nn.Module":
        from rasa_slu_plugins.embedders.modules import NgramModule

        return NgramModule(len(self._vocabulary), width, self.options.dropout)

    def save(self, folder: Path) -> None:
        (folder / "ngrams.json").write_text(json.dumps(self._vocabulary.features), "utf-8")

    def load(self, folder: Path) -> None:
        self._use(Vocabulary(json.loads((folder / "ngrams.json").read_bytes())))

    def _use(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._bag = lru_cache(maxsize=8192)(lambda word: vocabulary.bag(self._features(word)))

    def _features(self, word: str) -> Weighted:
        if len(word) > 2 * _CHARACTERS_AT_EACH_END:
            word = word[:_CHARACTERS_AT_EACH_END] + word[-_CHARACTERS_AT_EACH_END:]
        marked = f"<{word}>"
        ngrams = [
            marked[i : i + n] for n in self.options.lengths for i in range(len(marked) - n + 1)
        ]
        return [(f"word {word}", 1.0), *evenly(ngrams)]
