"""Rasa's ways to train and test, and its cache."""

import json
import logging
import signal
import sys

import pytest
from rasa.shared.exceptions import InvalidConfigException

from tests.rasa_bots.bots import TOKENIZER, ours, parse, run, train, with_rules, write_bot

INTENTS = {
    "greet": ["hello", "hi there", "good morning", "hey you"],
    "fly": [f"{verb} to [{city}](city)" for verb in ("fly", "go") for city in ("Oslo", "Rome")],
}
QUICK = ours(epochs=2, width=16)
BACKBONE = "from rasa_slu_plugins.backbones.recurrent import BiGRU\nclass Mine(BiGRU):\n    pass\n"
MORTAL = """
import os, signal, torch
from rasa_slu_plugins.backbones.recurrent import BiGRU

class Mortal(BiGRU):
    def forward(self, embeddings, mask):
        # By the time of the export, the weights are on the disk.
        if torch.onnx.is_in_onnx_export() and os.path.exists("poison"):
            os.kill(os.getpid(), signal.SIGKILL)
        return super().forward(embeddings, mask)
"""


def bot_with(folder, component, **changes):
    return with_rules(folder, INTENTS, [TOKENIZER, component], **changes)


def conversation(text):
    return json.dumps({"turns": [{"action": "utter_hi"}, {"user": text, "intent": "thank"}]})


def test_the_cache_is_used_until_something_that_training_reads_changes(
    tmp_path, caplog, monkeypatch
):
    def retrains(**changes):
        caplog.clear()
        bot_with(
            tmp_path, QUICK | {"conversations": "talks.jsonl", "backbone": "mine.Mine"}, **changes
        )
        with caplog.at_level(logging.INFO):
            train(tmp_path)
        return "Starting to train component 'RPFSLUClassifier'" in caplog.text

    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "mine", raising=False)
    (tmp_path / "mine.py").write_text(BACKBONE)
    (tmp_path / "talks.jsonl").write_text(conversation("thanks"))
    assert retrains()
    assert not retrains()
    assert not retrains(reply="Good day.")
    assert retrains(answered="fly")
    (tmp_path / "talks.jsonl").write_text(conversation("thank you"))
    assert retrains()
    (tmp_path / "mine.py").write_text(BACKBONE + "# edited\n")
    assert retrains()


@pytest.mark.slow
def test_two_runs_of_rasa_train_nlu_give_the_same_model(tmp_path):
    from rasa.core.agent import Agent

    bot_with(tmp_path, ours(embedder="auto", epochs=2))
    parses = []
    for name in ("first", "second"):
        log = run(tmp_path, "rasa", "train", "nlu", "--fixed-model-name", name).stderr
        assert "reads each message alone" in log
        (tmp_path / ".rasa").rename(tmp_path / f"{name}-cache")
        parses.append(parse(Agent.load(tmp_path / "models" / f"{name}.tar.gz"), "fly to Lima"))
    assert parses[0] == parses[1]


@pytest.mark.slow
def test_cross_validation_writes_reports_and_histograms(tmp_path):
    bot_with(tmp_path, ours(width=16))
    run(tmp_path, "rasa", "test", "nlu", "--cross-validation", "--folds", "2")
    results = tmp_path / "results"
    assert json.loads((results / "RPFSLUClassifier_report.json").read_text())["city"]["recall"] > 0
    assert (results / "intent_histogram.png").exists()
    assert (results / "RPFSLUClassifier_histogram.png").exists()


def test_fine_tuning_starts_from_the_base_model(tmp_path):
    write_bot(tmp_path, INTENTS, [TOKENIZER, ours()])
    base = train(tmp_path, fixed_model_name="base")
    arguments = {"model_to_finetune": "models/base.tar.gz", "finetuning_epoch_fraction": 0.01}
    write_bot(tmp_path, INTENTS | {"greet": ["good evening", "evening"]}, [TOKENIZER, ours()])
    tuned = train(tmp_path, **arguments)
    assert parse(tuned, "hey you") != parse(base, "hey you")
    assert parse(tuned, "hey you")["intent"] == {
        "name": "greet",
        "confidence": pytest.approx(1, abs=0.2),
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"backbone": "lstm"}, "Unknown backbone 'lstm'.*Choose from: .*bigru, bilstm"),
        ({"feedback": True}, "config.yml, feedback: .*'shared', 'separate', 'none'"),
        ({"conversations": "domain.yml"}, "domain.yml, line 2: unknown key 'intents'"),
    ],
)
def test_a_mistake_stops_before_any_component_trains(tmp_path, caplog, options, message):
    bot_with(tmp_path, QUICK | options)
    with caplog.at_level(logging.INFO), pytest.raises(InvalidConfigException, match=message):
        train(tmp_path)
    assert "Starting to train" not in caplog.text


def test_labels_that_the_domain_lacks_are_named_with_their_place(tmp_path, caplog):
    turn = {"user": "Oslo", "intent": "fly", "entities": [{"start": 0, "end": 4, "entity": "cty"}]}
    (tmp_path / "talks.jsonl").write_text(f"{conversation('ta')}\n{json.dumps({'turns': [turn]})}")
    train(bot_with(tmp_path, QUICK | {"conversations": "talks.jsonl"}))
    named = "the intent 'thank' (in talks.jsonl, line 1), the entity 'cty' (in talks.jsonl, line 2)"
    assert f"add them to the domain: {named}." in caplog.text


def test_a_folder_of_conversations_that_the_config_leaves_out_is_named(tmp_path, caplog):
    (tmp_path / "conversations").mkdir()
    train(bot_with(tmp_path, QUICK))
    assert "is not trained on" not in caplog.text
    (tmp_path / "conversations" / "talks.jsonl").write_text(conversation("thanks"))
    train(tmp_path)
    assert caplog.text.count("conversations/ is not trained on") == 1


def test_overlapping_entities_are_named_and_training_goes_on(tmp_path, caplog):
    twice = 'to [Lima][{"entity": "city"}, {"entity": "capital"}]'
    train(write_bot(tmp_path, INTENTS | {"visit": [twice]}, [TOKENIZER, QUICK]))
    assert "In 1 example(s), such as 'to Lima', entities overlap" in caplog.text


@pytest.mark.slow
def test_a_killed_training_leaves_the_earlier_model_and_no_half_one(tmp_path, monkeypatch):
    train(bot_with(tmp_path, QUICK), fixed_model_name="bot")
    earlier = (tmp_path / "models" / "bot.tar.gz").read_bytes()
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "mortal.py").write_text(MORTAL)
    (tmp_path / "poison").touch()
    bot_with(tmp_path, QUICK | {"backbone": "mortal.Mortal"})
    killed = run(tmp_path, "rasa", "train", "--fixed-model-name", "bot", succeeds=False)
    assert killed.returncode == -signal.SIGKILL
    assert [path.read_bytes() for path in (tmp_path / "models").iterdir()] == [earlier]
    (tmp_path / "poison").unlink()
    assert parse(train(tmp_path), "hello")["intent"]["name"] in INTENTS


@pytest.mark.slow
def test_a_mistake_shows_no_traceback(tmp_path):
    bot_with(tmp_path, QUICK | {"epoch": 3})
    result = run(tmp_path, "rasa", "train", "nlu", succeeds=False)
    assert "unknown key 'epoch'. Did you mean 'epochs'?" in result.stdout + result.stderr
    assert "Traceback" not in result.stdout + result.stderr
