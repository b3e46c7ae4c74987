"""A set of values, which may hold millions, to find in a message exactly or misspelt."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_slu_plugins.data.text import folded, normal_form

_SEPARATOR = "\t"  # It sorts before any character of a key.
_MIN_LETTERS = 4  # Shorter words are one slip away from too many others.
_LETTERS_PER_TYPO = 5
_MAX_TYPOS = 2
_MAX_CANDIDATES = 3000


class Lookup:
    """One sorted list. An entry is a value's normal form, then its spelling if that differs."""

    joiner = " "

    def __init__(self, entries: Sequence[str]) -> None:
        self.entries = entries

    @classmethod
    def of(cls, values: Iterable[str]) -> "Lookup":
        spellings = {normal_form(value): value.strip() for value in values}
        spellings.pop("", None)
        return cls(sorted(k if k == v else k + _SEPARATOR + v for k, v in spellings.items()))

    def key(self, text: str) -> str:
        return normal_form(text)

    def __contains__(self, key: str) -> bool:
        return self._next_key(key) == key

    def longest_match(self, keys: Sequence[str], first: int) -> int:
        """How many tokens from `first` spell a value, given each token's key."""
        longest, spelt = 0, ""
        for position in range(first, len(keys)):
            spelt = self.joiner.join(filter(None, (spelt, keys[position])))
            following = self._next_key(spelt)
            if not (spelt and following.startswith(spelt)):
                break
            if keys[position] and following == spelt:
                longest = position - first + 1
        return longest

    def near(self, key: str) -> list[tuple[int, str]]:
        """The values that `key` could misspell, each after its number of typos."""
        if len(key) < _MIN_LETTERS or any(map(str.isdigit, key)):
            return []
        typos = min(_MAX_TYPOS, max(1, len(key) // _LETTERS_PER_TYPO))
        start, end, known = 0, len(self.entries), 0
        while end - start > _MAX_CANDIDATES and known < len(key):  # Trust its first letters.
            known += 1
            start = bisect_left(self.entries, key[:known], start, end)
            end = bisect_left(self.entries, key[:known] + "\U0010ffff", start, end)
        entries = self.entries[start:end]
        keys = [entry.partition(_SEPARATOR)[0] for entry in entries]
        found = process.extract(key, keys, scorer=OSA.distance, score_cutoff=typos, limit=None)
        return [(int(n), entries[index].split(_SEPARATOR, 1)[-1]) for _, n, index in found]

    def _next_key(self, key: str) -> str:
        index = bisect_left(self.entries, key)
        return self.entries[index].partition(_SEPARATOR)[0] if index < len(self.entries) else ""


class Format1Lookup(Lookup):
    """Format 1 saved only the letters and digits of each value."""

    joiner = ""

    def key(self, text: str) -> str:
        return "".join(filter(str.isalnum, folded(text)))
