"""Where lookups, regexes and the recognisers of dates, numbers and the like match a message."""

import logging
import time
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

import regex

from rasa_slu_plugins.data.sentence import Sentence
from rasa_slu_plugins.errors import DataError
from rasa_slu_plugins.features.lookup import Lookup

logger = logging.getLogger(__name__)

# A regex can backtrack for minutes, and Rasa answers nobody meanwhile.
SECONDS_PER_REGEX = 0.03
SECONDS_PER_MESSAGE = 0.1


# Matching is never `concurrent`: in training, getting the lock back takes longer than a match.


class Match(NamedTuple):
    name: str  # "lookup:" or "regex:" and a name in the bot's data, or "kind:" and a kind of value.
    tokens: range


class Patterns:
    def __init__(
        self,
        lookups: Mapping[str, Lookup],
        regexes: Mapping[str, Sequence[str]],
        kinds: Mapping[str, str] = MappingProxyType({}),
    ) -> None:
        self.lookups, self.regexes, self.kinds = dict(lookups), dict(regexes), dict(kinds)
        self._recognisers = [(kind, regex.compile(pattern)) for kind, pattern in kinds.items()]
        self._compiled = [
            (name, compile_regex(name, pattern))
            for name, patterns in regexes.items()
            for pattern in patterns
        ]
        self._slow: set[str] = set()
        if lookups:
            self._key = lru_cache(maxsize=8192)(next(iter(lookups.values())).key)

    def features(self) -> list[str]:
        names = [*(f"lookup:{n}" for n in self.lookups), *(f"regex:{n}" for n in self.regexes)]
        names += [f"kind:{kind}" for kind in self.kinds]
        return [f"{prefix}-{name}" for name in names for prefix in "BI"]

    def matches(self, sentence: Sentence, words: Sequence[str] | None = None) -> list[Match]:
        """Lookups read `words`, if given, in place of the tokens' own spelling."""
        words = words or [token.text for token in sentence.tokens]
        return [
            *self._lookup_matches(words),
            *self._regex_matches(sentence),
            *self._kind_matches(sentence),
        ]

    def _kind_matches(self, sentence: Sentence) -> list[Match]:
        """Less those inside a longer one: the 3 of "3 May" is no number."""
        found = [
            match
            for kind, pattern in self._recognisers
            for match in _in_tokens(
                f"kind:{kind}", pattern.finditer(sentence.text, concurrent=False), sentence
            )
        ]
        longest = [0] * len(sentence.tokens)
        for _, tokens in found:
            for position in tokens:
                longest[position] = max(longest[position], len(tokens))
        return [m for m in found if len(m.tokens) == max(longest[p] for p in m.tokens)]

    def _lookup_matches(self, words: Sequence[str]) -> Iterator[Match]:
        keys = [self._key(word) for word in words] if self.lookups else []
        for name, lookup in self.lookups.items():
            first = 0
            while first < len(keys):
                if length := lookup.longest_match(keys, first):
                    yield Match(f"lookup:{name}", range(first, first + length))
                first += length or 1

    def _regex_matches(self, sentence: Sentence) -> Iterator[Match]:
        deadline = time.thread_time() + SECONDS_PER_MESSAGE
        for name, pattern in self._compiled:
            seconds = min(SECONDS_PER_REGEX, deadline - time.thread_time())
            if seconds <= 0:
                return
            try:
                found = list(pattern.finditer(sentence.text, timeout=seconds, concurrent=False))
            except TimeoutError:
                self._warn_once(name, pattern.pattern)
            else:
                yield from _in_tokens(f"regex:{name}", found, sentence)

    def _warn_once(self, name: str, pattern: str) -> None:
        if pattern not in self._slow:
            self._slow.add(pattern)
            logger.warning(
                "The regex '%s' is too slow on some messages, and counts as not matching them. "
                "Look for a repetition inside a repetition in %.200s",
                name,
                pattern,
            )


def _in_tokens(name: str, found: Iterable[regex.Match[str]], sentence: Sentence) -> Iterator[Match]:
    for match in found:
        first = bisect_right(sentence.tokens, match.start(), key=lambda token: token.end)
        last = bisect_left(sentence.tokens, match.end(), key=lambda token: token.start)
        if match.group() and first < last:
            yield Match(name, range(first, last))


def compile_regex(name: str, pattern: str) -> regex.Pattern[str]:
    try:
        return regex.compile(pattern)
    except regex.error as error:
        raise DataError(f"The regex '{name}' is not valid: {error} in {pattern!r}.") from None
