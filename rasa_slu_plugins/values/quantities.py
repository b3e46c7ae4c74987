"""New numbers and amounts, of about the size of a bot's examples and written like them."""

import math
import re
from collections.abc import Sequence
from random import Random

import regex

from rasa_slu_plugins.values.numerals import cardinals, figure_pattern
from rasa_slu_plugins.values.recognisers import recognisers
from rasa_slu_plugins.values.rules import UNSPACED, value_grammar

FIGURE = re.compile(figure_pattern(spaced=True))
DECIMALS = re.compile(r"([.,])(\d{1,2})$")
GROUP_SEPARATOR = re.compile(r"\D(?=\d{3}\b)")


class Quantities:
    def __init__(self, code: str) -> None:
        self._grammar = value_grammar(code)
        self._words = cardinals(code)
        other_words = dict.fromkeys(self._grammar.rules["number_word"], 1)
        self._numbers = other_words | {word.lower(): n for n, word in self._words.items()}
        self._space = "" if code in UNSPACED else " "
        self._recogniser = regex.compile(recognisers(code)["number"])

    def count(self, examples: Sequence[str], rng: Random) -> str:
        """With the words that an example has around its numbers, as in "4 people"."""

        def another(old: regex.Match[str]) -> str:
            # One and many stay as they are, so that the noun still agrees.
            is_one = self._size(old[0]) == 1
            return old[0] if is_one else self.number(examples, rng, least=2)

        example = rng.choice(examples) if examples else ""
        text = self._recogniser.sub(another, example)
        is_new = text != example and not self._recogniser.fullmatch(example)
        return text if is_new else self.number(examples, rng)

    def number(
        self, examples: Sequence[str], rng: Random, in_words: float = 0.3, least: int = 0
    ) -> str:
        number = max(least, self._draw(examples, rng))
        match = FIGURE.search(rng.choice(examples)) if examples else None
        figure = match[0] if match else ""
        if decimals := DECIMALS.search(figure):
            places = len(decimals[2])
            return f"{number}{decimals[1]}{rng.randrange(10**places):0{places}}"
        if rng.random() < in_words and number in self._words:
            return self._words[number]
        separator = GROUP_SEPARATOR.search(figure)
        return f"{number:,}".replace(",", separator[0] if separator else "")

    def amount(self, examples: Sequence[str], rng: Random) -> str:
        example = rng.choice(examples) if examples else "$1"
        if FIGURE.fullmatch(example) or example.lower() in self._numbers:
            return self.number(examples, rng, in_words=0.15)
        figure, style = self.number(examples, rng, in_words=0), rng.random()
        if style < 0.4 and len(FIGURE.findall(example)) == 1:
            return FIGURE.sub(figure, example)
        if style < 0.6:
            symbol = self._grammar.generate("symbol", rng)
            if symbol.isalpha():
                return f"{figure} {symbol}"
            return rng.choice([symbol + figure, figure + symbol])
        return self.number(examples, rng) + self._space + self._grammar.generate("currency", rng)

    def _draw(self, examples: Sequence[str], rng: Random) -> int:
        sizes = [size for size in map(self._size, examples) if size is not None]
        low, high = min(sizes, default=1), max(sizes, default=10)
        if 1900 < low <= high < 2100 and low != 2000:  # Years.
            return rng.randint(low - 10, high + 5)
        low, high = max(min(low, 1), low // 2), max(high * 3 // 2, high + 5)
        number = round(math.expm1(rng.uniform(math.log1p(low), math.log1p(high))))
        is_round = number > 20 and rng.random() < 0.5  # People like round numbers.
        return round(number, 1 - len(str(number))) if is_round else number

    def _size(self, example: str) -> int | None:
        if figure := FIGURE.search(example):
            return int(re.sub(r"\D", "", DECIMALS.sub("", figure[0])))
        words = [example.lower(), *self._recogniser.findall(example.lower())]
        return next((self._numbers[word] for word in words if word in self._numbers), None)
