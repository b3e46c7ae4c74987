"""Finer tokens than Rasa's, so that an entity can begin and end wherever the examples' do."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import regex

from rasa_slu_plugins.data.sentence import Sentence, Token
from rasa_slu_plugins.data.text import UNSPACED
from rasa_slu_plugins.data.turns import UserTurn

_LETTER = r"[\p{L}\p{M}]"
_BETWEEN_UNSPACED = rf"(?<=[{UNSPACED}])(?!\p{{M}})|(?=[{UNSPACED}])(?!\p{{M}})"
# At a value's edge these are the sentence's, whatever the annotation says.
_SENTENCE_PUNCTUATION = regex.compile(r"[\p{Terminal_Punctuation}\p{Quotation_Mark}\s]")


@dataclass(frozen=True)
class Tokenization:
    """Two patterns, which a model saves. With neither, the tokenizer's tokens stay as they are."""

    kept: str = ""  # Characters that become tokens although the tokenizer dropped them.
    cuts: str = ""  # The places at which a token is cut in two.

    @classmethod
    def fit(
        cls,
        turns: Iterable[tuple[UserTurn, Sentence]],
        is_private: Callable[[str], bool] = lambda _: False,
    ) -> "Tokenization":
        """No word for which `is_private` holds is written into a pattern."""
        edges, cuts = set(), {_BETWEEN_UNSPACED}
        stems: dict[tuple[str, str], set[str]] = defaultdict(set)  # By prefix and suffix.
        for turn, sentence in turns:
            for entity in turn.entities:
                value = turn.value(entity).strip()
                start = turn.text.index(value, entity.start)
                edges |= {c for c in value[:1] + value[-1:] if _is_kept(c, value)}
                for position in (start, start + len(value)):
                    if not any(t.start < position < t.end for t in sentence.tokens):
                        continue
                    left, right = map(_character_class, turn.text[position - 1 : position + 1])
                    if left != right:
                        cuts.add(f"(?<={left})(?={right})")
                    elif position == start:
                        stems[_run(rf"(?r){left}+\Z", turn.text[:position]), ""].add(value)
                    else:
                        stems["", _run(rf"\A{right}+", turn.text[position:])].add(value)
        for (prefix, suffix), values in stems.items():
            if len(values) > 1 or not is_private(prefix + min(values) + suffix):
                cuts.add(_affix_cut(prefix, suffix, sorted(values)))
        kept = rf"(?=[\p{{S}}{regex.escape(''.join(sorted(edges)))}])\X"
        return cls(kept, "|".join(sorted(cuts)))

    def __call__(self, sentence: Sentence) -> Sentence:
        if not (self.kept or self.cuts):
            return sentence
        pieces = list(self._pieces(sentence))
        if len(pieces) == len(sentence.tokens):
            return sentence
        # A kept symbol has the row -1, in which earlier featurizers say nothing.
        tokens, rows = zip(*pieces, strict=True)
        sparse = None if sentence.sparse is None else [*sentence.sparse, []]
        dense = None if sentence.dense is None else np.pad(sentence.dense, ((0, 1), (0, 0)))
        return Sentence(
            sentence.text,
            list(tokens),
            sparse and [sparse[row] for row in rows],
            None if dense is None else dense[list(rows)],
        )

    def _pieces(self, sentence: Sentence) -> Iterator[tuple[Token, int]]:
        text, (kept, cuts) = sentence.text, self._compiled
        cut_at = {match.start() for match in cuts.finditer(text)}
        position = 0
        for row, token in enumerate([*sentence.tokens, Token("", len(text), len(text), "")]):
            if token.start > position + 1 or text[position : token.start].strip():
                for symbol in kept.finditer(text, position, token.start):
                    yield Token(symbol[0], symbol.start(), symbol.end(), symbol[0]), -1
            inside = sorted(cut_at.intersection(range(token.start + 1, token.end)))
            for start, end in pairwise([token.start, *inside, token.end]) if token.text else ():
                yield Token(text[start:end], start, end, token.word), row
            position = token.end

    @cached_property
    def _compiled(self) -> tuple[regex.Pattern[str], regex.Pattern[str]]:
        return regex.compile(self.kept), regex.compile(self.cuts)


def _is_kept(edge: str, value: str) -> bool:
    is_punctuation = unicodedata.category(edge).startswith("P")
    return is_punctuation and (edge == value or not _SENTENCE_PUNCTUATION.match(edge))


def _character_class(character: str) -> str:
    category = unicodedata.category(character)
    classes = {"L": _LETTER, "M": _LETTER, "N": r"\p{N}", "S": rf"\p{{{category}}}"}
    return classes.get(category[0], regex.escape(character))


def _run(pattern: str, text: str) -> str:
    match = regex.search(pattern, text)
    return match[0].lower() if match else ""


def _affix_cut(prefix: str, suffix: str, values: Sequence[str]) -> str:
    """An affix of one value may be a slip of the annotation, so it is cut from no other word."""
    stem = r"\w\w" if len({v.lower() for v in values}) > 1 else regex.escape(values[0])
    if prefix:
        return rf"(?i:(?<=\b{regex.escape(prefix)})(?={stem}))"
    return rf"(?i:(?<={stem})(?={regex.escape(suffix)}\b))"
