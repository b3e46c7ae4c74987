"""A pretrained encoder's tokenizer, and its inputs for one sentence."""

import json
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import tokenizers
from packaging.version import Version

from rasa_slu_plugins.data.sentence import Sentence
from rasa_slu_plugins.embedders import unigram
from rasa_slu_plugins.runtime.arrays import Arrays

MAX_SUBWORDS = 512
TOKENIZER_FILE = "tokenizer.json"

Tokenizer: TypeAlias = tokenizers.Tokenizer | unigram.UnigramTokenizer


def write_tokenizer(tokenizer: Tokenizer, folder: Path) -> None:
    (folder / TOKENIZER_FILE).write_text(tokenizer.to_str(), encoding="utf-8")


def read_tokenizer(folder: Path) -> Tokenizer:
    # rasa[transformers] holds tokenizers at 0.15, and the model may be from a newer one.
    is_old = Version(tokenizers.__version__) < Version("0.20")
    content = (folder / TOKENIZER_FILE).read_bytes()
    settings = json.loads(content, object_hook=_old_format if is_old else None)
    if unigram.fits(settings):
        return unigram.UnigramTokenizer(settings)
    return tokenizers.Tokenizer.from_str(json.dumps(settings))


def _old_format(part: dict[str, Any]) -> dict[str, Any]:
    """A part of tokenizer.json, as versions before 0.19 wrote it."""
    if part.get("type") == "Metaspace" and part.get("split"):
        part["add_prefix_space"] = part["prepend_scheme"] != "never"
    if part.get("type") == "BPE":
        part["merges"] = [m if isinstance(m, str) else " ".join(m) for m in part["merges"]]
    return part


def subword_arrays(tokenizer: Tokenizer, sentence: Sentence, prefix: str = "") -> Arrays:
    """`pooling` is [tokens, subwords]: each token's share of each subword."""
    # The whole text is encoded, so the punctuation that Rasa's tokens lack is read too.
    encoding = tokenizer.encode((prefix + sentence.text).encode(errors="replace").decode())
    subwords = np.array(encoding.offsets).reshape(1, -1, 2) - len(prefix)
    tokens = np.array([(token.start, token.end) for token in sentence.tokens])[:, None]
    overlap = (subwords[..., 0] < tokens[..., 1]) & (tokens[..., 0] < subwords[..., 1])
    pooling = overlap / np.maximum(overlap.sum(axis=1, keepdims=True), 1)
    return {
        "subwords": np.array(encoding.ids, np.int64),
        "subword_mask": np.ones(len(encoding), np.float32),
        "pooling": pooling.astype(np.float32),
    }


def followed_by(arrays: Arrays, partner: list[int], tokenizer: Tokenizer) -> Arrays:
    """A frozen encoder's inputs for a pair. It attends to the partner, but does not pool it."""
    partner = partner[: tokenizer.truncation["max_length"] - len(arrays["subwords"])]
    return {
        "subwords": np.array([*arrays["subwords"], *partner], np.int64),
        "subword_mask": np.pad(arrays["subword_mask"], (0, len(partner))),
        "pooling": np.pad(arrays["pooling"], ((0, 0), (0, len(partner)))),
    }
