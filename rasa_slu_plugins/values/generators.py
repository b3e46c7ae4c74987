"""New values of each kind, as people write them."""

import math
import re
import string
import unicodedata
from collections.abc import Callable, Sequence
from random import Random

from rasa_slu_plugins.languages import base_code
from rasa_slu_plugins.values.kinds import Kind
from rasa_slu_plugins.values.lexicon import international_words, own_words
from rasa_slu_plugins.values.numerals import cardinals
from rasa_slu_plugins.values.rules import DIGITS, value_grammar

Examples = tuple[str, ...]

FIGURE = re.compile(DIGITS)
DECIMALS = re.compile(r"([.,])(\d{1,2})$")
MOST_EXAMPLES = 50
FAMILY_NAME_FIRST = {"zh", "ja", "ko"}
PARTICLES = ["van ", "van der ", "von ", "de ", "de la ", "da ", "di ", "al-", "O'", "D'", "Mc"]
MAILBOXES = ["{a}.{b}", "{a}", "{a}{b}", "{a}_{b}", "{i}.{b}", "{i}{b}", "{a}-{b}", "{b}{n}"]
MAILBOXES += ["{a}{n}", "{a}.{b}{n}", "{a}+{tag}", "{a}.{b}+{tag}", "{tag}"]
TAGS = ["info", "shop", "work", "office", "home", "news", "contact"]
SUBDOMAINS = ["", "", "", "mail.", "web.", "uni.", "my-company.", "post.eu.", "{b}."]
PHONES = ["0##########", "0#### ######", "0### #######", "0## #### ####", "0# ## ## ## ##"]
PHONES += ["%##-###-####", "(%##) ###-####", "%## ### ####", "%#########", "%## ### ###"]
PHONES += ["+%# #### ######", "+%###########", "+1 %## ### ####", "0###/#######", "%##-####"]


class ValueGenerator:
    def __init__(self, language: str) -> None:
        self._code = base_code(language)
        self._grammar = value_grammar(self._code)
        self._spelt = cardinals(self._code)
        self._numbers = {word.lower(): number for number, word in self._spelt.items()}
        self._own, self._international = own_words(self._code), international_words()
        self._ranges: dict[Examples, tuple[float, float]] = {}
        self._generators: dict[Kind, Callable[[Examples, Random], str | None]] = {
            "number": self._number,
            "amount": self._amount,
            "time": self._time,
            "name": self._name,
            "first_name": lambda _, rng: self._first_name(rng),
            "last_name": lambda _, rng: self._last_name(rng),
            "place": lambda _, rng: self._word("place", rng),
            "email": self._email,
            "phone": _phone,
            "code": _code,
        }

    def generate(self, kind: Kind, examples: Sequence[str], rng: Random) -> str | None:
        """A value like `examples`, or None if nothing is known about the kind."""
        if kind in self._generators:
            return self._generators[kind](tuple(examples[:MOST_EXAMPLES]), rng)
        return self._grammar.generate(kind, rng) if self._grammar.rules.get(kind) else None

    def _number(self, examples: Examples, rng: Random, in_words: float = 0.3) -> str:
        if examples not in self._ranges:
            self._ranges[examples] = self._range(examples)
        low, high = self._ranges[examples]
        number = round(math.expm1(rng.uniform(math.log1p(low), math.log1p(high))))
        figure = FIGURE.search(rng.choice(examples)) if examples else None
        if figure and (decimals := DECIMALS.search(figure[0])):
            return f"{number}{decimals[1]}{_fill('#' * len(decimals[2]), rng)}"
        if number > 20 and high > 2 * low and rng.random() < 0.5:  # People like round numbers.
            number = round(number, 1 - len(str(number)))
        if rng.random() < in_words and number in self._spelt:
            return self._spelt[number]
        if figure and (separator := re.search(r"[.,'](?=\d{3}\b)", figure[0])):
            return f"{number:,}".replace(",", separator[0])
        return str(number)

    def _range(self, examples: Examples) -> tuple[float, float]:
        numbers = []
        for example in examples:
            if figure := FIGURE.search(example):
                numbers.append(int(re.sub(r"\D", "", DECIMALS.sub("", figure[0]))))
            else:
                words = [example.lower(), *example.lower().split()]
                numbers += [self._numbers[word] for word in words if word in self._numbers][:1]
        low, high = min(numbers, default=1), max(numbers, default=10)
        if low >= 1900 and high <= 2100 and high < low + 100 and low % 100:  # Years.
            return low - 10, high + 5
        return max(min(low, 1), low // 2), max(high * 1.5, high + 5)

    def _amount(self, examples: Examples, rng: Random) -> str:
        example = rng.choice(examples) if examples else "$1"
        if FIGURE.fullmatch(example) or example.lower() in self._numbers:
            return self._number(examples, rng, in_words=0.15)
        figure = self._number(examples, rng, in_words=0)
        choice = rng.random()
        if choice < 0.4 and len(FIGURE.findall(example)) == 1:
            return FIGURE.sub(figure, example)
        if choice < 0.6:
            symbol = self._grammar.generate("symbol", rng)
            if symbol.isalpha():
                return f"{figure} {symbol}"
            return rng.choice([symbol + figure, figure + symbol])
        currency = self._grammar.generate("currency", rng)
        number = self._number(examples, rng) if currency.isalpha() else figure
        return number + ("" if self._code in FAMILY_NAME_FIRST else " ") + currency

    def _time(self, examples: Examples, rng: Random) -> str:
        # A bare hour is a time only in bots whose examples say so.
        if examples and rng.choice(examples).isdigit() and rng.random() < 0.5:
            return self._grammar.generate("hour", rng)
        return self._grammar.generate("time", rng)

    def _word(self, kind: str, rng: Random) -> str:
        own = self._own[kind]
        word = rng.choice(own or self._international[kind])
        # A bot in another script seldom sees Latin names.
        share = 0.3 if _is_latin(word) else 0.03
        return rng.choice(self._international[kind]) if rng.random() < share else word

    def _first_name(self, rng: Random) -> str:
        name = self._word("first_name", rng)
        if _is_latin(name) and name.isalpha() and rng.random() < 0.05:
            return f"{name}-{self._word('first_name', rng).split()[0]}"
        return name

    def _last_name(self, rng: Random) -> str:
        name, choice = self._word("last_name", rng), rng.random()
        if choice > 0.12 or not (_is_latin(name) and name.isalpha()):
            return name
        if choice > 0.06:
            return rng.choice(PARTICLES) + name
        return f"{name}-{self._word('last_name', rng).split()[-1]}"

    def _name(self, examples: Examples, rng: Random) -> str:
        first, last, choice = self._first_name(rng), self._last_name(rng), rng.random()
        if self._code in FAMILY_NAME_FIRST and not _is_latin(first):
            return last + first
        if choice < 0.35:
            return first if choice < 0.27 else last
        middle = f" {self._word('first_name', rng)}" if choice > 0.92 else ""
        names = (f"{first}{middle} {last}", f"{first} {last}", first)
        return next((name for name in names if name.count(" ") < 3), last)

    def _email(self, examples: Examples, rng: Random) -> str:
        a = _ascii(rng.choice(self._international["first_name"]))
        b = _ascii(rng.choice(self._international["last_name"]))
        domain = f"{rng.choice(SUBDOMAINS)}example.{rng.choice(['com', 'com', 'org', 'net'])}"
        template = f"{rng.choice(MAILBOXES)}@{domain}"
        return template.format(a=a, b=b, i=a[0], n=rng.randrange(1, 100), tag=rng.choice(TAGS))


def _phone(examples: Examples, rng: Random) -> str:
    example = rng.choice(examples) if examples else ""
    if rng.random() < 0.5 and sum(map(str.isdigit, example)) >= 7:
        return example[:2] + _fill(re.sub(r"\d", "#", example[2:]), rng)
    return _fill(rng.choice(PHONES), rng)


def _code(examples: Examples, rng: Random) -> str | None:
    if not examples:
        return None
    example = rng.choice(examples)
    kept = _constant_prefix(example, examples)
    return example[:kept] + "".join(_similar(character, rng) for character in example[kept:])


def _constant_prefix(example: str, examples: Examples) -> int:
    """The length of what comes before the first digit, as far as most examples share it."""
    prefix = re.split(r"\d", example.lower())[0]
    if prefix == example.lower():
        prefix = prefix[: len(prefix) // 2]
    others = {other.lower() for other in examples}
    while sum(other.startswith(prefix) for other in others) <= len(others) / 2:
        prefix = prefix[:-1]
    return len(prefix)


def _similar(character: str, rng: Random) -> str:
    for alphabet in (string.digits, string.ascii_uppercase, string.ascii_lowercase):
        if character in alphabet:
            return rng.choice(alphabet)
    return character


def _fill(shape: str, rng: Random) -> str:
    """Replace each # with a digit, and each % with one from 2 to 9."""
    digits = {"#": string.digits, "%": string.digits[2:]}
    return "".join(rng.choice(digits[mark]) if mark in digits else mark for mark in shape)


def _is_latin(word: str) -> bool:
    return word[0] < "\u0250"


def _ascii(name: str) -> str:
    return re.sub("[^a-z]", "", unicodedata.normalize("NFD", name.lower())) or "user"
