"""A multilingual tokenizer in half the memory.

The tokenizers library keeps a Unigram vocabulary in a trie of some 800 bytes a subword. Here the
vocabulary is a dict, and the library gets only those subwords that occur in the word at hand.
"""

import json
from array import array
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from tokenizers import Encoding, PreTokenizedString, Token, Tokenizer
from tokenizers.models import Unigram

_CACHED_WORDS = 4096


def fits(settings: dict[str, Any]) -> bool:
    """Whether a `UnigramTokenizer` can stand in for the tokenizer with this tokenizer.json."""
    model = settings["model"]
    if model["type"] != "Unigram" or model["unk_id"] is None or model.get("byte_fallback"):
        return False
    return all(token["special"] for token in settings["added_tokens"])


class UnigramTokenizer:
    """The parts of `Tokenizer` that an embedder uses."""

    def __init__(self, settings: dict[str, Any]) -> None:
        vocabulary = settings["model"]["vocab"]
        self._subwords = [subword for subword, _ in vocabulary]
        self._scores = array("d", (score for _, score in vocabulary))
        self._ids = {subword: index for index, subword in enumerate(self._subwords)}
        self._longest = max(map(len, self._subwords))
        self._unknown = settings["model"]["unk_id"]
        self._rarest = self._scores.index(min(self._scores))
        self._settings = settings | {"model": settings["model"] | {"vocab": [], "unk_id": None}}
        self._steps = Tokenizer.from_str(json.dumps(self._settings))
        self.decoder, self.truncation = self._steps.decoder, self._steps.truncation
        self._cached = lru_cache(_CACHED_WORDS)(self._split)

    def encode(self, text: str, add_special_tokens: bool = True) -> Encoding:
        words, steps = PreTokenizedString(text), self._steps
        if steps.normalizer:
            words.normalize(steps.normalizer.normalize)
        if steps.pre_tokenizer:
            steps.pre_tokenizer.pre_tokenize(words)
        words.tokenize(lambda w: self._cached(w) if len(w) <= self._longest else self._split(w))
        return steps.post_process(words.to_encoding(), add_special_tokens=add_special_tokens)

    def get_vocab(self) -> dict[str, int]:
        return self._ids

    def to_str(self) -> str:
        whole = {"vocab": self._vocabulary(range(len(self._subwords))), "unk_id": self._unknown}
        settings = self._settings | {"model": self._settings["model"] | whole}
        return json.dumps(settings, ensure_ascii=False)

    def _split(self, word: str) -> list[Token]:
        parts = (
            word[start:end]
            for start in range(len(word))
            for end in range(start + 1, min(len(word), start + self._longest) + 1)
        )
        found = (self._ids[part] for part in self._ids.keys() & parts)
        # An unknown character scores below the rarest subword, so that one is always present.
        ids = [*{self._unknown, self._rarest, *found}]
        model = Unigram(self._vocabulary(ids), ids.index(self._unknown), False)
        return [Token(ids[each.id], each.value, each.offsets) for each in model.tokenize(word)]

    def _vocabulary(self, ids: Iterable[int]) -> list[tuple[str, float]]:
        return [(self._subwords[index], self._scores[index]) for index in ids]
