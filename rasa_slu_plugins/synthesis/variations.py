"""The same message in other words: other values, filler, typos and case."""

from random import Random

import regex

from rasa_slu_plugins.data.turns import Label, UserTurn
from rasa_slu_plugins.synthesis.base import Augmenter
from rasa_slu_plugins.synthesis.templates import Part
from rasa_slu_plugins.synthesis.words import cased_like

KNOWN_VALUE = 0.35
GENERATED_VALUE = 0.35
MADE_UP_VALUE = {"text": 0.5, "closed": 0.25}  # For the kinds that no library generates.
LONGER_LIST = 0.15
STRANGE_WORDS = 0.08
FILLER = 0.08
TYPO = 0.1
CHAT_SPELLING = 0.05
OTHER_CASE = 0.15

_WORD = regex.compile(r"[\w']+")


class SwapValues(Augmenter):
    def vary(self, turn: UserTurn, rng: Random) -> UserTurn:
        parts = [new for text, label in turn.parts() for new in self._swapped(text, label, rng)]
        return turn.from_parts(parts, turn.intent)

    def _swapped(self, text: str, label: Label | None, rng: Random) -> list[Part]:
        values = self.bot.values
        if label is None or label.type not in values.seen:
            return [(text, label)]
        draw = rng.random()
        if draw > 1 - GENERATED_VALUE and (new := values.generate(label.type, rng)):
            return [(new.lower() if text.islower() else new, label)]
        has_digits = any(map(str.isdigit, text))  # Other digits are always plausible.
        share = MADE_UP_VALUE.get(values.kinds[label.type], 0)
        made_up = share * (1 if has_digits else values.openness[label.type])
        if draw < KNOWN_VALUE:
            text = values.pick(label.type, rng)
        elif draw < KNOWN_VALUE + made_up:
            return [(self.bot.words.value_like(text, rng), label)]
        if label.type in values.listable and rng.random() < LONGER_LIST:
            return [(text, label), (" ", None), (values.pick(label.type, rng), label)]
        return [(text, label)]


class Filler(Augmenter):
    """Words around a message that change neither its intent nor its values."""

    def vary(self, turn: UserTurn, rng: Random) -> UserTurn:
        language, words, draw = self.bot.language, self.bot.words, rng.random()
        before: list[str] = []
        after: list[str] = []
        if draw < FILLER and language.openers:
            before = [rng.choice(language.openers) + rng.choice(("", ","))]
        elif draw < 2 * FILLER and language.closers:
            after = [rng.choice(language.closers)]
        elif draw > 1 - STRANGE_WORDS and len(turn.text.split()) > 2 and not turn.entities:
            before, after = ([words.unseen(rng) for _ in range(rng.randint(0, 2))] for _ in "ab")
        start, end = words.joiner.join([*before, ""]), words.joiner.join(["", *after])
        return turn.from_parts([(start, None), *turn.parts(), (end, None)], turn.intent)


class Typos(Augmenter):
    def vary(self, turn: UserTurn, rng: Random) -> UserTurn:
        parts, draw = turn.parts(), rng.random()
        if draw < TYPO and self.bot.words.joiner:
            index = rng.randrange(len(parts))
            parts[index] = _misspelt(parts[index][0], rng), parts[index][1]
        elif draw > 1 - CHAT_SPELLING:
            parts = [
                (text if label else self._as_in_chat(text, rng), label) for text, label in parts
            ]
        return turn.from_parts(parts, turn.intent)

    def _as_in_chat(self, text: str, rng: Random) -> str:
        def spelling(word: regex.Match[str]) -> str:
            # A "2" for "to" would teach that a number is no value.
            variants = self.bot.language.chat_spelling.get(word[0].lower(), ())
            return cased_like(
                word[0], rng.choice([v for v in variants if not v.isdigit()] or [word[0]])
            )

        return _WORD.sub(spelling, text)


class Case(Augmenter):
    def vary(self, turn: UserTurn, rng: Random) -> UserTurn:
        if rng.random() >= OTHER_CASE:
            return turn
        parts, draw = turn.parts(), rng.random()
        if draw < 0.6:
            *head, (tail, _) = [(text.lower(), label) for text, label in parts]
            parts = [*head, (tail.rstrip(".?!") if head else tail.rstrip(".?!") or tail, None)]
        elif draw < 0.9:
            (first, label), *rest = [(t.title() if label else t, label) for t, label in parts]
            parts = [(first[:1].upper() + first[1:], label), *rest]
        else:
            parts = [(text.upper(), label) for text, label in parts]
        return turn.from_parts(parts, turn.intent)


def _misspelt(text: str, rng: Random) -> str:
    inside = [i for i in range(1, len(text) - 2) if text[i - 1 : i + 3].isalpha()]
    if not inside:
        return text
    i = rng.choice(inside)
    dropped, doubled, swapped = text[i], text[i] + text[i : i + 2], text[i + 1] + text[i]
    return text[:i] + rng.choice((dropped, doubled, swapped)) + text[i + 2 :]
