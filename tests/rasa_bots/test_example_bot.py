"""The example bot, through the commands that a user types."""

import asyncio
import json
import re

import pytest
import requests
from rasa.core.agent import Agent

from benchmarks.webhook import server
from tests.manual import PAGES
from tests.rasa_bots.bots import chat, entities, parse, run

# Rows of (what the user says, what the bot must reply).
CONVERSATIONS = {
    "a mood, then agreement": [
        ("hi", "How are you?"),
        ("fine", "Glad to hear it."),
        ("book a hotel", "How many nights?"),
        ("4", "How many guests?"),
        ("2", "(nights: 4, guests: 2). Shall I book it?"),
        ("fine", "The room is booked."),
    ],
    "the weather on another day": [
        ("weather in Oslo", "Oslo, today"),
        ("and Sunday?", "Oslo, Sunday"),
    ],
    "the calendar on another day": [
        ("what's on my calendar", "today"),
        ("and Sunday?", "calendar, Sunday"),
    ],
    "one city in both roles": [
        ("plan a route", "Leaving from where?"),
        ("Berlin", "Going where?"),
        ("Berlin", "from Berlin to Berlin"),
    ],
    "a title": [("add an event", "What shall I call the event?"), ("Taxi", "I have added Taxi")],
    "a way out": [
        ("add an event", "call the event?"),
        ("cancel that", "never mind"),
        ("Taxi", "on its way"),
    ],
}


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bots") / "example"
    run(folder.parent, "rasa-slu", "init", "--init-dir", folder.name)
    log = run(folder, "rasa", "train").stderr
    assert "Epochs: 100%" in log
    assert "You have defined" not in log  # Rasa's false warnings.
    # Rasa says of every form's questions that no story uses them.
    assert re.findall(r"UserWarning: (?!The utterance 'utter_ask_).*", log) == []
    return folder


@pytest.fixture(scope="module")
def agent(bot):
    return Agent.load(bot / "models")


def talk(agent, sender, *texts):
    async def last_reply():
        replies = [await agent.handle_text(text, sender_id=sender) for text in texts]
        return " ".join(message["text"] for message in replies[-1])

    return asyncio.run(last_reply())


def readme_conversations():
    transcript = re.search(r"```text\n(.*?)```", PAGES["README.md"], re.S)
    lines = [re.split(r" {3,}", line) for line in transcript[1].splitlines()]
    columns = [[cell.split(": ", 1)[1] for cell in column] for column in zip(*lines, strict=True)]
    return [list(zip(column[::2], column[1::2], strict=True)) for column in columns]


def test_rasa_shell_understands_each_message_in_context(bot):
    conversations = [*CONVERSATIONS.values(), *readme_conversations()]
    chat(bot, *(pair for pairs in conversations for pair in [*pairs, ("/restart", "/restart")]))


@pytest.mark.slow
def test_interleaved_senders_keep_their_own_history_across_a_server_restart(bot):
    def send(url, sender, text):
        message = {"sender": sender, "message": text}
        return requests.post(f"{url}/webhooks/rest/webhook", json=message, timeout=60).json()[0][
            "text"
        ]

    (bot / "sql.yml").write_text("tracker_store: {type: SQL, dialect: sqlite, db: trackers.db}")
    with server(bot, "--endpoints", "sql.yml") as url:
        send(url, "first", "weather in Oslo")
        send(url, "second", "what's on my calendar")
    with server(bot, "--endpoints", "sql.yml") as url:
        assert send(url, "first", "and Sunday?").startswith("Oslo, Sunday")
        assert send(url, "second", "and Sunday?").startswith("Your calendar, Sunday")
        events = requests.get(f"{url}/conversations/first/tracker", timeout=60).json()["events"]
        alone = requests.post(
            f"{url}/model/parse", json={"text": "will it snow?"}, timeout=60
        ).json()
    added = [len(json.dumps(e["parse_data"]["rpfslu"])) for e in events if e["event"] == "user"]
    assert len(added) == 2
    assert max(added) < 1000
    assert alone["intent"]["name"] == "ask_weather"


@pytest.mark.parametrize(
    ("texts", "reply"),
    [
        (['/ask_weather{"city": "Rome"}', "and Sunday?"], "Rome, Sunday"),
        (["/ask_calendar", "and Sunday?"], "calendar, Sunday"),
        (["weather in Oslo", "check my agenda", "/back", "and Sunday?"], "Oslo, Sunday"),
        (["hi", "purple zebra gravity", "fine"], "Glad to hear it."),
        (["plan a route", "thanks", "Lyon"], "Going where?"),
        (["plan a route", "what's on my calendar"], "Your calendar"),
        (["check my agenda", *["and Sunday?"] * 30], "calendar, Sunday"),
    ],
    ids=["button", "other button", "rewind", "fallback", "aside", "change of topic", "no drift"],
)
def test_the_memory_follows_the_tracker(agent, texts, reply):
    assert reply in talk(agent, repr(texts), *texts)


@pytest.mark.parametrize("aside", ["thanks", "call me a taxi"])
@pytest.mark.parametrize("topics", [["Oslo"], ["agenda"], ["Oslo", "agenda"], ["agenda", "Oslo"]])
def test_a_follow_up_takes_the_last_topic_across_an_aside(agent, topics, aside):
    openings = {"Oslo": "weather in Oslo", "agenda": "check my agenda"}
    texts = [*map(openings.get, topics), aside, "and Sunday?"]
    reply = "Oslo, Sunday" if topics[-1] == "Oslo" else "calendar, Sunday"
    assert reply in talk(agent, repr(texts), *texts)


@pytest.mark.parametrize("ending", ["cancel that", "Dentist"])
@pytest.mark.parametrize(("word", "reply"), [("Taxi", "on its way"), ("hotel", "How many nights")])
def test_a_closed_question_does_not_take_the_next_word_for_a_title(agent, ending, word, reply):
    assert reply in talk(agent, ending + word, "add an event", ending, word)


@pytest.mark.parametrize(
    "text",
    [
        *("do not book it", "please do not book", "don't book it", "dont", "👎", "👎🏽"),
        *("not ok", "that's not fine", "yes but don't book it yet", "I'd rather you didn't"),
    ],
)
def test_a_refusal_is_never_consent(agent, text):
    assert "Shall I book it?" in talk(agent, text, "book a hotel", "4", "2")
    assert "is booked" not in talk(agent, text, text)


def test_an_external_event_is_remembered(agent):
    from rasa.core.channels import CollectingOutputChannel

    async def remind():
        tracker = await agent.processor.fetch_tracker_and_update_session("reminded")
        await agent.trigger_intent("ask_calendar", {}, CollectingOutputChannel(), tracker)

    asyncio.run(remind())
    assert "calendar, Sunday" in talk(agent, "reminded", "and Sunday?")


def test_the_parse_has_diets_format(agent):
    result = parse(agent, "take me to Rome")
    assert result["intent"] == result["intent_ranking"][0]
    assert len(result["intent_ranking"]) == 10
    assert result["entities"] == [
        {
            "entity": "city",
            "start": 11,
            "end": 15,
            "confidence_entity": pytest.approx(1, abs=0.2),
            "role": "destination",
            "confidence_role": pytest.approx(1, abs=0.2),
            "value": "Rome",
            "extractor": "RPFSLUClassifier",
            "processors": ["EntitySynonymMapper"],
        }
    ]


def test_a_role_comes_from_the_wording_and_not_from_the_value(agent):
    found = entities(agent, "route from Rome to Oslo", "value", "role")
    assert found == [("Rome", "origin"), ("Oslo", "destination")]


@pytest.mark.parametrize("text", ["", " ", "?!", "🙂", "x " * 5000])
def test_text_without_meaning_is_parsed_without_an_error(agent, text):
    assert 0 <= parse(agent, text)["intent"]["confidence"] <= 1
