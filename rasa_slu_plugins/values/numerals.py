"""Numbers in figures, and in words from num2words."""

from collections.abc import Iterable, Sequence
from functools import cache

from rasa_slu_plugins.values.grammar import any_phrase

ROUND_NUMBERS = [*range(100, 1000, 50), *range(1000, 10001, 1000), 10**6, 2 * 10**6]


def figure_pattern(spaced: bool) -> str:
    """1200, 1,200.50, 1.200,50, India's 1,20,000 and, if `spaced`, 1 200."""
    separator = r"[.,'\s]" if spaced else "[.,']"
    grouped = rf"\d{{1,3}}(?:,\d\d){{0,3}}(?:{separator}\d{{3}}){{1,4}}"
    return rf"(?:{grouped}|\d{{1,15}})(?:[.,]\d{{1,6}})?"


@cache
def cardinals(code: str) -> dict[int, str]:
    """The numbers that people write out: those below 100, and round ones."""
    if code == "zh":  # num2words lacks it. Japanese differs only in leaving out a leading "one".
        return {n: "一" * (word[0] in "百千") + word for n, word in cardinals("ja").items()}
    return _spell([*range(100), *ROUND_NUMBERS], code, "cardinal")


def ordinals(code: str, in_figures: bool) -> list[str]:
    """From "first" or "1st", as far as the days of a month go."""
    spelt = _spell(range(1, 32), code, "ordinal_num" if in_figures else "ordinal")
    # For a form that it lacks, num2words may give the figure or the cardinal.
    return [word for n, word in spelt.items() if word not in (str(n), cardinals(code).get(n))]


def words_up_to(most: int, code: str) -> list[str]:
    """From one. Tens and units that num2words joins come apart too, as Turkish writes them."""
    words = cardinals(code)
    numbers = [n for n in range(1, most + 1) if n in words]
    pairs = {n: (words[n - n % 10], words[n % 10]) for n in numbers}
    apart = [" ".join(pair) for n, pair in pairs.items() if "".join(pair) == words[n]]
    return [words[n] for n in numbers] + apart


def words_pattern(code: str, other_words: Sequence[str]) -> str:
    """Any number in words, generalised from those that `cardinals` lists."""
    words = cardinals(code)
    small = [*words_up_to(99, code), *other_words, words.get(0, "0")]
    longest_first = sorted(small, key=len, reverse=True)
    scales, connectors = set(), set()
    for text in (text for n, text in words.items() if n >= 100):
        # "two hundred and fifty" leaves the scale "hundred" and the connector "and".
        rest = text.removeprefix(next(filter(text.startswith, longest_first), ""))
        end = next(filter(rest.endswith, longest_first), "")
        middle = rest.removesuffix(end).split()
        if end and len(middle) > 1:
            connectors.add(middle.pop())
        scales.add(" ".join(middle) or text)
    below_100, scale = any_phrase(small), any_phrase(scales)
    remainder = f"(?<={scale}) ?(?:{any_phrase(connectors)} )?{below_100}"
    return f"(?:{below_100}|{scale})(?: ?{scale}|{remainder}){{0,6}}"


def _spell(numbers: Iterable[int], code: str, form: str) -> dict[int, str]:
    """Empty where num2words lacks the language or the form."""
    from num2words import CONVERTER_CLASSES, num2words

    if code not in CONVERTER_CLASSES:  # It would read "fil" as Finnish.
        return {}
    try:
        return {n: str(num2words(n, lang=code, to=form)).strip() for n in numbers}
    except (NotImplementedError, AttributeError, LookupError, TypeError):
        return {}
