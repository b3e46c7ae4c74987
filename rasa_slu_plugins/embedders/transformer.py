"""A pretrained transformer, with its subwords pooled into the message's tokens."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import Field, PositiveInt, validator

from rasa_slu_plugins.data.sentence import Sentence, split_at_spaces
from rasa_slu_plugins.embedders.checkpoint import ENGLISH, Checkpoint
from rasa_slu_plugins.embedders.ngram import NgramEmbedder
from rasa_slu_plugins.embedders.subwords import (
    ENCODER_FILE,
    followed_by,
    read_tokenizer,
    subword_arrays,
    write_tokenizer,
)
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.session import OnnxRuntime

if TYPE_CHECKING:
    from torch import nn


class TransformerEmbedder(NgramEmbedder):
    """A frozen encoder runs in `arrays`, and one that is fine-tuned in `module`."""

    class Options(NgramEmbedder.Options):
        model: str = Field(ENGLISH, description="A hub name or a folder.")
        revision: str | None = Field(None, description="A commit, tag or branch on the hub.")
        prefix: str = Field("", description="Text that the encoder reads before each message.")
        layers: PositiveInt | None = Field(None, description="Keep only the first layers.")
        tuned_layers: int = Field(0, ge=0, description="How many of the top layers to fine-tune.")
        learning_rate: float = Field(2e-4, gt=0, le=1, description="The encoder's own rate.")
        pairing: int = Field(0, ge=0, description="How many examples to read each message beside.")

        @validator("pairing")
        @classmethod
        def _only_frozen(cls, pairing: int, values: dict[str, Any]) -> int:
            if pairing and values.get("tuned_layers"):
                raise ValueError("it needs a frozen encoder, so `tuned_layers` must be 0")
            return pairing

        def json(self, **settings: Any) -> str:
            # `pretrained` compares these with its folder's, which in format 1 lack both keys.
            unset = {name for name in ("revision", "prefix") if not getattr(self, name)}
            return super().json(exclude=unset, **settings)

    options: Options
    _pretrained: Any = None
    _partners: Sequence[list[int]] = ()

    def fit(self, sentences: Sequence[Sentence]) -> None:
        super().fit(sentences)
        checkpoint = Checkpoint.of(self.options.model, self.options.revision, self.options.layers)
        if self.options.tuned_layers:
            from rasa_slu_plugins.embedders import pretrained

            self._tokenizer, self._pretrained = pretrained.load(checkpoint)
            self._config = self._pretrained.config.to_dict() | {"_name_or_path": ""}
        else:
            from rasa_slu_plugins.embedders.frozen import converted

            with converted(checkpoint) as folder:
                self._read_encoder(folder)
            partners = Random(0).sample(sentences, min(self.options.pairing, len(sentences)))
            self._partners = [self._tokenizer.encode(s.text).ids[1:] for s in partners]

    def arrays(self, sentence: Sentence) -> Arrays:
        arrays = subword_arrays(self._tokenizer, sentence, self.options.prefix)
        if not self.options.tuned_layers:
            pairs = [followed_by(arrays, partner, self._tokenizer) for partner in self._partners]
            encodings = [self._frozen(inputs) for inputs in pairs or [arrays]]
            # In half precision, since training keeps these for every example.
            arrays = {
                name: np.mean([e[name] for e in encodings], axis=0).astype(np.float16)
                for name in encodings[0]
            }
        return super().arrays(sentence) | arrays

    def module(self, width: int) -> "nn.Module":
        from rasa_slu_plugins.embedders.modules import EncodedModule, TunedModule

        ngrams = len(self._vocabulary), width, self.options.dropout
        if not self.options.tuned_layers:
            probe = self.arrays(split_at_spaces("a"))
            return EncodedModule(*ngrams, probe["tokens"].shape[1], len(probe["sentence"]))

        from rasa_slu_plugins.embedders import pretrained

        encoder = self._pretrained or pretrained.untrained(self._config)
        pretrained.tune_top(encoder, self.options.tuned_layers)
        encoder.learning_rate = self.options.learning_rate
        return TunedModule(*ngrams, pretrained.Pooled(encoder))

    def is_heavy(self) -> bool:
        return self.options.tuned_layers > 0

    def words(self) -> Sequence[str]:
        ids = sorted(self._tokenizer.get_vocab().values())
        decoded = (word.strip() for word in self._tokenizer.decode_batch([[i] for i in ids]))
        return [word for word in decoded if word.isalpha()]

    def sources(self) -> Sequence[Path]:
        return sorted(path for path in Path(self.options.model).glob("*") if path.is_file())

    def save(self, folder: Path) -> None:
        super().save(folder)
        write_tokenizer(self._tokenizer, folder)
        if self.options.tuned_layers:
            (folder / "config.json").write_text(json.dumps(self._config), encoding="utf-8")
        else:
            (folder / ENCODER_FILE).write_bytes(self._graph)
        if self.options.pairing:
            (folder / "partners.json").write_text(json.dumps(self._partners), encoding="utf-8")

    def load(self, folder: Path) -> None:
        super().load(folder)
        self._read_encoder(folder)
        if self.options.pairing:
            self._partners = json.loads((folder / "partners.json").read_bytes())

    def _read_encoder(self, folder: Path) -> None:
        self._tokenizer = read_tokenizer(folder)
        if self.options.tuned_layers:
            self._config = json.loads((folder / "config.json").read_bytes())
        else:
            self._graph = (folder / ENCODER_FILE).read_bytes()
            self._frozen = OnnxRuntime(self._graph)
