"""Models as the release ab52cf7 saved them, beside the parses that it gave. Never train them again.

The archives are of the bot in format_1/bot, with tiny sizes and a tiny random encoder.
"""

import asyncio
import json
import re
import shutil
import tarfile
from pathlib import Path

import pytest
from rasa.core.agent import Agent
from rasa.shared.core.events import UserUttered
from safetensors.numpy import load_file

from rasa_slu_plugins import api
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.inference import interpreter
from rasa_slu_plugins.inference.manifest import Manifest
from tests.helpers import CITIES, follow_up_intents, say, trained, user
from tests.rasa_bots.bots import train

FORMAT_1 = Path(__file__).with_name("format_1")


@pytest.fixture(params=["onnx", "torch"])
def tolerance(request, monkeypatch):
    """Torch serves the weights of a model that has no graph, and fine-tuning starts from them."""
    if request.param == "torch":
        monkeypatch.setattr(interpreter, "ONNX_FILE", "absent")
    return 0.02  # CPUs differ in their int8 arithmetic.


def assert_as_recorded(name, converse, tolerance):
    conversations = json.loads((FORMAT_1 / f"{name}.json").read_bytes())
    assert any(parse["entities"] for parses in conversations for parse in parses)
    for parses in conversations:
        assert list(converse([parse["text"] for parse in parses])) == [
            (p["intent"], pytest.approx(p["confidence"], abs=tolerance), p["entities"])
            for p in parses
        ]


@pytest.mark.parametrize("name", ["frozen", "tuned", "vectors", "prototype"])
def test_an_archive_parses_as_recorded(name, tolerance):
    agent = Agent.load(FORMAT_1 / f"{name}.tar.gz")

    def converse(texts):
        for text in texts:
            asyncio.run(agent.handle_text(text, sender_id=texts[0]))
        for event in asyncio.run(agent.tracker_store.retrieve(texts[0])).events:
            if isinstance(event, UserUttered):
                found = [[e["start"], e["end"], e["entity"], e.get("role")] for e in event.entities]
                yield event.intent_name, event.intent["confidence"], found

    assert_as_recorded(name, converse, tolerance)


def test_a_pretrain_folder_parses_as_recorded(tolerance):
    model = api.load(FORMAT_1 / "pretrained")

    def converse(texts):
        for result in map(api.Conversation(model).user, texts):
            found = [[start, end, *label[:2]] for start, end, label in result.turn().entities]
            yield result.intent, result.confidence, found

    assert_as_recorded("pretrained", converse, tolerance)


@pytest.mark.usefixtures("tolerance")
def test_a_folder_of_the_python_api_follows_its_context():
    assert follow_up_intents(api.load(FORMAT_1 / "ngram")) == ["weather", "calendar"]


def test_a_pretrain_folder_takes_up_new_labels(tmp_path):
    examples = [user(f"route to [{city}](town)", "go") for city in CITIES]
    examples.append(user("hello there", "greet"))
    manifest = Manifest.load(FORMAT_1 / "pretrained")
    options = {*["backbone", "backbone_options", "embedder", "embedder_options", "width"]}
    options = manifest.options.dict(include=options) | {"pretrained": FORMAT_1 / "pretrained"}
    model = trained(tmp_path, Corpus(examples), **options)
    assert [say(model, turn.text).intent for turn in examples] == [t.intent for t in examples]


def unpacked(archive, folder):
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")
    return next(folder.rglob("weights.safetensors")).parent


def test_finetune_trains_on_from_an_archive(tmp_path):
    bot, archive = shutil.copytree(FORMAT_1 / "bot", tmp_path / "bot"), FORMAT_1 / "frozen.tar.gz"
    nlu = bot / "data" / "nlu.yml"
    swap = {"call_taxi": "add_event", "add_event": "call_taxi"}
    nlu.write_text(re.sub("|".join(swap), lambda name: swap[name[0]], nlu.read_text()))
    train(bot, model_to_finetune=str(archive), fixed_model_name="tuned")
    old = unpacked(archive, tmp_path / "old")
    new = unpacked(bot / "models" / "tuned.tar.gz", tmp_path / "new")

    # The network's own result, since the example head is fitted anew in any training.
    results = (say(api.load(folder), "call a taxi").first_round() for folder in (old, new))
    was, now = (dict(result.ranking) for result in results)
    assert now["add_event"] / now["call_taxi"] > 2 * was["add_event"] / was["call_taxi"]

    before, after = (
        load_file(folder / "weights.safetensors")["backbone.intent_head.weight"].ravel()
        for folder in (old, new)
    )
    cosine = before @ after / (before @ before * (after @ after)) ** 0.5
    assert 0.5 < cosine < 0.9999  # New random weights would give about 0.
