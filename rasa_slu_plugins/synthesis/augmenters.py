"""Variations of an example, and text that belongs to no intent."""

from collections.abc import Sequence
from random import Random

from rasa_slu_plugins.data.labels import NONE_OF_THESE
from rasa_slu_plugins.data.turns import Label, UserTurn
from rasa_slu_plugins.synthesis.values import Values, Words

KNOWN_VALUE = 0.35
NEW_VALUE = 0.25
LONGER_LIST = 0.15
TYPO = 0.1
MORE_WORDS = 0.12
OTHER_CASE = 0.15

Part = tuple[str, Label | None]


class Variation:
    def __init__(self, values: Values, words: Words, rng: Random) -> None:
        self._values, self._words, self._rng = values, words, rng

    def vary(self, turn: UserTurn) -> UserTurn:
        """The same intent and entity labels, in other words."""
        parts = [new for part in turn.parts() for new in self._other_values(*part)]
        if self._rng.random() < TYPO:
            index = self._rng.randrange(len(parts))
            parts[index] = self._typo(parts[index][0]), parts[index][1]
        if self._rng.random() < MORE_WORDS and len(turn.text.split()) > 2 and not turn.entities:
            parts = self._more_words(parts)
        if self._rng.random() < OTHER_CASE:
            parts = self._other_case(parts)
        return UserTurn.from_parts(parts, turn.intent)

    def off_topic(self, turn: UserTurn) -> UserTurn:
        """Strange words, mixed with an example's own so that no single word proves an intent."""
        rng, joiner = self._rng, self._words.joiner
        words = turn.text.split()[:12] if joiner else list(turn.text[:20])
        if len(words) > 2 and rng.random() < 0.4:
            # The example's frame stays, and its longest words, which carry the meaning, go.
            letters = sum(map(len, words))
            remaining = letters
            for index in sorted(range(len(words)), key=lambda i: (-len(words[i]), rng.random())):
                if 2 * remaining > letters:
                    remaining -= len(words[index])
                    words[index] = self._words.unseen(rng)
        else:
            own = rng.choices(
                words, [len(word) ** 2 for word in words], k=rng.choice((0, 1, 1, 1, 2))
            )
            # Never one word alone, which is more often a name.
            words = own + [self._words.unseen(rng) for _ in range(rng.randint(2, 3 + len(own)))]
            rng.shuffle(words)
        return UserTurn(joiner.join(words), NONE_OF_THESE)

    def join(self, turns: Sequence[UserTurn], intent: str) -> UserTurn:
        """One message that says all of `turns`."""
        parts: list[Part] = []
        for turn in turns:
            parts += [*turn.parts(), (self._rng.choice((", ", ". ", " ")), None)]
        return UserTurn.from_parts(parts[:-1], intent)

    def _other_values(self, text: str, label: Label | None) -> list[Part]:
        if label is None:
            return [(text, None)]
        rng = self._rng
        draw = rng.random()
        has_digits = any(map(str.isdigit, text))  # Other digits are always plausible.
        new = NEW_VALUE * (1 if has_digits else self._values.openness[label.type])
        if draw < KNOWN_VALUE:
            text = self._values.pick(label.type, rng)
        elif draw < KNOWN_VALUE + new:
            return [(self._words.value_like(text, rng), label)]
        if label.type in self._values.listable and rng.random() < LONGER_LIST:
            return [(text, label), (" ", None), (self._values.pick(label.type, rng), label)]
        return [(text, label)]

    def _more_words(self, parts: list[Part]) -> list[Part]:
        """Strange words around a whole request, which do not make it off-topic."""
        before, after = (
            [self._words.unseen(self._rng) for _ in range(self._rng.randint(0, 2))]
            for _ in range(2)
        )
        return [(" ".join([*before, ""]), None), *parts, (" ".join(["", *after]), None)]

    def _typo(self, text: str) -> str:
        inside = [i for i in range(1, len(text) - 2) if text[i - 1 : i + 3].isalpha()]
        if not inside or not self._words.joiner:
            return text
        i = self._rng.choice(inside)
        dropped, doubled, swapped = text[i], text[i] + text[i : i + 2], text[i + 1] + text[i]
        return text[:i] + self._rng.choice((dropped, doubled, swapped)) + text[i + 2 :]

    def _other_case(self, parts: list[Part]) -> list[Part]:
        draw = self._rng.random()
        if draw < 0.6:
            *head, (tail, _) = [(text.lower(), label) for text, label in parts]
            return [*head, (tail.rstrip(".?!") if head else tail.rstrip(".?!") or tail, None)]
        if draw < 0.9:
            (first, label), *rest = [(t.title() if label else t, label) for t, label in parts]
            return [(first[:1].upper() + first[1:], label), *rest]
        return [(text.upper(), label) for text, label in parts]
