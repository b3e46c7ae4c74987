"""Lookup tables and regexes as token features."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence

from rasa_slu_plugins.data.sentence import Sentence, letters_and_digits
from rasa_slu_plugins.errors import DataError

Match = tuple[str, range]


class Patterns:
    def __init__(
        self, lookups: Mapping[str, Sequence[str]], regexes: Mapping[str, Sequence[str]]
    ) -> None:
        self.lookups = {
            name: sorted({letters_and_digits(value) for value in values} - {""})
            for name, values in lookups.items()
        }
        self.regexes = dict(regexes)
        self._compiled = [
            (name, _compile(name, pattern))
            for name, patterns in regexes.items()
            for pattern in patterns
        ]

    def features(self) -> list[str]:
        names = [*(f"lookup:{n}" for n in self.lookups), *(f"regex:{n}" for n in self.regexes)]
        return [f"{prefix}-{name}" for name in names for prefix in "BI"]

    def matches(self, sentence: Sentence) -> Iterator[Match]:
        """Each match's name and tokens."""
        if self.lookups:
            yield from self._lookup_matches([letters_and_digits(t.text) for t in sentence.tokens])
        for name, pattern in self._compiled:
            for match in pattern.finditer(sentence.text):
                if match.group():
                    first = bisect_right(sentence.tokens, match.start(), key=lambda t: t.end)
                    last = bisect_left(sentence.tokens, match.end(), key=lambda t: t.start)
                    yield f"regex:{name}", range(first, last)

    def _lookup_matches(self, words: list[str]) -> Iterator[Match]:
        for name, values in self.lookups.items():
            first = 0
            while first < len(words):
                length = _longest_value(values, words, first)
                if length:
                    yield f"lookup:{name}", range(first, first + length)
                first += length or 1


def _longest_value(values: list[str], words: list[str], first: int) -> int:
    """How many words from `first` spell one of the sorted values."""
    longest, spelt = 0, ""
    for position in range(first, len(words)):
        spelt += words[position]
        index = bisect_left(values, spelt)
        if not spelt or index == len(values) or not values[index].startswith(spelt):
            break
        if words[position] and values[index] == spelt:
            longest = position - first + 1
    return longest


def _compile(name: str, pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern)
    except re.error as error:
        raise DataError(f"The regex '{name}' is not valid: {error} in {pattern!r}.") from None
