"""A pretrained encoder's inputs for one sentence."""

import numpy as np
from tokenizers import Tokenizer

from rasa_slu_plugins.data.sentence import Sentence
from rasa_slu_plugins.runtime.arrays import Arrays

MAX_SUBWORDS = 512
TOKENIZER_FILE = "tokenizer.json"
ENCODER_FILE = "encoder.onnx"


def subword_arrays(tokenizer: Tokenizer, sentence: Sentence) -> Arrays:
    """`pooling` is [tokens, subwords]: each token's share of each subword."""
    # The whole text is encoded, so the punctuation that Rasa's tokens lack is read too.
    encoding = tokenizer.encode(sentence.text.encode(errors="replace").decode())
    subwords = np.array(encoding.offsets).reshape(1, -1, 2)
    tokens = np.array([(token.start, token.end) for token in sentence.tokens])[:, None]
    overlap = (subwords[..., 0] < tokens[..., 1]) & (tokens[..., 0] < subwords[..., 1])
    pooling = overlap / overlap.sum(axis=1, keepdims=True).clip(min=1)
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
