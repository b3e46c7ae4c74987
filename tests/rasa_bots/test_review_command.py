"""`rasa-slu review`, from a trained bot's logs to a bot that has learned from them."""

import json
import os
import signal
import webbrowser
from pathlib import Path

import requests
from click.testing import CliRunner

from rasa_slu_plugins.cli import app
from tests.rasa_bots.bots import TOKENIZER, ours, parse, train, with_rules

INTENTS = {"greet": ["hi", "hello", "hey"], "go": ["to [Oslo](city)", "to [Rome](city)"]}
REFUNDS = ["money back", "my money back", "give my money back", "money back please"]


def label_all_as_refunds(url):
    """What a person would do on the page, and then in the terminal."""
    try:
        page = requests.post(f"{url}show", json={}, timeout=60).json()
        while page["messages"]:
            shown = {message["key"]: message["parts"] for message in page["messages"]}
            plain = {key: [{"text": "".join(p["text"] for p in shown[key])}] for key in shown}
            body = {"intent": "refund", "messages": plain}
            page = requests.post(f"{url}decide", json=body, timeout=60).json()
    finally:
        os.kill(os.getpid(), signal.SIGINT)


def review(*arguments):
    return CliRunner().invoke(app, ["review", *arguments], catch_exceptions=False)


def test_a_reviewed_intent_is_learned(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(webbrowser, "open", label_all_as_refunds)
    lines = (json.dumps({"turns": [{"action": "utter_hi"}, {"user": text}]}) for text in REFUNDS)
    Path("logs.jsonl").write_text("\n".join(lines))
    assert "no `tracker_store`" in review().stderr
    assert "there is no model" in review("logs.jsonl").stderr

    train(with_rules(tmp_path, INTENTS, [TOKENIZER, ours(epochs=1, width=32)]))
    output = review("logs.jsonl").stdout
    assert "Saved 4 message(s) in conversations, 4 corrected." in output
    assert "Add these to the domain: refund." in output
    assert "no new messages" in review("logs.jsonl").stdout

    pipeline = [TOKENIZER, ours(epochs=15, width=32, conversations="conversations/")]
    agent = train(with_rules(tmp_path, INTENTS, pipeline, more_intents=["refund"]))
    assert parse(agent, "I want my money back")["intent"]["name"] == "refund"
