"""Faults that Rasa's users report of DIET: confidence, entities and languages."""

import json
from itertools import permutations, product

import pytest

from tests.rasa_bots.bots import (
    TOKENIZER,
    by_default,
    entities,
    ours,
    parse,
    train,
    with_rules,
    write_bot,
)

TOPPINGS = ["olives", "onions", "ham", "egg", "blue cheese", "red peppers"]
ADDRESSES = ["4 Mill Lane, Leeds", "12 High Street, York", "7 Park Road, Bath", "90 Hill Way, Hull"]


def mark(value, entity, **labels):
    return f"[{value}]{json.dumps({'entity': entity, **labels})}"


def route(start, goal):
    return f"from {mark(start, 'city', role='origin')} to {mark(goal, 'city', role='destination')}"


def pizzas(first, second):
    sides = mark(first, "side", group="1"), mark(second, "side", group="2")
    return "one with {} and another with {}".format(*sides)


SMALL = {
    "greet": ["hello", "hi", "hey there", "good morning", "hello there"],
    "book": [
        "book a table",
        "a table for dinner",
        "reserve a table please",
        "I need a table tonight",
    ],
    "orders": ["show my orders", "list my orders", "where are my orders", "show my purchases"],
    "weather": ["will it rain", "what is the weather", "is it sunny", "how cold is it today"],
    "bye": ["bye", "goodbye", "see you later", "farewell"],
}
SHOP = SMALL | {
    "fly": [
        f"{verb} to [{c}](city)"
        for verb, c in product(["fly", "a flight"], ["Paris", "Rome", "Lima"])
    ],
    "hotel": [
        "hotel in [Paris](city)",
        "find a hotel in [Lima](city)",
        "a hotel in town",
        "hotel in advance",
    ],
    "like": ["I like [Paris](city)", "I love [Lima](city)", "[Paris](city)'s museums are great"],
    "route": [route("Oslo", "Rome"), route("Oslo", "Paris"), f"go {route('Lima', 'Rome')}"],
    "add": [
        *(f"add [{topping}](topping)" for topping in TOPPINGS),
        "add [ham](topping) and [onions](topping)",
        "with [egg](topping) and [olives](topping) please",
    ],
    "deliver": [
        f"{verb} to [{a}](address)" for verb, a in product(["deliver", "send it"], ADDRESSES)
    ],
    "track": [
        "order [AB123](order)",
        "track order [XY987](order)",
        "where is order [QQ555](order)",
    ],
    "pizzas": [pizzas(*pair) for pair in permutations(["fries", "salad", "rice"], 2)],
    "room": ["room[12](room)", "my room key", "room service"],
}
PATTERNS = [
    {"lookup": "city", "examples": ["Ghent", "Porto", "San Remo"]},
    {"regex": "order", "examples": [r"[A-Z]{2}\d{3}"]},
]


@pytest.fixture(scope="module", params=["auto", "ngram"])
def embedder(request):
    return request.param


@pytest.fixture(scope="module")
def shop(embedder, tmp_path_factory):
    pipeline = [
        TOKENIZER,
        {"name": "RegexEntityExtractor", "use_lookup_tables": False},
        by_default(embedder=embedder),
        {"name": "FallbackClassifier"},
    ]
    return train(write_bot(tmp_path_factory.mktemp("shop"), SHOP, pipeline, PATTERNS))


def confidence(agent, text, intent):
    return next(
        r["confidence"] for r in parse(agent, text)["intent_ranking"] if r["name"] == intent
    )


@pytest.mark.parametrize(
    "text", ["purple table gravity", "velvet hotel equation", "wizard rain copper"]
)
@pytest.mark.parametrize("embedder", ["auto"], indirect=True)  # To `ngram` all new words are alike.
def test_one_known_word_among_strange_ones_falls_back(shop, text):
    assert parse(shop, text)["intent"]["name"] == "nlu_fallback"


@pytest.mark.parametrize("embedder", ["auto"], indirect=True)
def test_new_words_that_make_sense_do_not_fall_back(shop):
    assert confidence(shop, "could I get a table for my birthday", "book") > 0.6


@pytest.mark.parametrize("text", ["show my volcanoes", "list my giraffes"])
def test_a_known_frame_with_a_strange_word_is_clearly_less_confident(shop, text):
    assert confidence(shop, text, "orders") < confidence(shop, "show my orders", "orders") - 0.2


@pytest.mark.slow
def test_one_threshold_serves_a_small_and_a_large_bot(tmp_path_factory):
    verbs = ["open", "close", "paint", "clean", "fix"]
    things = ["door", "window", "gate", "roof", "wall", "fence", "garage", "shed", "porch", "floor"]
    things += ["kitchen", "cellar", "attic", "stairs", "chimney"]
    frames = ["{} the {}", "please {} my {}", "can you {} that {}"]
    many = {f"{v}_{t}": [frame.format(v, t) for frame in frames] for v, t in product(verbs, things)}
    for intents in (SMALL, SMALL | many):
        agent = train(
            write_bot(tmp_path_factory.mktemp("bot"), intents, [TOKENIZER, ours(augmenters={})])
        )
        assert confidence(agent, "hello", "greet") > 0.8
        assert parse(agent, "purple zebra gravity")["intent"]["confidence"] < 0.3


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("fly to Tromsø", [("city", "Tromsø")]),
        ("a flight to Nairobi", [("city", "Nairobi")]),
        ("hotel in Ghent", [("city", "Ghent")]),
        ("hotel in san remo", [("city", "san remo")]),
        ("hotel in town", []),
        ("Rome's museums are great", [("city", "Rome")]),
        ("add olives onions", [("topping", "olives"), ("topping", "onions")]),
        ("add blue cheese", [("topping", "blue cheese")]),
        ("add ham, egg", [("topping", "ham"), ("topping", "egg")]),
        ("deliver to 1 Example Road, Testville", [("address", "1 Example Road, Testville")]),
        ("order AB123", [("order", "AB123")]),
    ],
)
def test_entities(shop, text, found):
    assert entities(shop, text) == found


def test_an_entity_without_a_role_has_no_role_key(shop):
    (entity,) = parse(shop, "I like Rome")["entities"]
    assert not {"role", "group", "confidence_role"} & entity.keys()


def test_roles_and_groups_follow_the_wording(shop):
    assert entities(shop, "from Rome to Oslo", "role") == [("origin",), ("destination",)]
    assert entities(shop, "one with rice and another with rice", "group") == [("1",), ("2",)]


def test_an_entity_inside_a_token_is_learned(shop):
    assert entities(shop, "room47") == [("room", "47")]


def test_a_combination_of_intents_needs_no_example(tmp_path):
    pipeline = [TOKENIZER, ours(multi_intent=True)]
    agent = train(with_rules(tmp_path, SMALL, pipeline, more_intents=["greet+weather"]))
    texts = ["hi, will it rain?", "hi", "will it rain?"]
    assert [parse(agent, t)["intent"]["name"] for t in texts] == [
        "greet+weather",
        "greet",
        "weather",
    ]


def test_chinese_under_jieba(tmp_path, caplog):
    intents = {
        "go": [
            "去[南京](city)市",
            "我要去[上海](city)",
            "我想去[广州](city)玩",
            "带我去[北京](city)",
        ],
        "greet": ["你好", "早上好", "您好啊", "大家好"],
    }
    lookup = [{"lookup": "city", "examples": ["乌鲁木齐", "苏州"]}]
    agent = train(write_bot(tmp_path, intents, [{"name": "JiebaTokenizer"}, ours()], lookup, "zh"))
    assert "inside a token" not in caplog.text
    assert entities(agent, "去南京市") == [("city", "南京")]
    assert entities(agent, "我要去北京", "value", "start", "end") == [("北京", 3, 5)]
    assert entities(agent, "我想去乌鲁木齐玩") == [("city", "乌鲁木齐")]
