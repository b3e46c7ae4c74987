from functools import cache
from random import Random

import pytest
import regex

from rasa_slu_plugins.languages import FOLDER
from rasa_slu_plugins.values.generators import ValueGenerator
from rasa_slu_plugins.values.inference import infer_kind
from rasa_slu_plugins.values.recognisers import recognisers, word_lists

WITH_A_FILE = sorted(path.stem for path in FOLDER.glob("??.yml"))
CODES = [*WITH_A_FILE, "tr", "ar", "nl", "th", "ja", "xx"]
EXAMPLES = {"number": ["2", "15", "400"], "amount": ["$20", "12.50 €", "$1,500"]}


@cache
def compiled(code):
    return {kind: regex.compile(pattern) for kind, pattern in recognisers(code).items()}


def generate(code, kind, examples=(), count=60):
    generator, rng = ValueGenerator(code), Random(0)
    return [generator.generate(kind, examples, rng) for _ in range(count)]


@pytest.mark.parametrize("code", CODES)
def test_generated_values_are_recognised_whole_and_inferred_back(code):
    for kind, pattern in compiled(code).items():
        values = generate(code, kind, EXAMPLES.get(kind, []))
        if kind == "ordinal" and code not in WITH_A_FILE and values[0] is None:
            continue
        assert [value for value in values if pattern.findall(value) != [value]] == []
        assert infer_kind("x", values[:12], [], [], code) == kind


@pytest.mark.parametrize("code", CODES)
def test_names_and_places_are_inferred_back(code):
    assert all(500 < len(words) <= 4000 for words in word_lists(code).values())
    for kind in ("name", "first_name", "last_name", "place"):
        assert infer_kind(kind, generate(code, kind, count=10), [], [], code) == kind


@pytest.mark.parametrize(
    ("code", "kind", "text", "mentions"),
    [
        ("en", "date", "from the 14th of June to next Monday", ["14th of June", "next Monday"]),
        ("en", "date", "it was 2031/02/17, or Sep 3, 2024.", ["2031/02/17", "Sep 3, 2024"]),
        ("en", "time", "half past five or 9.30pm, not 22", ["half past five", "9.30pm"]),
        (
            "en",
            "number",
            "two hundred and six and twenty one",
            ["two hundred and six", "twenty one"],
        ),
        ("en", "number", "between two and three on 2031-02-17", ["two", "three"]),
        ("en", "amount", "$1,200.50 or forty quid", ["$1,200.50", "forty quid"]),
        ("en", "duration", "stay 3 nights, park 1.5 hours", ["3 nights", "1.5 hours"]),
        ("en", "phone", "on 2031-02-17 ring (212) 555-0147", ["(212) 555-0147"]),
        ("en", "email", "it's a.b+c@mail.example.org.", ["a.b+c@mail.example.org"]),
        ("de", "time", "um 16 Uhr oder halb acht", ["16 Uhr", "halb acht"]),
        ("de", "date", "guten morgen, geht morgen oder der 3. Mai", ["morgen", "3. Mai"]),
        ("de", "number", "dreihundertzweiundvierzig stück", ["dreihundertzweiundvierzig"]),
        ("nl", "date", "op 3 maart of vrijdag", ["3 maart", "vrijdag"]),
        ("ja", "date", "予約は5月3日です", ["5月3日"]),
    ],
)
def test_mentions_are_found_in_running_text(code, kind, text, mentions):
    assert compiled(code)[kind].findall(text) == mentions


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "someone may have sat in the sun, and I am often alone"),
        ("de", "guten morgen, ich habe so eine frage zu einem konto"),
    ],
)
def test_ordinary_sentences_match_nothing(code, text):
    assert [kind for kind, pattern in compiled(code).items() if pattern.search(text)] == []


@pytest.mark.parametrize(
    ("entity", "values", "kind"),
    [
        ("people", "2|four|6|a couple", "number"),
        ("year", "1999|2004|2018", "number"),
        ("price", "20|35.50|100", "amount"),
        ("transfer", "$20|50 euros|300", "amount"),
        ("check_in", "tomorrow|on Friday|the 3rd of May|whenever", "date"),
        ("time", "7|8pm|19:30|9", "time"),
        ("time", "tomorrow at 5pm|monday|noon", "datetime"),
        ("stay", "2 nights|a week|for ten days", "duration"),
        ("choice", "first|2nd|last", "ordinal"),
        ("name", "Ngozi|Peter Smith", "name"),
        ("customerName", "Xolani|Tuva", "name"),
        ("guest_first_name", "Xolani|Tuva", "first_name"),
        ("surname", "Smith|Okafor", "last_name"),
        ("restaurant_name", "Mario|Luigi|Anna", "text"),
        ("movie_name", "Annie|Rocky|Jaws", "text"),
        ("origin", "Paris|Berlin|Little Snoring", "place"),
        ("city_name", "Little Snoring|Wick", "place"),
        ("origin", "organic|imported", "text"),
        ("location", "kitchen|bedroom|garage", "text"),
        ("contact", "a@example.com|b.c@example.org", "email"),
        ("phone_number", "5550147222|5550188999", "phone"),
        ("callback", "+44 20 7946 0958|0161 496 0000", "phone"),
        ("order_number", "48213|99102", "code"),
        ("parcel", "PX-20931|PX-77120", "code"),
        ("postcode", "SW1A 1AA|M1 4BT", "code"),
        ("product", "iPhone 12|Pixel 7|PS5", "text"),
        ("weight", "500g|250g|100kg", "text"),
        ("colour", "brown|white|green", "text"),
        ("size", "small|large|small|medium|large|small", "closed"),
        ("anything", "", "text"),
    ],
)
def test_realistic_entities_get_their_kinds(entity, values, kind):
    assert infer_kind(entity, values.split("|"), [], [], "en") == kind


def test_a_name_in_the_bots_language_is_a_hint():
    assert infer_kind("Rechnungsbetrag", ["20", "35"], [], [], "de-AT") == "amount"
    assert infer_kind("restaurantname", ["Anna", "Peter", "Maria"], [], [], "de") == "text"


def test_a_lookup_counts_as_examples():
    assert infer_kind("x", [], [], ["Paris", "Rome", "Oslo"] * 300_000, "en") == "place"
    assert infer_kind("x", ["tea"], [], ["tea", "coffee"], "en") == "closed"


def test_values_respect_the_examples():
    numbers = generate("en", "number", ["2", "six"])
    assert {number.isdigit() for number in numbers} == {True, False}
    assert all(1 <= int(number) <= 11 for number in numbers if number.isdigit())
    assert all(compiled("en")["number"].fullmatch(v) for v in generate("en", "amount", ["20"]))
    codes = generate("en", "code", ["PX-209-a", "PX-771-k"])
    assert all(regex.fullmatch(r"PX-\d{3}-[a-z]", code) for code in codes)
    assert len(set(codes)) > 50
    assert generate("en", "closed", ["tea"], 1) == generate("en", "text", ["tea"], 1) == [None]


def test_the_seed_decides_the_values():
    assert generate("en", "datetime") == generate("en", "datetime")
