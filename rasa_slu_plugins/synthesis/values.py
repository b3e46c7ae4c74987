"""Entity values: those that the bot's data names, and made-up ones."""

import string
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise
from random import Random

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.sentence import is_unspaced, letters_and_digits
from rasa_slu_plugins.data.turns import UserTurn

_LENGTH_CHANGES = (-1, 0, 0, 1, 2)
_EVERYDAY_WORD = 0.3
_KINDRED_OVERLAP = 0.2
_OPENNESS_POWER = 4
_LEAST_OPEN = 0.1
_LIST_SHARE = 0.08  # A type comes in lists if this share of its values has another right after.


class Values:
    def __init__(self, corpus: Corpus, messages: Sequence[UserTurn]) -> None:
        self.seen: dict[str, list[str]] = defaultdict(list)
        lists: Counter[str] = Counter()
        for turn in messages:
            for entity in turn.entities:
                self.seen[entity.label.type].append(turn.value(entity))
            lists.update(
                first.label.type
                for first, second in pairwise(turn.entities)
                if first.label == second.label
                and len(turn.text[first.end : second.start].split()) < 2
            )
        self.listable = {
            t for t, count in lists.items() if count >= _LIST_SHARE * len(self.seen[t])
        }
        self.openness = _openness(self.seen)
        self.seen = {type_: list(dict.fromkeys(values)) for type_, values in self.seen.items()}
        self.listed = {type_: self._listed(type_, corpus) for type_ in self.seen}
        self._kindred = self._find_kindred()

    def pick(self, type_: str, rng: Random) -> str:
        pools = [self.seen[type_], self.listed[type_] or self.seen[type_]]
        return rng.choice(rng.choice(pools))

    def alike(self, first: str, second: str) -> bool:
        """Whether a bare value leaves it open which of the two types it is."""
        return first == second or frozenset((first, second)) in self._kindred

    def with_commas(self) -> list[str]:
        """The types whose values may hold a comma, as an address does."""
        return sorted(
            type_
            for type_, seen in self.seen.items()
            if any(", " in value for value in (*seen, *self.listed[type_]))
        )

    def _listed(self, type_: str, corpus: Corpus) -> list[str]:
        lookup = corpus.lookups.get(type_, ())
        meanings = {corpus.synonyms.get(v, v).casefold() for v in (*self.seen[type_], *lookup)}
        variants = [v for v, meaning in corpus.synonyms.items() if meaning.casefold() in meanings]
        return [value for value in (*lookup, *variants) if value.strip()]

    def _find_kindred(self) -> set[frozenset[str]]:
        forms = {
            type_: {"0" if value.isdigit() else letters_and_digits(value) for value in values}
            for type_, values in self.seen.items()
        }
        return {
            frozenset((a, b))
            for a, b in combinations(forms, 2)
            if "0" in forms[a] & forms[b]
            or len(forms[a] & forms[b]) >= _KINDRED_OVERLAP * min(len(forms[a]), len(forms[b]))
        }


def _openness(mentions: Mapping[str, Sequence[str]]) -> dict[str, float]:
    """How readily each type takes words never seen before: 1 for the type whose words vary most.

    A strange word is then a title sooner than a weekday.
    """
    variety = {}
    for type_, values in mentions.items():
        words = [
            word for value in values for word in value.casefold().split() if not word.isdigit()
        ]
        variety[type_] = len(set(words)) / max(1, len(words))
    most = max(variety.values(), default=0) or 1
    return {
        type_: max(_LEAST_OPEN, (share / most) ** _OPENNESS_POWER)
        for type_, share in variety.items()
    }


class Words:
    """Words that the bot's data lacks, to stand for what users say that nobody foresaw."""

    def __init__(self, known: Sequence[str], pretrained: Sequence[str]) -> None:
        self.known = [word for word in known if word.isalpha()] or list(string.ascii_lowercase)
        self.joiner = "" if 2 * sum(map(is_unspaced, self.known)) > len(self.known) else " "
        letters, seen = set("".join(self.known)), set(self.known)
        usable = (
            word
            for word in map(str.casefold, pretrained)
            if (len(word) > 2 and set(word) <= letters if self.joiner else is_unspaced(word))
        )
        self._unseen = [word for word in usable if word not in seen]

    def unseen(self, rng: Random) -> str:
        if self._unseen and rng.random() < 0.8:
            return rng.choice(self._unseen)
        if not self.joiner:
            return rng.choice(self.known)
        starts = (rng.randrange(len(word)) for word in rng.choices(self.known, k=3))
        letters = "".join(rng.choices(self.known, k=12))
        return "".join(letters[4 * i + start :][:2] for i, start in enumerate(starts)) or letters

    def value_like(self, value: str, rng: Random) -> str:
        """A new value of the same form: other digits if it has any, or else other words."""
        if any(map(str.isdigit, value)):
            return "".join(rng.choice("123456789") if c in "123456789" else c for c in value)
        length = len(value.split() if self.joiner else value) + rng.choice(_LENGTH_CHANGES)
        words = [self.unseen(rng) for _ in range(max(1, length))]
        # Names and titles hold everyday words too, though seldom at their end.
        for index in range(len(words) - 1):
            if rng.random() < _EVERYDAY_WORD:
                words[index] = rng.choice(self.known)
        return cased_like(value, self.joiner.join(words))


def cased_like(model: str, text: str) -> str:
    return text.upper() if model.isupper() else text.title() if model[:1].isupper() else text
