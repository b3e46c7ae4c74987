"""A tokenised message."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

# Longer messages are not read. Chat channels allow 1,600 (SMS) to about 4,000 characters.
MAX_CHARACTERS = 5000

Floats = NDArray[np.float32]
Weighted = Sequence[tuple[str, float]]

_CJK = r"\p{Han}\p{Hiragana}\p{Katakana}"
_PIECE = regex.compile(f"[{_CJK}]|[^{_CJK}]+")
_WORD = regex.compile(r"[^\s\p{P}](\S*[^\s\p{P}])?")


class Token(NamedTuple):
    text: str
    start: int
    end: int
    word: str  # The tokenizer's token, of which this may be one character.


@dataclass(frozen=True)
class Sentence:
    """A text, its tokens, and what earlier featurizers say of each token."""

    text: str
    tokens: Sequence[Token]
    sparse: Sequence[Weighted] | None = None
    dense: Floats | None = None

    @classmethod
    def from_words(
        cls,
        text: str,
        spans: Sequence[tuple[int, int]],
        sparse: Sequence[Weighted] | None = None,
        dense: Floats | None = None,
    ) -> "Sentence":
        """Build from a tokenizer's spans, with one row of features for each.

        Chinese and Japanese words are cut into characters, because a segmenter's boundaries
        often miss an entity's.
        """
        tokens, rows = [], []
        for row, (start, end) in enumerate(spans):
            word = text[start:end]
            for piece in [word] if word.isascii() else _PIECE.findall(word):
                if piece.strip():
                    tokens.append(Token(piece, start, start + len(piece), word))
                    rows.append(row)
                start += len(piece)
        return cls(
            text,
            tokens,
            None if sparse is None else [sparse[row] for row in rows],
            None if dense is None else dense[rows],
        )

    def gaps(self) -> list[str]:
        """The punctuation that the tokenizer dropped: before each token, and after the last."""
        ends = [0, *(token.end for token in self.tokens)]
        starts = [*(token.start for token in self.tokens), len(self.text)]
        return [self.text[end:start].strip() for end, start in zip(ends, starts, strict=True)]


def split_at_spaces(text: str) -> Sentence:
    """A sentence without Rasa's tokenizers: words, less the punctuation at their ends."""
    return Sentence.from_words(text, [word.span() for word in _WORD.finditer(text)])


Analyser = Callable[[Sequence[str]], list[Sentence]]
