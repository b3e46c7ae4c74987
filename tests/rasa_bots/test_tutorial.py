"""The tutorial and the few-shot page, followed as they are written."""

import json

import pytest
import yaml

from rasa_slu_plugins.tools.example_bot import EXAMPLE_BOT
from rasa_slu_plugins.tools.pipelines import OURS, configured
from tests.manual import blocks, commands
from tests.rasa_bots.bots import TOKENIZER, chat, entities, ours, parse, run, train, write_bot

ERRANDS = {
    "check_balance": ["how much money do I have", "show my balance", "what is left in my account"],
    "book_flight": ["fly to [Oslo](city)", "a flight to [Rome](city)", "get me to [Lima](city)"],
    "greet": ["hello there"],
}


def use_pipeline(folder, pipeline):
    config = yaml.safe_load((folder / "config.yml").read_text())
    (folder / "config.yml").write_text(yaml.safe_dump(config | {"pipeline": pipeline}))


def pipelines(page):
    return [yaml.safe_load(block)["pipeline"] for block in blocks("yaml", "pipeline:", page)]


def errand_bot(folder, intents, pipeline):
    """It answers each intent with its name."""
    responses = {f"utter_{intent}": [{"text": f"<{intent}>"}] for intent in intents}
    rules = [{"rule": i, "steps": [{"intent": i}, {"action": f"utter_{i}"}]} for i in intents]
    domain = {"intents": [*intents], "entities": ["city", "song"], "responses": responses}
    return write_bot(folder, intents, pipeline, domain=domain, rules=rules)


@pytest.mark.slow
def test_the_tutorial_leads_from_an_empty_folder_to_a_conversation(tmp_path):
    (init,), (source, check) = commands("tutorial.md"), blocks("python", page="tutorial.md")
    run(tmp_path, "rasa-slu", *init)
    (tmp_path / "gated.py").write_text(source)
    run(tmp_path, "python", "-c", check)
    use_pipeline(tmp_path, *pipelines("tutorial.md"))
    assert "Torch will serve" not in run(tmp_path, "rasa", "train").stderr
    chat(tmp_path, ("weather in Oslo", "Oslo, today"), ("and Sunday?", "Oslo, Sunday"))


@pytest.mark.slow
def test_three_examples_an_intent_make_a_bot(tmp_path):
    agent = train(errand_bot(tmp_path, ERRANDS, pipelines("few-shot.md")[0]))
    assert entities(agent, "fly to Cairo") == [("city", "Cairo")]
    assert parse(agent, "am I out of cash?")["intent"]["name"] == "check_balance"
    assert parse(agent, "I need a plane ticket")["intent"]["name"] == "book_flight"


@pytest.mark.slow
def test_a_pretrained_model_takes_up_a_new_intent_and_entity_type(tmp_path):
    (tmp_path / "domains").mkdir()
    errand_bot(tmp_path, ERRANDS, [TOKENIZER, ours()])
    (tmp_path / "domains/banking.yml").write_text((EXAMPLE_BOT / "data/nlu.yml").read_text())
    (tmp_path / "domains/travel.jsonl").write_text(json.dumps(json.loads(blocks("json")[0])))
    (pretrain,) = commands("few-shot.md")
    assert "backbone: prototype" in run(tmp_path, "rasa-slu", *pretrain, succeeds=False).stderr

    songs = ["play [Yesterday](song)", "put on [Thriller](song)", "play [Imagine](song) please"]
    errand_bot(
        tmp_path,
        ERRANDS | {"play_music": songs},
        configured(pipelines("few-shot.md")[1], OURS, epochs=12),
    )
    run(tmp_path, "rasa-slu", *pretrain)
    agent = train(tmp_path)
    assert parse(agent, "play some jazz")["intent"]["name"] == "play_music"
    assert entities(agent, "play Thriller") == [("song", "Thriller")]
    (tmp_path / "pretrained").rename(tmp_path / "elsewhere")
    chat(tmp_path, ("play a song", "<play_music>"), ("my balance, please", "<check_balance>"))
