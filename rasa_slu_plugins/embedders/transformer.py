"""A pretrained transformer, with its subwords pooled into the message's tokens."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import numpy as np
import tokenizers
from pydantic import Field, PositiveInt, validator

from rasa_slu_plugins.data.sentence import Sentence, split_at_spaces
from rasa_slu_plugins.embedders.checkpoint import ENGLISH, Checkpoint
from rasa_slu_plugins.embedders.frozen import TABLE_FILE, FrozenEncoder
from rasa_slu_plugins.embedders.ngram import NgramEmbedder
from rasa_slu_plugins.embedders.subwords import (
    TOKENIZER_FILE,
    Tokenizer,
    followed_by,
    read_tokenizer,
    subword_arrays,
    write_tokenizer,
)
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.threads import encoder_threads

if TYPE_CHECKING:
    from torch import nn

# Users often repeat short messages, such as "yes". These take about 20 MB with most encoders.
_CACHED_MESSAGES, _CACHED_TOKENS, _CACHED_CHARACTERS = 512, 8, 100


class TransformerEmbedder(NgramEmbedder):
    """A frozen encoder runs in `arrays`, and one that is fine-tuned in `module`."""

    class Options(NgramEmbedder.Options):
        model: str = Field(ENGLISH, description="A hub name or a folder.")
        revision: str | None = Field(None, description="A commit, tag or branch on the hub.")
        prefix: str = Field("", description="Text that the encoder reads before each message.")
        layers: PositiveInt | None = Field(None, description="Keep only the first layers.")
        trim_vocabulary: bool = Field(True, description="Drop words of scripts that the bot lacks.")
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
            # `pretrained` compares these with its folder's, which in format 1 lack these keys.
            newer = (self.__fields__[name] for name in ("revision", "prefix", "trim_vocabulary"))
            unset = {key.name for key in newer if getattr(self, key.name) == key.default}
            return super().json(exclude=unset, **settings)

    options: Options
    _tokenizer: Tokenizer
    _pretrained: Any = None
    _partners: Sequence[list[int]] = ()
    _batch: dict[Sentence, Arrays] | None = None

    def fit(self, sentences: Sequence[Sentence]) -> None:
        super().fit(sentences)
        checkpoint = Checkpoint.of(self.options.model, self.options.revision, self.options.layers)
        if self.options.tuned_layers:
            self._fit_tuned(checkpoint, sentences)
        else:
            self._fit_frozen(checkpoint, sentences)

    def arrays(self, sentence: Sentence) -> Arrays:
        if self.options.tuned_layers:
            arrays = subword_arrays(self._tokenizer, sentence, self.options.prefix)
        elif self._batch and (encoding := self._batch.get(_bare(sentence))):
            arrays = encoding
        elif len(sentence.tokens) <= _CACHED_TOKENS and len(sentence.text) <= _CACHED_CHARACTERS:
            cached = self._cached_encoding(_bare(sentence))
            arrays = {name: array.copy() for name, array in cached.items()}
        else:
            arrays = self._encoding(sentence)
        return super().arrays(sentence) | arrays

    @contextmanager
    def batched(self, sentences: Sequence[Sentence], exact: bool) -> Iterator[None]:
        if not (self.options.tuned_layers or self._partners):
            inputs = [subword_arrays(self._tokenizer, s, self.options.prefix) for s in sentences]
            encodings = map(_halved, self._frozen.encode_all(inputs, exact))
            self._batch = dict(zip(map(_bare, sentences), encodings, strict=True))
        try:
            yield
        finally:
            self._batch = None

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
        ids, decoder = self._tokenizer.get_vocab(), self._tokenizer.decoder
        subwords = sorted(ids, key=ids.__getitem__)
        decoded = (decoder.decode([each]).strip() if decoder else each for each in subwords)
        return [word for word in decoded if word.isalpha()]

    def knows(self, word: str) -> bool:
        readable = word.encode(errors="replace").decode()
        return len(self._tokenizer.encode(readable, add_special_tokens=False)) == 1

    def sources(self) -> Sequence[Path]:
        return sorted(path for path in Path(self.options.model).glob("*") if path.is_file())

    def save(self, folder: Path) -> None:
        super().save(folder)
        write_tokenizer(self._tokenizer, folder)
        if self.options.tuned_layers:
            (folder / "config.json").write_text(json.dumps(self._config), encoding="utf-8")
        else:
            self._frozen.save(folder)
        if self.options.pairing:
            (folder / "partners.json").write_text(json.dumps(self._partners), encoding="utf-8")

    def load(self, folder: Path) -> None:
        super().load(folder)
        self._read_encoder(folder, encoder_threads())
        if self.options.pairing:
            self._partners = json.loads((folder / "partners.json").read_bytes())

    def _fit_tuned(self, checkpoint: Checkpoint, sentences: Sequence[Sentence]) -> None:
        from rasa_slu_plugins.embedders import pretrained

        whole, self._pretrained = pretrained.load(checkpoint)
        tokenizer, rows = self._trimmed(whole.to_str(), sentences)
        pretrained.keep_rows(self._pretrained, rows)
        self._tokenizer = tokenizers.Tokenizer.from_str(tokenizer)
        self._config = self._pretrained.config.to_dict() | {"_name_or_path": ""}

    def _fit_frozen(self, checkpoint: Checkpoint, sentences: Sequence[Sentence]) -> None:
        from rasa_slu_plugins.embedders.cache import converted

        with converted(checkpoint) as folder:
            tokenizer, rows = self._trimmed((folder / TOKENIZER_FILE).read_text("utf-8"), sentences)
            (folder / TOKENIZER_FILE).write_text(tokenizer, "utf-8")
            np.save(folder / TABLE_FILE, np.load(folder / TABLE_FILE)[rows])
            self._read_encoder(folder, threads=1)  # Training spreads whole batches over the cores.
        partners = Random(0).sample(sentences, min(self.options.pairing, len(sentences)))
        self._partners = [self._tokenizer.encode(s.text).ids[1:] for s in partners]

    def _trimmed(
        self, tokenizer: str, sentences: Sequence[Sentence]
    ) -> tuple[str, list[int] | slice]:
        from rasa_slu_plugins.embedders.trimming import trim

        if not self.options.trim_vocabulary:
            return tokenizer, slice(None)
        return trim(tokenizer, [self.options.prefix, *(sentence.text for sentence in sentences)])

    def _read_encoder(self, folder: Path, threads: int) -> None:
        self._tokenizer = read_tokenizer(folder)
        if self.options.tuned_layers:
            self._config = json.loads((folder / "config.json").read_bytes())
        else:
            self._frozen = FrozenEncoder(folder, threads)
            self._cached_encoding = lru_cache(_CACHED_MESSAGES)(self._encoding)

    def _encoding(self, sentence: Sentence) -> Arrays:
        arrays = subword_arrays(self._tokenizer, sentence, self.options.prefix)
        pairs = [self._frozen(followed_by(arrays, p, self._tokenizer)) for p in self._partners]
        if pairs:
            encoding = {name: np.mean([pair[name] for pair in pairs], axis=0) for name in pairs[0]}
        else:
            encoding = self._frozen(arrays)
        return _halved(encoding)


def _halved(encoding: Arrays) -> Arrays:
    """The graphs of format 1 give single precision."""
    return {name: array.astype(np.float16, copy=False) for name, array in encoding.items()}


def _bare(sentence: Sentence) -> Sentence:
    """All that the encoder reads of it, as a key."""
    return Sentence(sentence.text, tuple(sentence.tokens))
