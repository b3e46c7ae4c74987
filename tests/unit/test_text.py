"""The normal form, tokens that follow the examples, and misspelt values."""

import unicodedata
from random import Random

import pytest

from rasa_slu_plugins.data.labels import align
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.tokenization import Tokenization
from rasa_slu_plugins.features.lookup import Lookup
from rasa_slu_plugins.inference.canonical_values import CanonicalValues
from tests.helpers import user

# No two of these mean the same.
WORDS = "दाल दिल C++ C# C +1 -1 1 👍 👎 má mà ma ไม้ ไม่ ไม عَلَم عِلْم ё е 1.5 15 $ € が か".split()  # noqa: SIM905


def test_different_texts_keep_different_normal_forms():
    rng, seen = Random(0), {}
    for _ in range(3000):
        words = rng.choices(WORDS, k=rng.randint(1, 3))
        assert seen.setdefault(normal_form(" x ".join(words)), words) == words
    assert normal_form("to go") != normal_form("Togo")


def test_case_encoding_punctuation_and_skin_tone_leave_the_normal_form_alone():
    rng = Random(0)
    for _ in range(500):
        words = rng.choices([*WORDS, "Straße", "Café"], k=3)
        careless = rng.choice([", ", "  ", "! ", "، "]).join(words).upper().replace("👎", "👎🏽")
        careless = unicodedata.normalize(rng.choice(["NFC", "NFD"]), f"«{careless}»")
        assert normal_form(careless) == normal_form(" ".join(words))


@pytest.mark.parametrize(
    ("examples", "message"),
    [
        (["[€](currency)[15](amount)"], "sent [$](currency)[90](amount)"),
        (["[3](number) [+](operator) [4](number)"], "[9](number) [+](operator) [2](number)"),
        (["learn [C#](skill)"], "a course on [F#](skill)"),
        (["room[12](room)"], "floor[7](floor)"),
        (["[Paris](city)'s museums"], "[Rome](city)'s parks"),
        (["[2](weight)kg"], "[500](weight)g"),
        (["[Ankara](city)ya", "[Bursa](city)ya"], "[Konya](city)ya"),
        (["ไป[ภูเก็ต](city)"], "อยากไป[เชียงใหม่](city)ครับ"),
    ],
)
def test_an_entity_can_begin_and_end_where_the_examples_do(examples, message):
    turns = [*map(user, examples), user(message)]
    tokenization = Tokenization.fit((turn, split_at_spaces(turn.text)) for turn in turns[:-1])
    for turn in turns:
        tokens = (sentence := tokenization(split_at_spaces(turn.text))).tokens
        spans = [(tokens[s[0]].start, tokens[s[-1]].end) for _, s in align(sentence, turn.entities)]
        assert spans == [entity[:2] for entity in turn.entities]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("savigns", "savings"),
        ("Savings", None),  # It is right as it stands.
        ("new yrok", "New York"),
        ("Bolton", None),  # A word of its own.
        ("lyin", None),  # As near to Lyon as to Lynn.
        ("pension", None),
    ],
)
def test_a_misspelt_value_gets_its_one_nearest_known_value(text, value):
    lookups = {"any": Lookup.of(["New York", "Boston", "Lyon", "Lynn"])}
    assert CanonicalValues({"any": ["savings"]}, lookups, "bolton".__eq__)("any", text) == value
