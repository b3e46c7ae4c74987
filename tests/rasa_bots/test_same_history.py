"""Training, replay and a live bot with an action server agree on what came before a message."""

import asyncio
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest
import yaml

from rasa_slu_plugins.components.story_yaml import read_story_yaml
from rasa_slu_plugins.components.tracker import history_of
from rasa_slu_plugins.tools.explanation import Explainer
from tests.rasa_bots.bots import TOKENIZER, ours, train, write_bot

INTENTS = {
    "book": ["book a trip", "plan a journey"],
    "inform": ["[Oslo](city)", "[Rome](city)", "[4](seats)", "[2](seats)"],
}
DOMAIN = {
    "intents": [*INTENTS],
    "entities": ["city", "seats"],
    "slots": {
        name: {"type": "text", "mappings": [{"type": "from_entity", "entity": name}]}
        for name in ("city", "seats")
    },
    "forms": {"trip": {"required_slots": ["city", "seats"]}},
    "responses": {"utter_ask_city": [{"text": "Where?"}]},
    "actions": ["action_ask_seats"],
}
START = [{"intent": "book"}, {"action": "trip"}, {"active_loop": "trip"}]
END = [{"action": "trip"}, {"active_loop": None}, {"slot_was_set": [{"requested_slot": None}]}]
RULES = [
    {"rule": "start", "steps": START},
    {"rule": "end", "condition": [{"active_loop": "trip"}], "steps": END},
]
STORY = """
stories:
  - steps:
      - {user: book a trip, intent: book}
      - action: trip
      - slot_was_set: [requested_slot: city]
      - {user: "[Oslo](city)", intent: inform}
      - action: trip
      - slot_was_set: [requested_slot: seats]
      - {user: "[4](seats)", intent: inform}
"""


class AskForSeats(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"events": [], "responses": [{"text": "How many?"}]}).encode())


@pytest.fixture
def action_server():
    with HTTPServer(("127.0.0.1", 0), AskForSeats) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/webhook"
        server.shutdown()


def test_a_question_is_remembered_alike_whether_a_response_or_an_action_asks_it(
    action_server, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    train(write_bot(tmp_path, INTENTS, [TOKENIZER, ours(epochs=8)], domain=DOMAIN, rules=RULES))
    Path("endpoints.yml").write_text(yaml.safe_dump({"action_endpoint": {"url": action_server}}))
    explainer = Explainer.load(Path("models"), Path("endpoints.yml"), Path("data"))
    (story,) = read_story_yaml(STORY, "story")

    replayed = explainer.replayer.parses(story)
    live = list(explainer.typed(parsed.truth.text for parsed in replayed))
    assert [each["replies"] for each in live] == [["Where?"], ["How many?"], []]
    expected = [
        [each["components"][0]["expectations"] for each in explanations]
        for explanations in (live, explainer.annotated(story))
    ]
    assert expected[0] == expected[1]
    assert [each["entities"] for each in expected[0]] == [[], ["city"], ["seats"]]

    (data,) = (d for d in replayed[-1].parse["diagnostic_data"].values() if "understanding" in d)
    tracker = asyncio.run(explainer.replayer.processor.get_tracker("explain"))
    histories = history_of(tracker.events, "", 3)[:2], [e for e, _ in data["understanding"].memory]
    for history in histories:
        assert [(bot.actions, bot.requested_slot) for _, bot in history] == [
            (("trip", "utter_ask_city"), "city"),
            (("trip",), "seats"),
        ]
