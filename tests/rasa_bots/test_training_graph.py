"""What the component finds out about the training around it, in real runs of Rasa's graph."""

import asyncio
import json
import sys

import rasa.nlu.test
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.model_training import train_nlu
from rasa.shared.nlu.training_data.loading import load_data
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_slu_plugins import RPFSLUClassifier
from rasa_slu_plugins.components import fingerprint
from tests.manual import blocks
from tests.rasa_bots.bots import TOKENIZER, inside, ours, train, with_rules, write_bot
from tests.rasa_bots.recording import train_graph, trainings  # noqa: F401

# ruff: noqa: F811

INTENTS = {"greet": ["hello", "hi there"], "fly": ["to [Oslo](city)", "fly to [Rome](city)"]}
PLUGINS = {
    "my_backbone": "from rasa_slu_plugins.backbones.recurrent import BiGRU as Mine\n",
    "my_embedder": "from rasa_slu_plugins.embedders.vectors import VectorEmbedder as Mine\n",
    "my_component": "from rasa_slu_plugins import RPFSLUClassifier as Mine\n",
}
REGISTERED = """
from rasa.engine.recipes.default_recipe import DefaultV1Recipe as Recipe
Recipe.register(Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)(Mine)
"""


def test_each_thing_that_shapes_a_model_trains_it_again(tmp_path, trainings, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(fingerprint, "_PACKAGE", tmp_path / "package")
    for module, source in PLUGINS.items():
        monkeypatch.delitem(sys.modules, module, raising=False)
        registered = REGISTERED if module == "my_component" else ""
        (tmp_path / f"{module}.py").write_text(f"{source}class Mine(Mine): pass\n{registered}")
    files = ["package/code.py", "package/languages/en.yml", "base/manifest.json", "vectors.txt"]
    for file in files:
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).touch()
    (tmp_path / "talks.jsonl").write_text('{"turns": [{"user": "a-b", "intent": "greet"}]}')
    component = {
        "name": "my_component.Mine",
        "backbone": "my_backbone.Mine",
        "embedder": "my_embedder.Mine",
        "embedder_options": {"path": "vectors.txt"},
        "conversations": "talks.jsonl",
        "pretrained": "base",
    }

    def retrains(tokenizer=TOKENIZER, language="en"):
        trainings.clear()
        with inside(write_bot(tmp_path, INTENTS, [tokenizer, component], language=language)):
            train_nlu("config.yml", "data", "models")
        return bool(trainings)

    assert retrains()
    assert not retrains()
    assert retrains(language="de")
    assert trainings[0].corpus.language == "de"
    for file in [*files, "talks.jsonl", *(f"{module}.py" for module in PLUGINS)]:
        with (tmp_path / file).open("a") as opened:
            opened.write("\n")
        assert retrains(), file
    # This splits the conversation's text, but no NLU example. Rasa then finds its tokens cached.
    splitting = TOKENIZER | {"token_pattern": r"\w+"}
    assert retrains(splitting)
    (tmp_path / "vectors.txt").write_text("changed")
    assert retrains()
    assert retrains(splitting)
    version = fingerprint.version
    monkeypatch.setattr(fingerprint, "version", lambda n: "0" if n == "gensim" else version(n))
    assert retrains()


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class Subclass(RPFSLUClassifier):
    def train(self, training_data: TrainingData) -> Resource:
        return super().train(training_data)


def test_a_subclass_gets_the_stories_and_trains_again_when_they_change(tmp_path, trainings):
    pipeline = [TOKENIZER, ours(name=f"{__name__}.Subclass")]
    for answered in ("greet", "greet", "fly"):
        train_graph(with_rules(tmp_path, INTENTS, pipeline, answered=answered))
    first_steps = [each.corpus.flows.fragments[0].steps[0] for each in trainings]
    assert [step.intent for step in first_steps] == ["greet", "fly"]


def graph_bot(folder, language):
    with_rules(folder, INTENTS, [])
    config = blocks("yaml", page="graph-recipe.md")[0].replace("language: en", language)
    options = "{embedder: ngram, width: 16}"
    (folder / "config.yml").write_text(config.replace("{embedder: auto}", options))
    return folder


def test_the_graph_recipe_gets_the_stories_and_the_language(tmp_path, trainings):
    train_graph(graph_bot(tmp_path, "language: de"))
    assert trainings[0].corpus.language == "de"
    assert trainings[0].corpus.flows.fragments


def test_the_documented_graph_answers_and_one_without_the_tracker_warns(tmp_path, caplog):
    agent = train(graph_bot(tmp_path, "language: en"))
    assert [reply["text"] for reply in asyncio.run(agent.handle_text("hello"))] == ["Hello."]
    assert "reads each message alone" not in caplog.text
    config = tmp_path / "config.yml"
    config.write_text(config.read_text().replace("tokens, tracker: __tracker__", "tokens"))
    train(tmp_path, fixed_model_name="without")
    assert "The node 'slu' has learned from conversations, but it reads" in caplog.text


def test_cross_validation_does_not_learn_test_texts_from_conversations(
    tmp_path, trainings, monkeypatch
):
    async def no_scores(*arguments):
        pass

    monkeypatch.setattr(rasa.nlu.test, "combine_result", no_scores)
    monkeypatch.setattr(rasa.nlu.test.Agent, "load", lambda path: rasa.nlu.test.Agent())
    texts = ["Hello!", "hi there", "good day"]
    turns = [{"user": text, "intent": "greet"} for text in texts]
    (tmp_path / "talks.jsonl").write_text(json.dumps({"turns": turns}))
    with inside(write_bot(tmp_path, INTENTS, [TOKENIZER, ours(conversations="talks.jsonl")])):
        asyncio.run(rasa.nlu.test.cross_validate(load_data("data/nlu.yml"), 2, "config.yml"))
    folds = [{t.text for t in each.corpus.messages() if t.intent == "greet"} for each in trainings]
    assert sorted(map(sorted, folds)) == [["Hello!", "good day", "hello"], ["good day", "hi there"]]
