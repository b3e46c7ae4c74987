"""A language's grammar of values: rules from libraries, which its file adds to or replaces.

The rule named after a kind is generated and recognised. `other_<kind>` is only recognised, and
`not_<kind>` lists phrases that merely look like the kind.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from rasa_slu_plugins.languages import load
from rasa_slu_plugins.values.grammar import Grammar
from rasa_slu_plugins.values.numerals import cardinals, spell, words_pattern

Rules = dict[str, list[str]]

DIGITS = r"(?:\d{1,3}(?:[.,']\d{3}){1,4}|\d{1,15})(?:[.,]\d{1,6})?"
PATTERNS = {
    "digits": DIGITS,
    "day": r"(?:[0-2]?\d|3[01])",
    "dd": r"(?:[0-2]?\d|3[01])",
    "MM": r"(?:0?[1-9]|1[0-2])",
    "year": r"(?:19|20)\d\d",
    "year_or_yy": r"(?:19|20)?\d\d",
    "h": r"(?:[01]?\d|2[0-4])",
    "h12": r"(?:0?\d|1[0-2])",
    "mm": r"[0-5]\d",
    "minute": r"[0-5]?\d",
    "symbol": r"(?:(?:us|r)?\p{Sc}|usd|eur|gbp|chf)",
    "word": r"\p{L}+",
}
# Each field of a CLDR date pattern, by its letter.
CLDR_FIELDS = {"d": "{day}", "M": "{month}", "L": "{month}", "y": "{year}", "E": "{weekday}"}
UNITS = ["minute", "hour", "day", "week", "month", "year"]


@cache
def value_grammar(code: str) -> Grammar:
    own = load(code).value_grammar
    words = cardinals(code)
    extra = own.get("number_word", [])  # Inflected and colloquial forms.
    small = [word for n, word in words.items() if n < 100] + extra
    large = [word for n, word in words.items() if n >= 100]
    rules = _digit_rules() | _number_rules(code) | _calendar_rules(code) | own

    def digits_or_words(digits: str, most: int) -> str:
        spelt = [words[n] for n in range(1, most + 1) if n in words] + extra
        return f"(?:{digits}|{words_pattern(spelt, [])})"

    patterns = PATTERNS | {
        "number": f"(?:{DIGITS}|{words_pattern(small, large)})",
        "count": digits_or_words(r"\d{1,3}", 60),
        "small": digits_or_words(r"\d{1,3}", 15),
        "few": digits_or_words(r"\d{1,3}", 6),
        "hour": digits_or_words(PATTERNS["h"], 12),
    }
    return Grammar(rules, patterns)


def locale(code: str) -> Any:
    """Babel's data for the language, or None."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        return None


def _digit_rules() -> Rules:
    def both(numbers: range) -> list[str]:
        return [f"{n:02}" for n in numbers] * 2 + [str(n) for n in numbers]

    years = [str(year) for year in range(2015, 2036)]
    return {
        "day": [str(n) for n in range(1, 31)],
        "dd": both(range(1, 29)),
        "MM": both(range(1, 13)),
        "year": years,
        "year_or_yy": years * 2 + [year[2:] for year in years],
        "h": [str(n) for n in range(6, 24)] + ["07", "08", "09"],
        "h12": [str(n) for n in range(1, 13)],
        "mm": ["00", "30"] * 6 + ["15", "45"] * 2 + [f"{n:02}" for n in range(5, 60, 5)],
        "minute": [str(n) for n in range(5, 60, 5)],
    }


def _number_rules(code: str) -> Rules:
    words = cardinals(code)

    def forms(numbers: Iterable[int]) -> list[str]:
        return [form for n in numbers for form in (str(n), words.get(n, str(n)))]

    nth_words = list(spell(range(1, 32), code, "ordinal").values())
    nth_digits = [t for t in spell(range(1, 32), code, "ordinal_num").values() if not t.isdigit()]
    return {
        "count": [*forms([*range(2, 13), 15, 20, 30, 40, 45]), "90", "24", "48"],
        "few": forms(range(2, 7)),
        "hour": forms(range(2, 13)),
        "spoken_day": forms(range(1, 32)),
        "nth_word": nth_words[:12],
        "nth_digits": nth_digits,
        "nth_day": nth_digits + nth_words,
        # "3." ends too many sentences to count as an ordinal.
        "ordinal": nth_words[:5] * 2
        + nth_words[:12]
        + [text for text in nth_digits[:12] if not text.endswith(".")],
    }


def _calendar_rules(code: str) -> Rules:
    rules = {
        "date": ["{numeric_date}"],
        "time": ["{h}:{mm}"],
        "duration": ["{count}[ ]min", "{few}[ ]h"],
        "datetime": ["{date} {time}", "{date}", "{time}"],
        "currency": ["{symbol}"],
    }
    if not (data := locale(code)):
        return rules
    months = [data.months[use]["wide"] for use in ("format", "stand-alone")]
    months.append(data.months["format"]["abbreviated"])
    dates = [data.date_formats["long"], data.datetime_skeletons["MMMMd"]]
    periods = data.day_periods["format"]["abbreviated"]
    units = [data._data["unit_patterns"].get(f"duration-{unit}", {}) for unit in UNITS]
    relative = [data._data["date_fields"].get(unit, {}) for unit in ("day", "week", "month")]
    return rules | {
        "month": [name.rstrip(".") for names in months for name in names.values()],
        "weekday": list(data.days["format"]["wide"].values()),
        "date": ["{numeric_date}", "{weekday}", *(_from_cldr(date.pattern) for date in dates)],
        "other_date": _counted(field.get("future", {}) for field in relative),
        "meridiem": [periods[period] for period in ("am", "pm") if period in periods] or ["pm"],
        "time": ["{h}:{mm}", "{h}:{mm}", "{h12}[:{mm}][ ]{meridiem}", "{meridiem}[ ]{h12}:{mm}"],
        "duration": _durations(units) or rules["duration"],
        "currency": ["{symbol}", *_currencies(data)],
    }


def _durations(units: list[Any]) -> list[str]:
    return _counted(unit.get("long") or unit.get("short", {}) for unit in units)


def _counted(plural_forms: Iterable[Any]) -> list[str]:
    texts = [text for forms in plural_forms for text in forms.values() if "{0}" in text]
    return [re.sub(r"\{0\}\s?", "{count}[ ]", text).removesuffix("[ ]") for text in texts]


def _from_cldr(pattern: str) -> str:
    def field(match: re.Match[str]) -> str:
        if match[0] in ("M", "MM"):
            return "{MM}"
        return CLDR_FIELDS.get(match[2], "") if match[2] else match[1]

    return " ".join(re.sub(r"'([^']*)'|([a-zA-Z])\2*", field, pattern).split())


def _currencies(data: Any) -> list[str]:
    from babel.core import get_global
    from babel.numbers import get_territory_currencies

    territory = get_global("likely_subtags").get(data.language, "").split("_")[-1]
    local = get_territory_currencies(territory)[:1]
    names = [data.currencies.get(currency, currency) for currency in [*local, "EUR", "USD"]]
    return [*local, *(name.lower().split("(")[0].strip() for name in names)]
