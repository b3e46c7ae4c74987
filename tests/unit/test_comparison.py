"""What `rasa-slu compare` trains and tests on."""

import json
from pathlib import Path

import pytest
import yaml

from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import Dialogue, UserTurn
from rasa_slu_plugins.evaluation.holdout import messages_of
from rasa_slu_plugins.tools.comparison import Comparison, candidates
from tests.helpers import user
from tests.rasa_bots.bots import TOKENIZER, ours, write_bot


@pytest.fixture(autouse=True)
def _in_a_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    intents = {
        "greet": ["Hello there!", *(f"hi {n}" for n in range(9))],
        "go": ["to [NYC](city:New York)", "to [LA](city:Los Angeles)"],
    }
    story = {"story": "a", "steps": [{"user": "good day", "intent": "greet"}]}
    pipeline = [TOKENIZER, ours(conversations="talks.jsonl", backbone_options={"hidden": 8})]
    write_bot(tmp_path, intents, pipeline, stories=[story], domain={"intents": [*intents]})
    talks = (
        {"turns": [{"user": text, "intent": "greet"} for text in ("hello there", f"hey {n}")]}
        for n in range(5)
    )
    Path("talks.jsonl").write_text("\n".join(map(json.dumps, talks)))


def comparison(tests, share):
    configs = candidates([Path("config.yml")], [], diet=True)
    return Comparison.of(configs, Path("domain.yml"), Path("data"), tests, share)


def learned(trial):
    examples = [message.get("text") for message in trial.nlu.training_examples]
    return {*filter(None, examples), *(turn.text for turn in messages_of(trial.conversations))}


@pytest.mark.parametrize("share", [0, 0.2, 0.5])
def test_no_test_message_is_learned_from_any_source_and_all_learn_the_same(share):
    tests = [Dialogue("test", (user("HELLO, there"), user("good day."), user("to NYC")))]
    first, diet = comparison(tests, share).trials.values()
    tested = {normal_form(turn.text) for turn in messages_of(first.tests)}
    assert first.tests == diet.tests
    assert learned(first) == learned(diet)
    assert tested.isdisjoint(map(normal_form, learned(first)))
    assert len(tested) + len(learned(first)) == 18  # Each distinct text is on one side.
    assert "NYC" not in first.nlu.entity_synonyms
    assert first.conversations[0].turns[0] == UserTurn("", "greet")


def test_a_synonym_is_withheld_with_the_message_that_annotates_it():
    steps = [{"user": f"see [{text}](city:{text}x)", "intent": "go"} for text in ("SF", "DC")]
    story = {"steps": steps, "metadata": {"labels": "model-labelled"}}
    Path("talks.yml").write_text(yaml.safe_dump({"stories": [story]}))
    Path("config.yml").write_text(Path("config.yml").read_text().replace(".jsonl", ".yml"))
    result = comparison([Dialogue("test", (user("see SF"),))], 0)
    first, diet = result.trials.values()
    assert first.conversations[0].synonyms == (("DC", "DCx"),)
    values = {e["value"] for m in diet.nlu.entity_examples for e in m.get("entities")}
    assert values & {"SFx", "DCx"} == {"DCx"}
    assert (result.model_labelled, comparison([], 0.6).model_labelled) == (0, 1)


def test_variants_differ_from_the_config_only_where_they_must():
    configs = candidates([Path("config.yml")], ["bigru"], diet=True)
    assert list(configs) == ["config.yml", "bigru", "DIET"]
    assert configs["bigru"]["pipeline"] == [
        TOKENIZER,
        ours(conversations="talks.jsonl", backbone="bigru", backbone_options={}),
    ]
    assert configs["DIET"]["pipeline"][0] == TOKENIZER
    assert configs["DIET"]["pipeline"][-1]["name"] == "ResponseSelector"
    assert configs["DIET"]["pipeline"][-2] == {
        "name": "DIETClassifier",
        "epochs": 100,
        "constrain_similarities": True,
    }
    Path("own.yml").write_text(yaml.safe_dump(configs["DIET"]))
    assert len(candidates([Path("config.yml"), Path("own.yml")], [], diet=True)) == 2
