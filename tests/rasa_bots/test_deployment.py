"""Running servers: replicas, workers, the HTTP API and a change of model."""

import asyncio
import os
import shutil
import signal
import subprocess
import tarfile
from random import Random

import pytest
import requests
from rasa.core.agent import Agent
from rasa.core.tracker_store import SQLTrackerStore

from benchmarks import replicas
from benchmarks.webhook import Server
from tests import programs
from tests.rasa_bots.bots import TOKENIZER, example_bot, ours, train

TURNS = 15
SCRIPTS = replicas.scripts(8, TURNS)


@pytest.fixture(scope="module")
def lone(example_model, tmp_path_factory):
    """A server that has the archive and nothing else: no bot, no download cache, no hub."""
    folder = tmp_path_factory.mktemp("elsewhere")
    shutil.copy(example_model, folder / "moved.tar.gz")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HF_HOME", str(folder / "empty"))
        patch.setenv("HF_HUB_OFFLINE", "1")
        server = Server(folder, "--model", "moved.tar.gz")
    with server:
        yield server


@pytest.fixture(scope="module")
def expected(lone):
    parses = replicas.serial_replay(lone, SCRIPTS)
    assert len(parses) == len(SCRIPTS) * TURNS
    # Were there no context to lose, any servers would agree.
    assert len({p["intent"]["name"] for p in parses if p["text"] == "and Sunday?"}) > 1
    return parses


@pytest.fixture
def redis(tmp_path):
    with programs.redis(tmp_path) as endpoint:
        yield endpoint


def test_replicas_parse_as_one_server_though_one_is_killed(
    example_model, expected, redis, tmp_path
):
    stores = replicas.endpoints(tmp_path, tracker_store=redis, lock_store=redis)
    arguments = tmp_path, "--model", example_model, *stores
    with Server(*arguments) as first, Server(*arguments) as second:
        replicas.interleave([first, second], SCRIPTS, range(6))
        second.kill()
        replicas.interleave([first], SCRIPTS, range(6, 8))
        second.start()
        replicas.interleave([first, second], SCRIPTS, range(8, TURNS))
        assert replicas.parses(second, SCRIPTS) == expected
    assert replicas.errors(first) + replicas.errors(second) == []


@pytest.mark.slow
def test_workers_on_an_sql_store_parse_as_one_server(example_model, expected, redis, tmp_path):
    sql = {"type": "SQL", "dialect": "sqlite", "db": str(tmp_path / "trackers.db")}
    SQLTrackerStore(db=sql["db"])  # The workers would race to make its table.
    stores = replicas.endpoints(tmp_path, tracker_store=sql, lock_store=redis)
    with Server(tmp_path, "--model", example_model, *stores, workers=2) as server:
        workers = subprocess.check_output(["pgrep", "-P", str(server.process.pid)]).split()
        assert len(workers) == 2
        for turn in range(TURNS):
            resting = int(workers[turn % 2])  # So that the other must take this turn.
            os.kill(resting, signal.SIGSTOP)
            replicas.interleave([server], SCRIPTS, [turn])
            os.kill(resting, signal.SIGCONT)
        assert replicas.parses(server, SCRIPTS) == expected
    assert replicas.errors(server) == []


def test_no_record_that_the_api_takes_can_crash_the_next_turn(lone, expected):
    event = {"event": "user", "text": "my calendar"}
    parse = next(p for p in expected if p["intent"]["name"] == "ask_calendar" and "rpfslu" in p)
    junk = [None, True, -1, 1e308, 10**400, "", "é", "AAAA", "/" * 88, [], [[1, 2]], [[[]]], {}]
    rng = Random(0)

    def corrupted(value):
        if not isinstance(value, dict) or rng.random() < 0.15:
            return rng.choice(junk)
        key = rng.choice(list(value))
        return value | {key: corrupted(value[key])}

    for number in range(80):
        sender, record = f"corrupted-{number}", {"rpfslu": corrupted(parse["rpfslu"])}
        url, said = f"{lone.url}/conversations/{sender}/tracker/events", parse | record
        said = {key: value for key, value in said.items() if key != "message_id"}
        requests.post(url, json=event | {"parse_data": said}, timeout=60).raise_for_status()
        replicas.send(lone, sender, "and Sunday?")
        _, follow_up = replicas.parses(lone, [sender])
        assert 0 <= follow_up["intent"]["confidence"] <= 1


def test_the_log_holds_no_message(lone):
    texts = ["hotel for Quixote", "add an event", "Quixote", "Quixote " * 1000]
    assert len(replicas.serial_replay(lone, {"private": texts})) == len(texts)
    assert "up and running" in lone.log.read_text()
    assert "Quixote" not in lone.log.read_text()


def test_a_damaged_model_is_refused_and_the_old_one_serves_on(lone, example_model, tmp_path):
    damaged, cut = tmp_path / "damaged.tar.gz", tmp_path / "cut.tar.gz"
    cut.write_bytes(example_model.read_bytes()[:-1000])
    with tarfile.open(example_model) as old, tarfile.open(damaged, "w:gz", compresslevel=0) as new:
        for member in old:
            member.size -= member.name.endswith("network.onnx")
            new.addfile(member, old.extractfile(member))
    for archive in (damaged, cut):
        response = requests.put(f"{lone.url}/model", json={"model_file": str(archive)}, timeout=60)
        assert response.status_code == 400
    assert "damaged (network.onnx is not as it was saved). Restore it" in lone.log.read_text()
    assert replicas.serial_replay(lone, {"after": ["hello"]})[0]["intent"]["name"] == "greet"


def with_other_labels(folder):
    """The renamed intent moves to the front, and so shifts the others' numbers."""
    for file in example_bot(folder, TOKENIZER, ours()).rglob("*.yml"):
        file.write_text(file.read_text().replace("call_taxi", "a_cab"))
    return folder


def with_diet(folder):
    diet = {"epochs": 30, "number_of_transformer_layers": 0, "entity_recognition": False}
    diet |= {"name": "DIETClassifier", "learning_rate": 0.01, "random_seed": 1}
    return example_bot(folder, TOKENIZER, {"name": "CountVectorsFeaturizer"}, diet)


@pytest.mark.parametrize("earlier_bot", [with_other_labels, with_diet])
@pytest.mark.slow
def test_conversations_go_on_after_a_change_of_model(earlier_bot, example_model, tmp_path):
    conversations = [
        (["call a taxi", "what's on my calendar"], "and Sunday?", "Your calendar, Sunday"),
        (["will it rain"], "Oslo", "Oslo, today"),
        (["plan a route"], "Berlin", "Going where?"),
        (["hello"], "fine", "Glad to hear it."),
    ]
    earlier = train(earlier_bot(tmp_path))
    later = Agent.load(example_model, tracker_store=earlier.tracker_store)
    for before, after, reply in conversations:
        for text in before:
            asyncio.run(earlier.handle_text(text, sender_id=reply))
        assert reply in asyncio.run(later.handle_text(after, sender_id=reply))[0]["text"]
