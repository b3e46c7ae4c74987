"""A language's grammar of values: rules from libraries, which its file adds to or replaces.

The rule named after a kind gives that kind's values. A file may also list:

- `not_<kind>`: phrases that merely look like the kind, as "kitchen" does for a place.
- `before_hour`: words after which a bare number is a time, as in "at 7".
- `number_word`: inflected and colloquial numbers, which num2words lacks.
- `towns`: the best-known places.
"""

import re
from collections.abc import Iterable
from functools import cache

from rasa_slu_plugins.languages import load
from rasa_slu_plugins.values import numerals
from rasa_slu_plugins.values.cldr import cldr_rules, groups_by_spaces
from rasa_slu_plugins.values.grammar import Grammar, Rules, any_phrase
from rasa_slu_plugins.values.relative_days import relative_day_rules

# Languages in which a value can touch the next word. Korean attaches its particles.
UNSPACED = {"zh", "yue", "ja", "ko", "th", "lo", "km", "my"}
RANGES = {
    "day": r"[012]?\d|3[01]",
    "dd": r"[012]?\d|3[01]",
    "MM": r"0?\d|1[012]",
    "year": r"(?:19|20)\d\d",
    "year_or_yy": r"(?:19|20)?\d\d",
    "h": r"[01]?\d|2[01234]",
    "h12": r"0?\d|1[012]",
    "mm": r"[012345]\d",
    "minute": r"[012345]?\d",
}


@cache
def value_grammar(code: str) -> Grammar:
    own = load(code).value_grammar
    rules = _figure_rules() | _number_rules(code) | cldr_rules(code) | own
    if "relative_day" not in own:
        rules |= relative_day_rules(code)
    return Grammar(rules, _patterns(code, rules))


def _figure_rules() -> Rules:
    def mostly_padded(numbers: range) -> list[str]:
        return [f"{n:02}" for n in numbers] * 2 + [str(n) for n in numbers]

    # A template that is repeated is generated more often.
    years = [str(year) for year in range(2015, 2036)]
    return {
        "day": [str(n) for n in range(1, 31)],
        "dd": mostly_padded(range(1, 29)),
        "MM": mostly_padded(range(1, 13)),
        "year": years,
        "year_or_yy": years * 2 + [year[2:] for year in years],
        "h": [str(n) for n in range(6, 24)] + ["07", "08", "09"],
        "h12": [str(n) for n in range(1, 13)],
        "mm": ["00", "30"] * 6 + ["15", "45"] * 2 + [f"{n:02}" for n in range(5, 60, 5)],
        "minute": [str(n) for n in range(5, 60, 5)],
    }


def _number_rules(code: str) -> Rules:
    words = numerals.cardinals(code)

    def figures_and_words(numbers: Iterable[int]) -> list[str]:
        return [form for n in numbers for form in (str(n), words.get(n, str(n)))]

    nth_words = numerals.ordinals(code, in_figures=False)
    nth_digits = numerals.ordinals(code, in_figures=True)
    # "3." ends too many sentences to count as an ordinal.
    undotted = [text for text in nth_digits[:12] if not text.endswith(".")]
    return {
        "count": [*figures_and_words([*range(2, 13), 15, 20, 30, 40, 45]), "24", "48", "90"],
        "few": figures_and_words(range(2, 7)),
        "hour": figures_and_words(range(2, 13)),
        "spoken_day": figures_and_words(range(1, 32)),
        "nth_word": nth_words[:12],
        "nth_digits": nth_digits,
        "nth_day": nth_digits + nth_words,
        "ordinal": nth_words[:5] * 2 + nth_words[:12] + undotted,
        "number_word": [],
        "before_hour": [],
    }


def _patterns(code: str, rules: Rules) -> dict[str, str]:
    def in_figures_or_words(figures: str, most: int) -> str:
        return f"(?:{figures}|{any_phrase(numerals.words_up_to(most, code) + other_words)})"

    other_words = rules["number_word"]
    # By numeric value, a digit matches in every script.
    ranges = {name: re.sub(r"\d", r"\\p{nv=\g<0>}", f"(?:{text})") for name, text in RANGES.items()}
    figure = numerals.figure_pattern(spaced=groups_by_spaces(code))
    scaled = f"{figure}(?: ?{any_phrase(rules['scale'])})?"
    number = f"(?:{scaled}|{numerals.words_pattern(code, other_words)})"
    return ranges | {
        "digits": f"(?:{scaled})",
        "number": number,
        "count": in_figures_or_words(r"\d{1,3}", 60),
        "few": in_figures_or_words(r"\d{1,3}", 15),
        "hour": in_figures_or_words(ranges["h"], 12),
        "spoken_day": in_figures_or_words(ranges["day"], 31),
        "symbol": r"(?:(?:us|r)?\p{Sc}|usd|eur|gbp|chf|tl)",
        "word": rf"(?!{number}\b)\p{{L}}{{1,30}}",  # Any but a number.
    }
