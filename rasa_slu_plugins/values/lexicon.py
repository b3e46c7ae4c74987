"""Real names and towns, from Faker and Babel."""

import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from random import Random
from typing import Any

import regex

from rasa_slu_plugins.languages import load
from rasa_slu_plugins.values.rules import locale

MOST_OWN = 3000
MOST_PER_CULTURE = 70
CULTURES = "en_US en_IN en_NG en_PK es_ES fr_FR de_DE it_IT pt_BR pl_PL tr_TR nl_NL sv_SE sw"
# Where Faker keeps real towns. Its `city()` makes names up in many locales.
TOWN_ATTRIBUTES = ["cities", "city_names", "real_city_names"]
CONTINENTS = ("Europe/", "America/", "Asia/", "Africa/", "Australia/")
NAME = regex.compile(r"\p{L}[\p{L}\p{M}' -]{0,24}")


@cache
def own_words(code: str) -> dict[str, list[str]]:
    people = _providers("person", code)
    towns = _collect(_providers("address", code), TOWN_ATTRIBUTES)
    # The best known come first, so that no sample drops them.
    known = load(code).value_grammar.get("towns", []) + _time_zone_cities(code)
    return {
        "first_name": _sample(_names(people, "first"), MOST_OWN),
        "last_name": _sample(_names(people, "last"), MOST_OWN),
        "place": list(dict.fromkeys(known + _sample(towns, MOST_OWN - len(known)))),
    }


@cache
def international_words() -> dict[str, list[str]]:
    from faker.providers.geo import Provider

    cultures = [_providers("person", name) for name in CULTURES.split()]
    words = {
        f"{part}_name": [
            name for people in cultures for name in _sample(_names(people, part), MOST_PER_CULTURE)
        ]
        for part in ("first", "last")
    }
    return words | {"place": _sample((town[2] for town in Provider.land_coords), 1000)}


def _providers(topic: str, code: str) -> list[Any]:
    package = import_module(f"faker.providers.{topic}")
    names = [module.name for module in pkgutil.iter_modules(package.__path__)]
    return [
        import_module(f"{package.__name__}.{name}").Provider
        for name in names
        if code in (name, name.split("_")[0])
    ]


def _names(people: list[Any], part: str) -> list[str]:
    attributes = [f"{part}_names{sex}" for sex in ("", "_female", "_male")]

    return _collect(people, attributes)


def _collect(providers: list[Any], attributes: list[str]) -> list[str]:
    lists = [getattr(provider, name, ()) for provider in providers for name in attributes]
    return [word for words in lists if isinstance(words, Iterable) for word in words]


def _time_zone_cities(code: str) -> list[str]:
    """Large cities by their names in the language."""
    from babel.core import get_global

    zones = data.time_zones if (data := locale(code)) else {}
    cities = (
        zones.get(zone, {}).get("city") or zone.split("/")[-1].replace("_", " ")
        for zone in get_global("zone_territories")
        if zone.startswith(CONTINENTS) and zone.count("/") == 1
    )
    return _sample(cities, MOST_OWN)


def _sample(words: Iterable[str], most: int) -> list[str]:
    distinct = sorted({word for word in words if isinstance(word, str)})
    if len(distinct) > most:
        distinct = Random(0).sample(distinct, most)
    return [word for word in distinct if NAME.fullmatch(word)]
