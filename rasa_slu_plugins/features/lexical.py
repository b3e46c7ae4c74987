"""Token features that go beside every embedder: shape, punctuation, patterns, featurizers."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from rasa_slu_plugins.data.sentence import Sentence, Weighted
from rasa_slu_plugins.features.patterns import Match
from rasa_slu_plugins.runtime.arrays import Arrays, pad

# A message's rows are padded to its largest, so one endless word would cost quadratic memory.
_CHARACTERS = 40
_SPARSE_FEATURES = 256


def lexical_features(sentence: Sentence, matches: Sequence[Match]) -> list[list[tuple[str, float]]]:
    gaps = sentence.gaps()
    rows = []
    for position, token in enumerate(sentence.tokens):
        features = [_shape(token.text[:_CHARACTERS])]
        if gaps[position]:
            features.append(f"before:{gaps[position][-1]}")
        if gaps[position + 1]:
            features.append(f"after:{gaps[position + 1][0]}")
        if token.word != token.text:
            edges = token.word.startswith(token.text), token.word.endswith(token.text)
            features += [f"word:{token.word[:_CHARACTERS]}", f"edges:{edges}"]
        rows.append([(feature, 1.0) for feature in features])
    for name, positions in matches:
        for position in positions:
            rows[position].append((f"{'B' if position == positions.start else 'I'}-{name}", 1.0))
    for row, sparse in zip(rows, sentence.sparse or (), strict=False):
        row.extend(sparse[:_SPARSE_FEATURES])
    return rows


def lexical_arrays(sentence: Sentence, rows: Sequence[Weighted], matches: Sequence[str]) -> Arrays:
    """The fields of `LexicalFeatures`, for a backbone that asks for them."""
    encoded = (token.text.encode(errors="replace")[:_CHARACTERS] for token in sentence.tokens)
    found = [[name in row for name in matches] for row in map(dict, rows)]
    return {
        "characters": pad([np.array(list(word), np.int64) + 1 for word in encoded]),
        "matches": np.array(found, np.float32),
    }


@lru_cache(maxsize=4096)
def _shape(word: str) -> str:
    """Runs of letters count once and runs of digits up to five: "Oslo" is Xx, "A320" is Xddd."""
    kinds = (
        "d" if c.isdigit() else "X" if c.isupper() else "x" if c.isalpha() else c for c in word
    )
    runs = (kind * min(len(list(run)), 5 if kind == "d" else 1) for kind, run in groupby(kinds))
    return "shape:" + "".join(runs)[:10]
