"""Token features that go beside every embedder: shape, punctuation, patterns, featurizers."""

from functools import lru_cache
from itertools import groupby

from rasa_slu_plugins.data.sentence import Sentence
from rasa_slu_plugins.features.patterns import Patterns

# A message's rows are padded to its largest, so one endless word would cost quadratic memory.
_CHARACTERS = 40
_SPARSE_FEATURES = 256


def hints(sentence: Sentence, patterns: Patterns) -> list[list[tuple[str, float]]]:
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
    for name, positions in patterns.matches(sentence):
        for position in positions:
            rows[position].append((f"{'B' if position == positions.start else 'I'}-{name}", 1.0))
    for row, sparse in zip(rows, sentence.sparse or (), strict=False):
        row.extend(sparse[:_SPARSE_FEATURES])
    return rows


@lru_cache(maxsize=4096)
def _shape(word: str) -> str:
    """Runs of letters count once and runs of digits up to five: "Oslo" is Xx, "A320" is Xddd."""
    kinds = (
        "d" if c.isdigit() else "X" if c.isupper() else "x" if c.isalpha() else c for c in word
    )
    runs = (kind * min(len(list(run)), 5 if kind == "d" else 1) for kind, run in groupby(kinds))
    return "shape:" + "".join(runs)[:10]
