"""Rules for dates, times, durations and money, from the CLDR data that comes with Babel."""

import re
from collections.abc import Iterable, Mapping

from babel import Locale, localedata
from babel.core import get_global
from babel.dates import DateTimePattern, tokenize_pattern
from babel.numbers import get_currency_name, get_group_symbol, get_territory_currencies

from rasa_slu_plugins.values.grammar import Rules

# What stands for each field of a CLDR pattern. Others, such as the era, are left out.
FIELDS = {
    "d": "{day}",
    "M": "{MM}",
    "MMM": "{month}",
    "L": "{MM}",
    "LLL": "{month}",
    "y": "{year}",
    "H": "{h}",
    "h": "{h12}",
    "K": "{h12}",
    "m": "{mm}",
    "a": "{meridiem}",
    "B": "{day_part}",
}
UNITS = ["minute", "hour", "day", "week", "month", "year"]
PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"]
DAY_PARTS = ("morning", "afternoon", "evening", "night")


def locale(code: str) -> Locale:
    """For a language that Babel lacks, English formats are the best guess."""
    return Locale(code if code.isalpha() and localedata.exists(code) else "en")


def groups_by_spaces(code: str) -> bool:
    return get_group_symbol(locale(code)).isspace()


def cldr_rules(code: str) -> Rules:
    data = locale(code)
    return _date_rules(data) | _time_rules(data) | _duration_rules(data) | _money_rules(data)


def _date_rules(data: Locale) -> Rules:
    months = [data.months["stand-alone"]["wide"], data.months["format"]["wide"]]
    months.append(data.months["format"]["abbreviated"])
    formats = [data.date_formats["long"], data.datetime_skeletons["MMMMd"]]
    # Babel has no public access to the templates for "in 3 days" and "3 days ago".
    fields = [data._data["date_fields"][unit] for unit in ("day", "week", "month")]
    return {
        "month": [name.rstrip(".") for names in months for name in names.values()],
        "weekday": list(data.days["format"]["wide"].values()),
        "date": ["{numeric_date}", "{weekday}", "{relative_day}", *map(_template, formats)],
        "other_date": [
            *(f"{{weekday}}[,] {_template(each)}" for each in formats),
            *_counted(field[tense] for field in fields for tense in ("future", "past")),
        ],
        "datetime": ["{date} {time}", "{date}", "{time}"],
    }


def _time_rules(data: Locale) -> Rules:
    periods = data.day_periods["format"]["abbreviated"]
    day_parts = [name for period, name in periods.items() if period.startswith(DAY_PARTS)]
    skeletons = ["H", "Hm", "Bh", "Bhm"] if day_parts else ["H", "Hm"]
    formats = [data.time_formats["short"], *(data.datetime_skeletons[key] for key in skeletons)]
    return {
        "meridiem": [periods["am"], periods["pm"]],
        "day_part": day_parts,
        "time": ["{h}:{mm}", *(text for text in map(_template, formats) if text != "{h}")],
        "other_time": ["{h12}[:{mm}][ ]{meridiem}", "{h12}[:{mm}][ ]am", "{h12}[:{mm}][ ]pm"],
    }


def _duration_rules(data: Locale) -> Rules:
    units = [data._data["unit_patterns"][f"duration-{unit}"] for unit in UNITS]
    return {"duration": _counted(unit.get("long") or unit["short"] for unit in units)}


def _money_rules(data: Locale) -> Rules:
    country = get_global("likely_subtags").get(data.language, "US").split("_")[-1]
    local = get_territory_currencies(country)[:1]
    names = [
        _without_country(get_currency_name(currency, count, data), data.territories.get(country))
        for currency in [*local, "EUR", "USD"]
        for count in (1, 2, 20)
    ]
    signs = [data.currency_symbols.get(currency, currency).rstrip(".") for currency in local]
    thousands = data.compact_decimal_formats["long"].values()
    scales = {_plain(each.pattern).strip("0 ") for form in thousands for each in form.values()}
    return {
        "currency": names + signs,
        "local_symbol": local + signs,
        "scale": sorted(scale for scale in scales if scale and "0" not in scale),
    }


def _without_country(currency: str, country: str | None) -> str:
    """People say "kroner", not "danske kroner", and 円, not 日本円."""
    name = _plain(currency).lower().partition("(")[0].strip()
    if not country:
        return name
    adjective = rf"(?<!\S){re.escape(country[:3].lower())}\S*"
    rest = re.sub(adjective, "", name) if " " in name else name.replace(country, "")
    return _plain(rest) or name


def _counted(units: Iterable[Mapping[str, str]]) -> list[str]:
    texts = [_plain(unit[form]) for unit in units for form in PLURAL_FORMS if form in unit]
    return [re.sub(r"\{0\} ?(?=.)", "{count}[ ]", text).replace("{0}", "{count}") for text in texts]


def _template(pattern: DateTimePattern) -> str:
    def translated(token: str | tuple[str, int]) -> str:
        if isinstance(token, str):
            return token
        letter, width = token
        return FIELDS.get(letter * 3 if width >= 3 and letter in "ML" else letter, "")

    return _plain("".join(translated(token) for _, token in tokenize_pattern(pattern.pattern)))


def _plain(text: str) -> str:
    """Without the direction marks and special spaces that nobody types."""
    return " ".join(re.sub("[\u200e\u200f]", "", text).split())
