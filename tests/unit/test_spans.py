"""Tokens, tags, patterns and the decoding of entities."""

import re
from random import Random

import numpy as np
import pytest
from rasa.nlu.tokenizers.tokenizer import Token
from rasa.shared.nlu.training_data.message import Message

from rasa_slu_plugins import languages
from rasa_slu_plugins.components.messages import sentence_of
from rasa_slu_plugins.data.labels import Labels, align
from rasa_slu_plugins.data.sentence import Sentence, split_at_spaces
from rasa_slu_plugins.data.turns import Label
from rasa_slu_plugins.errors import DataError
from rasa_slu_plugins.features.lexical import lexical_features
from rasa_slu_plugins.features.lookup import Lookup
from rasa_slu_plugins.features.patterns import Match, Patterns
from rasa_slu_plugins.inference.decoding import EntityDecoder
from rasa_slu_plugins.inference.evidence import ValueEvidence
from rasa_slu_plugins.inference.retractions import retraction_patterns
from rasa_slu_plugins.inference.spans import SpanDecoder
from tests.helpers import user

LABELS = Labels.of([], [Label("city", "origin"), Label("food")], False)


def decode(sentence, scores, split=True, attributes=(0, 0, 0), asked=(), **evidence):
    transitions = LABELS.allowed_transitions()
    spans = SpanDecoder(LABELS, transitions, ValueEvidence(**evidence), lambda _: split)
    attribute_logits = np.tile(np.float32(attributes), (len(scores), 1))
    return [
        EntityDecoder(LABELS)(sentence, span, scores, attribute_logits).entity
        for span in spans(sentence, scores, asked)
    ]


def values(text, scores, **arguments):
    found = decode(split_at_spaces(text), scores, **arguments)
    return [(label.type, text[start:end]) for start, end, label in found]


def certain(*tags):
    return np.log(np.eye(len(LABELS.tags))[[LABELS.tag_ids[tag] for tag in tags]] + 1e-6)


@pytest.mark.parametrize(
    ("marked_up", "tokens"),
    [
        ("to [New York](city) now", range(1, 3)),
        ("at [6 p.m.](time)", range(1, 3)),
        ("[ Oslo ](city)", range(1)),
        ("去[南京](city)市", range(1, 3)),
        ("room[12](room)", None),
        ("what [?](mark) now", None),
    ],
)
def test_an_entity_is_aligned_unless_it_cuts_a_word(marked_up, tokens):
    turn = user(marked_up)
    aligned = align(split_at_spaces(turn.text), turn.entities)
    assert (aligned and aligned[0][1]) == tokens


def test_characters_inherit_the_features_of_their_word():
    sentence = Sentence.from_words(
        "去 北京", [(0, 1), (1, 2), (2, 4)], dense=np.float32([[1], [2], [3]])
    )
    assert [token[:3] for token in sentence.tokens] == [("去", 0, 1), ("北", 2, 3), ("京", 3, 4)]
    assert sentence.dense.tolist() == [[1], [3], [3]]


@pytest.mark.parametrize("read", [str, str.lower], ids=["as it is", "as spaCy does"])
def test_tokens_index_the_original_text_though_lower_casing_lengthens_it(read):
    text = "İzmir to İSTANBUL now"
    tokens = [Token(word[0], word.start()) for word in re.finditer(r"\S+", read(text))]
    sentence = sentence_of(Message({"text": text, "text_tokens": tokens}), ())
    assert [text[token.start : token.end] for token in sentence.tokens] == text.split()


def test_the_features_of_one_endless_word_grow_no_faster_than_the_message():
    def size(length):
        sparse = [[(str(column), 1.0) for column in range(length)]]
        sentence = Sentence.from_words("北" * length, [(0, length)], sparse)
        return len(repr(lexical_features(sentence, [])))

    assert size(1000) < 2.1 * size(500)


def test_any_scores_decode_to_ordered_spans_that_do_not_overlap():
    rng, noise = Random(0), np.random.default_rng(0)
    found = 0
    for _ in range(200):
        sentence = split_at_spaces(
            " ".join(rng.choices(["a", "bc,", "İ", "北京"], k=rng.randint(1, 9)))
        )
        scores = noise.normal(-3, 1, (len(sentence.tokens), len(LABELS.tags)))
        asked, single = (rng.sample(LABELS.types, rng.randint(0, 2)) for _ in range(2))
        entities = decode(sentence, scores, asked=asked, single=single, lead_ins={"food": ["a"]})
        edges = [edge for entity in entities for edge in entity[:2]]
        assert edges == sorted(edges)
        assert align(sentence, entities) is not None
        found += len(entities)
    assert found > 200


@pytest.mark.parametrize(("split", "spans"), [(True, [(0, 3), (5, 8)]), (False, [(0, 8)])])
def test_commas_split_a_value_if_its_type_allows(split, spans):
    dropped = decode(split_at_spaces("ham, egg"), certain("B-food", "I-food"), split)
    with_comma = Sentence.from_words("ham, egg", [(0, 3), (3, 4), (5, 8)])
    kept = decode(with_comma, certain("B-food", "I-food", "I-food"), split)
    assert [entity[:2] for entity in dropped] == [entity[:2] for entity in kept] == spans


def test_a_question_favours_its_type_for_one_value_only():
    scores = np.log(
        [[0.01, 0.3, 0.01, 0.67, 0.01], [1, *[1e-6] * 4], [0.01, 0.1, 0.01, 0.87, 0.01]]
    )
    assert [type_ for type_, _ in values("Brie or ham", scores)] == ["food", "food"]
    assert [type_ for type_, _ in values("Brie or ham", scores, asked=["city"])] == ["city", "food"]
    assert [type_ for type_, _ in values("Brie or ham", scores, single=["food"])] == [
        "city",
        "food",
    ]


def test_neighbours_join_unless_their_type_comes_in_lists():
    scores = certain("B-food", "B-food")
    assert values("ham egg", scores) == [("food", "ham"), ("food", "egg")]
    assert values("ham egg", scores, single=["food"]) == [("food", "ham egg")]


def test_a_lead_in_is_no_part_of_a_value():
    scores = certain("B-city", "I-city")
    assert values("Near Oslo", scores, lead_ins={"city": ["near"]}) == [("city", "Oslo")]


@pytest.mark.parametrize(
    ("language", "text", "kept"),
    [
        ("en", "EGG not HAM", ["EGG"]),
        ("en", "not HAM, EGG", ["EGG"]),
        ("en", "EGG instead of HAM", ["EGG"]),
        ("en", "no, I meant EGG", ["EGG"]),
        ("en", "HAM and EGG", ["HAM", "EGG"]),
        ("de", "nicht HAM sondern EGG", ["EGG"]),
        ("de", "EGG statt HAM", ["EGG"]),
    ],
)
def test_a_value_that_is_taken_back_is_left_out_if_its_type_allows(language, text, kept):
    words = [token.text for token in split_at_spaces(text).tokens]
    scores = certain(*("B-food" if word in ("HAM", "EGG") else "O" for word in words))
    patterns = retraction_patterns(languages.load(language).corrections)
    found = values(text, scores, retractions=patterns, retractable=["food"])
    assert [value for _, value in found] == kept
    assert values(text, scores, retractions=patterns) == values(text, scores)


def test_matches_count_once_for_their_tokens_and_against_the_others():
    weights = {"regex:food": {"food": 6}, "kind:code": {"food": 3}}
    evidence = ValueEvidence(weights=weights, unmatched={"food": 2})
    scores = evidence.tag_scores([Match(name, range(1, 3)) for name in weights], 3, LABELS)
    assert scores.tolist() == [[0, 0, 0, -2, -2], [0, 0, 0, 6, 0], [0, 0, 0, 0, 6]]


def test_a_type_takes_only_its_own_roles():
    entities = decode(
        split_at_spaces("Oslo ham"), certain("B-city", "B-food"), attributes=(0, 9, 0)
    )
    assert [entity.label for entity in entities] == [Label("city", "origin"), Label("food")]


@pytest.mark.parametrize(
    ("text", "matches"),
    [
        ("to NEW york city!", [("lookup:city", range(1, 4))]),
        ("new york or St. Ives", [("lookup:city", range(2)), ("lookup:city", range(3, 5))]),
        ("a new yorker", []),
        ("pizza to go", []),
        ("Mu\u0308nchen or ＮＥＷ York", [("lookup:city", range(1)), ("lookup:city", range(2, 4))]),
        ("我要去北京吧", [("lookup:city", range(3, 5))]),
        ("order AB123, please", [("regex:order", range(1, 2))]),
    ],
)
def test_patterns_match_whole_tokens_and_prefer_the_longest(text, matches):
    cities = ["New York", "New York City", "st ives", "München", "北京", "?", "Togo"]
    patterns = Patterns({"city": Lookup.of(cities)}, {"order": [r"[A-Z]{2}\d+", "x*"]})
    assert list(patterns.matches(split_at_spaces(text))) == matches


def test_a_regex_that_backtracks_for_ever_is_stopped_and_named_once(caplog):
    patterns = Patterns({}, {"slow": [r"^(a|aa)+$"], "order": [r"\d+"]})
    for _ in range(2):
        assert patterns.matches(split_at_spaces("a" * 80 + " 12")) == [("regex:order", range(1, 2))]
    assert caplog.text.count("The regex 'slow' is too slow") == 1


def test_a_bad_regex_is_named():
    with pytest.raises(DataError, match="regex 'order' is not valid"):
        Patterns({}, {"order": ["(a"]})
