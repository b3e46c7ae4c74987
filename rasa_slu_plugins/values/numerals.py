"""Numbers in words, from num2words."""

from collections.abc import Iterable
from functools import cache

from rasa_slu_plugins.values.grammar import Grammar

ROUND_NUMBERS = [*range(100, 1000, 50), *range(1000, 10001, 1000), 10**6, 2 * 10**6]


@cache
def cardinals(code: str) -> dict[int, str]:
    """The numbers that people write out: those below 100, and round ones."""
    if code == "zh":  # num2words lacks it. Japanese differs only in leaving out a leading "one".
        return {n: "一" * (word[0] in "百千") + word for n, word in cardinals("ja").items()}
    return spell([*range(100), *ROUND_NUMBERS], code, "cardinal")


def spell(numbers: Iterable[int], code: str, form: str) -> dict[int, str]:
    """Empty where num2words lacks the language or the form."""
    from num2words import CONVERTER_CLASSES, num2words

    if code not in CONVERTER_CLASSES:
        return {}
    try:
        return {n: str(num2words(n, lang=code, to=form)).strip() for n in numbers}
    except (NotImplementedError, AttributeError, LookupError, TypeError):
        return {}


def words_pattern(small: list[str], large: list[str]) -> str:
    """A pattern for any number in words, from those below 100 and some examples above."""
    scales, connectors = set(), set()
    longest_first = sorted(small, key=len, reverse=True)
    for number in large:
        # "two hundred and fifty" leaves the scale "hundred" and the connector "and".
        rest = number.removeprefix(next((w for w in longest_first if number.startswith(w)), ""))
        end = next((w for w in longest_first if rest.endswith(w)), "")
        words = rest.removesuffix(end).split()
        if end and len(words) > 1:
            connectors.add(words.pop())
        scales.add(" ".join(words) or number)
    any_of = Grammar({}, {}).any_of
    below_100 = any_of(small).replace(r"\-", "[ -]")
    if not scales:
        return below_100
    scale = any_of(scales)
    connector = f"(?:{any_of(connectors)} )?" if connectors else ""
    remainder = f"(?<={scale}) ?{connector}{below_100}"
    return f"(?:{below_100}|{scale})(?: ?{scale}|{remainder}){{0,6}}"
