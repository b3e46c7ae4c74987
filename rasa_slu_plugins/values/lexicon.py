"""Real first names, last names, places and common words, from Faker and Babel."""

import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from itertools import chain
from random import Random
from typing import Any

import regex
from babel.core import get_global

from rasa_slu_plugins.languages import load
from rasa_slu_plugins.values.cldr import locale

MOST_OWN = 3000
MOST_PER_CULTURE = 70
MOST_FOREIGN_PLACES = 1000
CULTURES = "en_US en_IN en_NG en_PK es_ES fr_FR de_DE it_IT pt_BR pl_PL tr_TR nl_NL sv_SE sw"
# Where Faker's providers keep real names. Their `city()` makes names up in many locales.
NAME_ATTRIBUTES = {
    "first_name": ["first_names", "first_names_female", "first_names_male"],
    "last_name": ["last_names", "last_names_female", "last_names_male"],
}
TOWN_ATTRIBUTES = ["cities", "city_names", "real_city_names"]
CITY_ZONE = regex.compile(r"(?:Africa|America|Asia|Australia|Europe)/(\w+)")
NAME = regex.compile(r"\p{L}[\p{L}\p{M}' -]{0,24}")


@cache
def own_words(code: str) -> dict[str, list[str]]:
    """By kind."""
    known = load(code).value_grammar.get("towns", []) + _time_zone_cities(code)
    towns = _sample(_from_faker("address", code, TOWN_ATTRIBUTES), MOST_OWN - len(known))
    names = {kind: _names(kind, code, MOST_OWN) for kind in NAME_ATTRIBUTES}
    return names | {"place": list(dict.fromkeys(known + towns))}


@cache
def international_words() -> dict[str, list[str]]:
    """By kind, in Latin script."""
    from faker.providers.geo import Provider

    names = {
        kind: [name for code in CULTURES.split() for name in _names(kind, code, MOST_PER_CULTURE)]
        for kind in NAME_ATTRIBUTES
    }
    towns = (town for _, _, town, *_ in Provider.land_coords)
    return names | {"place": _sample(towns, MOST_FOREIGN_PLACES)}


def other_words(code: str) -> list[str]:
    """Words that name no town: common ones, countries, languages and currencies."""
    data = locale(code)
    by_part = [getattr(each, "parts_of_speech", {}) for each in _providers("lorem", code)]
    return [
        *load(code).value_grammar.get("not_place", []),
        *_from_faker("lorem", code, ["word_list"]),
        *(word for parts in by_part for word in chain(*parts.values())),
        *chain(data.territories.values(), data.languages.values(), data.currencies),
    ]


def _names(kind: str, code: str, most: int) -> list[str]:
    return _sample(_from_faker("person", code, NAME_ATTRIBUTES[kind]), most)


def _from_faker(topic: str, code: str, attributes: list[str]) -> list[str]:
    lists = [getattr(each, name, ()) for each in _providers(topic, code) for name in attributes]
    words = (word for words in lists if isinstance(words, Iterable) for word in words)
    return [word for word in words if isinstance(word, str)]


def _providers(topic: str, code: str) -> list[Any]:
    """Faker's, for each of the language's locales, or for the one locale that `code` names."""
    package = import_module(f"faker.providers.{topic}")
    return [
        import_module(f"{package.__name__}.{module.name}").Provider
        for module in pkgutil.iter_modules(package.__path__)
        if code in (module.name, module.name.partition("_")[0])
    ]


def _time_zone_cities(code: str) -> list[str]:
    """Large cities by their names in the language."""
    translations = locale(code).time_zones
    zones = filter(None, map(CITY_ZONE.fullmatch, get_global("zone_territories")))
    cities = (translations.get(zone[0], {}).get("city", zone[1]) for zone in zones)
    return _sample((city.replace("_", " ") for city in cities), MOST_OWN)


def _sample(words: Iterable[str], most: int) -> list[str]:
    distinct = sorted(filter(NAME.fullmatch, set(words)))
    return Random(0).sample(distinct, min(most, len(distinct)))
