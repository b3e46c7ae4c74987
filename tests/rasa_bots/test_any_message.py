"""Whatever a user sends, through the whole bot."""

import asyncio
import json
from random import Random

import pytest
from rasa.core.agent import Agent
from rasa.shared.core.events import UserUttered
from rasa.shared.utils.schemas.events import EVENT_SCHEMA
from rasa.shared.utils.validation import validate_training_data

from rasa_slu_plugins.data.sentence import MAX_CHARACTERS
from tests.rasa_bots.bots import TOKENIZER, entities, ours, parse, train, with_rules

TOPICS = ("what's on my calendar", "weather in Oslo")
PIECES = [
    *["weather in ", "take me to ", "Oslo", "Sunday", "4", " ", " ", "\n", "\t", "\xa0"],
    *["?!", ",", "'", "[", "\\", "🙂", "👨‍👩‍👧", "🇳🇴", "\x00", "\x1b[0m", "\x85", "\ufeff"],
    *["\u0301", "e\u0301", "\u200b", "\u202e", "שלום", "مرحبا", "ﷺ", "北京", "น้ำ", "\ud83d"],
    *["İ", "ẞ", "ǅ", "ﬃ", "ΟΔΟΣ"],
]


@pytest.fixture(scope="module")
def agent(example_model):
    return Agent.load(example_model)


def converse(agent, sender, texts):
    """The messages as the tracker store gives them back."""

    async def messages():
        for text in texts:
            await agent.handle_text(text, sender_id=sender)
        return (await agent.tracker_store.retrieve(sender)).events

    return [event for event in asyncio.run(messages()) if isinstance(event, UserUttered)]


def test_any_text_at_any_moment_gets_a_valid_parse(agent):
    rng, found = Random(0), 0
    for number in range(60):
        texts = [rng.choice(["hi", "plan a route", "add an event"])]
        texts += ["".join(rng.choices(PIECES, k=rng.randrange(8))) for _ in range(5)]
        messages = converse(agent, f"odd-{number}", texts)
        assert len(messages) == len(texts)
        for message in messages:
            validate_training_data(json.loads(json.dumps(message.as_dict())), EVENT_SCHEMA)
            assert message.intent_name in agent.domain.intents
            assert all(0 <= i["confidence"] <= 1 for i in message.parse_data["intent_ranking"])
            for entity in message.entities:
                assert 0 <= entity["start"] < entity["end"] <= len(message.text)
                assert entity["value"] == message.text[entity["start"] : entity["end"]]
                found += 1
    assert found > 10


@pytest.mark.parametrize(
    "before", ["İİİİ", "🙂👨‍👩‍👧", "ﬃ e\u0301", "\u202eשלום", "\ud83d"], ids=ascii
)
def test_offsets_count_the_characters_that_were_sent(agent, before):
    text = f"{before} what is the weather in Oslo"
    assert ("Oslo", len(text) - 4) in entities(agent, text, "value", "start")


@pytest.mark.parametrize("piece", ["a ", "a", "北", "ﷺ", "!"])
def test_the_longest_message_is_read_and_a_longer_one_is_not(agent, piece):
    text = (piece * MAX_CHARACTERS)[: MAX_CHARACTERS - 1] + "a"
    assert max(i["confidence"] for i in parse(agent, text)["intent_ranking"][1:]) > 0
    assert max(i["confidence"] for i in parse(agent, text + "a")["intent_ranking"][1:]) == 0


def test_an_unread_message_has_no_intent_to_act_on_even_without_a_fallback_classifier(tmp_path):
    intents = {"affirm": ["yes", "sure"], "greet": ["hi", "hello"]}
    agent = train(with_rules(tmp_path, intents, [TOKENIZER, ours(epochs=1, width=16)]))
    for text in ("", " ", "yes " * MAX_CHARACTERS):
        assert parse(agent, text)["intent"] == {"name": "nlu_fallback", "confidence": 0}


@pytest.mark.parametrize("opening", ["hi", "what's on my calendar", "plan a route"])
def test_repeating_a_message_does_not_move_its_parse(agent, opening):
    for text in ("and Sunday?", "thanks", "purple zebra"):
        messages = converse(agent, opening + text, [opening, *[text] * 25])
        settled, last = (
            {intent["name"]: intent["confidence"] for intent in m.parse_data["intent_ranking"]}
            for m in (messages[4], messages[-1])
        )
        for name in list(settled)[:2]:
            assert last[name] == pytest.approx(settled[name], abs=0.1)


@pytest.mark.parametrize(("older", "newer"), [TOPICS, TOPICS[::-1]])
@pytest.mark.parametrize("follow_ups", [0, 3])
def test_a_follow_up_goes_to_the_topic_that_was_spoken_of_last(agent, older, newer, follow_ups):
    texts = [older, *["and Sunday?"] * follow_ups, newer, "and Sunday?"]
    *_, topic, follow_up = converse(agent, repr(texts), texts)
    assert follow_up.intent_name == topic.intent_name == parse(agent, newer)["intent"]["name"]
