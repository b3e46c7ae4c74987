"""Words and values that a bot's data lacks, to stand for what nobody foresaw."""

import string
from collections.abc import Sequence
from random import Random

from rasa_slu_plugins.data.text import is_unspaced

_LENGTH_CHANGES = (-1, 0, 0, 1, 2)
_EVERYDAY_WORD = 0.3


class Words:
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
