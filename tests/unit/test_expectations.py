"""Stories of any shape, read by Rasa, and what the bot expects of them."""

import json
from random import Random

import pytest
from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader

from rasa_slu_plugins.components.stories import bot_flows
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.turns import BotTurn, Exchange, UserTurn
from rasa_slu_plugins.training.expectations import count_expectations
from tests.helpers import bot_data, user

EXAMPLES = [
    user("plan a trip", "plan"),
    user("will it rain", "weather"),
    user("the other one", "switch"),
    user("yes", "affirm"),
    user("no", "deny"),
    user("[Oslo](city)", "inform"),
    user("on [Monday](date)", "inform"),
]
INTENTS = list(dict.fromkeys(turn.intent for turn in EXAMPLES))
WHEN_ASKED = [{"active_loop": "trip", "requested_slot": "date"}]
MAPPINGS = {
    "city": [{"type": "from_entity", "entity": "city"}],
    "date": [{"type": "from_entity", "entity": "date", "conditions": WHEN_ASKED}],
    "note": [{"type": "from_text"}],
    "pets": [{"type": "from_intent", "intent": "affirm", "value": True}],
    "code": [{"type": "custom"}],
}
DOMAIN = Domain.from_dict(
    {
        "intents": INTENTS,
        "entities": ["city", "date"],
        "slots": {name: {"type": "any", "mappings": each} for name, each in MAPPINGS.items()},
        "forms": {"trip": {"required_slots": ["city", "note", "pets", "code"]}, "bare": {}},
        "responses": {
            "utter_menu": [{"text": "?", "buttons": [{"title": "x", "payload": "/switch"}]}]
        },
    }
)
CHOICE = {"or": [{"intent": intent} for intent in INTENTS]}
STEPS = [
    CHOICE,
    *({"intent": name} for name in ("plan", "nlu_fallback", "not_in_the_domain")),
    *({"intent": "inform", "entities": [{name: "x"}]} for name in ("city", "not_in_the_domain")),
    *({"action": name} for name in ("trip", "bare", "utter_ask_city", "not_in_the_domain")),
    *({"active_loop": name} for name in ("trip", None)),
    *({"slot_was_set": [{"requested_slot": name}]} for name in ("note", "other", None)),
    *({"checkpoint": name} for name in "ab"),
]


def story(*names):
    return [{"intent" if name in INTENTS else "action": name} for name in names]


STORIES = [
    story("plan", "trip"),
    story("weather", "offer", "affirm"),
    story("weather", "offer", "affirm"),
    story("weather", "offer", "switch"),
]


def expectations(*stories):
    content = {"stories": [{"story": "any", "steps": steps} for steps in stories]}
    steps = YAMLStoryReader().read_from_parsed_yaml(json.loads(json.dumps(content)))
    corpus = Corpus(EXAMPLES, flows=bot_flows(steps, DOMAIN))
    return count_expectations(bot_data(corpus), corpus.flows, weight=1, reads_bot=True)


def after(*actions, slot=None, stories=STORIES):
    history = (Exchange(UserTurn("", "weather"), BotTurn(actions, requested_slot=slot)),)
    return expectations(*stories).after(history)


def test_shares_follow_the_stories_counts_and_forbid_nothing():
    share = after("offer").share
    assert 1 == share("affirm") > share("switch") > share("inform") > 0


def test_a_no_is_as_expected_as_a_yes_though_no_story_has_one():
    assert after("offer").share("deny") == 1


def test_a_request_may_come_at_any_moment():
    assert after("offer").share("plan") == after("trip", slot="city").share("plan") > 0.5


def test_an_unknown_action_backs_off_to_the_last_intent():
    assert after("unheard_of").share("switch") > after("unheard_of").share("inform")


def test_a_button_is_expected():
    assert after("utter_menu").share("switch") == 1


@pytest.mark.parametrize(
    ("slot", "likeliest", "types", "free_text"),
    [
        ("city", {"inform"}, {"city"}, False),
        ("date", {"inform"}, {"date"}, False),  # Known only from its mapping's conditions.
        ("note", {"inform"}, set(), True),
        ("pets", {"affirm", "deny"}, set(), False),
        ("code", {"inform"}, set(), False),
    ],
)
def test_a_forms_question_expects_what_its_mapping_takes(slot, likeliest, types, free_text):
    expected = after("trip", slot=slot)
    assert {intent for intent in INTENTS if expected.share(intent) == 1} == likeliest
    assert (expected.prompt.types(), expected.prompt.free_text) == (types, free_text)


@pytest.mark.parametrize(
    ("others", "limit", "free_text"),
    [
        ([], {"intent": "inform"}, True),
        (MAPPINGS["city"], {}, True),
        (MAPPINGS["city"], {"intent": "inform"}, False),
        (MAPPINGS["pets"], {"intent": ["inform"]}, False),
    ],
)
def test_text_that_only_backs_up_other_mappings_is_no_free_text(others, limit, free_text):
    slot = {"type": "any", "mappings": [*others, {"type": "from_text", **limit}]}
    content = {"slots": {"asked": slot}, "forms": {"form": {"required_slots": ["asked"]}}}
    domain = Domain.from_dict({"intents": INTENTS, "entities": ["city"], **content})
    assert [each.free_text for each in bot_flows([], domain).forms["form"]] == [free_text]


def test_billions_of_or_paths_are_counted():
    steps = [step for n in range(20) for step in (CHOICE, {"action": f"step_{n}"})]
    assert len(expectations([*steps, CHOICE]).after_action["step_19"].counts) == len(INTENTS)


def test_a_cycle_ends():
    again = {"checkpoint": "again"}
    stories = [[CHOICE, again], [again, *story("retry", "switch"), again]]
    assert after("retry", stories=stories).share("switch") == 1


def test_stories_in_any_order_give_every_intent_a_share():
    rng = Random(0)
    for _ in range(40):
        stories = [rng.choices(STEPS, k=rng.randint(1, 7)) for _ in range(3)]
        action, slot = rng.choice(["trip", "utter_ask_city"]), rng.choice(["note", "other", None])
        expected = after(action, slot=slot, stories=stories)
        assert all(0 < expected.share(intent) <= 1 for intent in INTENTS)
