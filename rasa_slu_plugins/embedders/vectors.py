"""Word vectors from a GloVe, word2vec or fastText file."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import Field, PositiveInt
from safetensors.numpy import load_file, save

from rasa_slu_plugins.data.sentence import Sentence
from rasa_slu_plugins.embedders.ngram import NgramEmbedder
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.runtime.arrays import Arrays

if TYPE_CHECKING:
    from torch import nn

_FASTTEXT_MAGIC = (793712314).to_bytes(4, "little")


class VectorEmbedder(NgramEmbedder):
    class Options(NgramEmbedder.Options):
        path: Path = Field(description="A text file, or a binary one whose name has .bin.")
        max_words: PositiveInt = Field(100_000, description="How many of its first words to keep.")

    options: Options

    def fit(self, sentences: Sequence[Sentence]) -> None:
        super().fit(sentences)
        keyed = _read(self.options.path, self.options.max_words)
        words = keyed.index_to_key[: self.options.max_words]
        vectors = keyed.vectors[: len(words)]
        # Files differ in scale; the first row stands for unknown words.
        table = np.vstack([np.zeros_like(vectors[:1]), vectors / vectors.std()])
        self._use_table(words, table.astype(np.float16))

    def arrays(self, sentence: Sentence) -> Arrays:
        rows = [
            self._rows.get(t.word) or self._rows.get(t.word.lower(), 0) for t in sentence.tokens
        ]
        return super().arrays(sentence) | {"vectors": self._table[rows].astype(np.float32)}

    def module(self, width: int) -> "nn.Module":
        from rasa_slu_plugins.embedders.modules import VectorModule

        return VectorModule(
            len(self._vocabulary), width, self.options.dropout, self._table.shape[1]
        )

    def words(self) -> Sequence[str]:
        return [word for word in self._words if word and word.isalpha()]

    def sources(self) -> Sequence[Path]:
        return [self.options.path]

    def save(self, folder: Path) -> None:
        super().save(folder)
        (folder / "words.json").write_text(json.dumps(self._words), encoding="utf-8")
        (folder / "vectors.safetensors").write_bytes(save({"table": self._table}))

    def load(self, folder: Path) -> None:
        super().load(folder)
        words = json.loads((folder / "words.json").read_bytes())
        self._use_table(words, load_file(folder / "vectors.safetensors")["table"])

    def _use_table(self, words: list[str], table: Any) -> None:
        self._words, self._table = words, table
        self._rows = {word: row for row, word in enumerate(words, 1)}


def _read(path: Path, max_words: int) -> Any:
    from gensim.models import KeyedVectors, fasttext
    from gensim.utils import open as open_maybe_compressed

    try:
        with open_maybe_compressed(str(path), "rb") as file:
            first_line = file.readline(10_000)
        if first_line.startswith(_FASTTEXT_MAGIC):
            return fasttext.load_facebook_vectors(str(path))
        return KeyedVectors.load_word2vec_format(
            str(path),
            binary=".bin" in path.suffixes,
            encoding="utf-8-sig",
            no_header=len(first_line.split()) != 2,  # GloVe has no line of counts.
            limit=max_words,
        )
    except (OSError, ValueError, EOFError, TypeError) as error:
        raise ConfigError(
            f"embedder_options of 'vectors', path: {path} is not a readable GloVe, word2vec or "
            f"fastText file ({error})."
        ) from error
