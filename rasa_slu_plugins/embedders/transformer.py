"""A pretrained transformer, with its subwords pooled into the message's tokens."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import Field, PositiveInt
from tokenizers import Tokenizer

from rasa_slu_plugins.data.sentence import Sentence
from rasa_slu_plugins.embedders.ngram import NgramEmbedder
from rasa_slu_plugins.features.arrays import Arrays

if TYPE_CHECKING:
    from torch import nn

MAX_SUBWORDS = 512


class TransformerEmbedder(NgramEmbedder):
    class Options(NgramEmbedder.Options):
        model: str = Field(
            "sentence-transformers/paraphrase-MiniLM-L3-v2", description="A hub name or a folder."
        )
        layers: PositiveInt | None = Field(None, description="Keep only the first layers.")
        tuned_layers: int = Field(0, ge=0, description="How many of the top layers to fine-tune.")
        learning_rate: float = Field(2e-4, gt=0, le=1, description="The encoder's own rate.")

    options: Options
    _pretrained: Any = None

    def fit(self, sentences: Sequence[Sentence]) -> None:
        from rasa_slu_plugins.embedders import pretrained

        super().fit(sentences)
        self._tokenizer, self._pretrained = pretrained.load(self.options.model, self.options.layers)
        self._config = self._pretrained.config.to_dict() | {"_name_or_path": ""}
        # RoBERTa's family spends two positions on its padding offset.
        positions = self._config.get("max_position_embeddings", MAX_SUBWORDS + 2) - 2
        self._tokenizer.enable_truncation(min(MAX_SUBWORDS, positions))
        self._tokenizer.no_padding()

    def arrays(self, sentence: Sentence) -> Arrays:
        # The whole text is encoded, so the punctuation that Rasa's tokens lack is read too.
        encoding = self._tokenizer.encode(sentence.text.encode(errors="replace").decode())
        subwords = np.array(encoding.offsets).reshape(1, -1, 2)
        tokens = np.array([(token.start, token.end) for token in sentence.tokens])[:, None]
        overlap = (subwords[..., 0] < tokens[..., 1]) & (tokens[..., 0] < subwords[..., 1])
        pooling = overlap / overlap.sum(axis=1, keepdims=True).clip(min=1)
        return super().arrays(sentence) | {
            "subwords": np.array(encoding.ids, np.int64),
            "subword_mask": np.ones(len(encoding), np.float32),
            "pooling": pooling.astype(np.float32),
        }

    def module(self, width: int) -> "nn.Module":
        from rasa_slu_plugins.embedders import pretrained
        from rasa_slu_plugins.embedders.modules import TransformerModule

        encoder = self._pretrained or pretrained.untrained(self._config)
        pretrained.tune_top(encoder, self.options.tuned_layers)
        encoder.learning_rate = self.options.learning_rate
        return TransformerModule(
            len(self._vocabulary), width, self.options.dropout, encoder, encoder.config.hidden_size
        )

    def words(self) -> Sequence[str]:
        ids = sorted(self._tokenizer.get_vocab().values())
        decoded = (word.strip() for word in self._tokenizer.decode_batch([[i] for i in ids]))
        return [word for word in decoded if word.isalpha()]

    def sources(self) -> Sequence[Path]:
        return sorted(path for path in Path(self.options.model).glob("*") if path.is_file())

    def save(self, folder: Path) -> None:
        super().save(folder)
        self._tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
        (folder / "config.json").write_text(json.dumps(self._config), encoding="utf-8")

    def load(self, folder: Path) -> None:
        super().load(folder)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._config = json.loads((folder / "config.json").read_bytes())
