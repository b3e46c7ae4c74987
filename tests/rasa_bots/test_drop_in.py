"""The pipelines in which people use DIET."""

import json

import numpy as np
import pytest
from rasa.engine.graph import GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.core.domain import Domain
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_slu_plugins.components.messages import sentence_of
from tests.rasa_bots.bots import TOKENIZER, entities, ours, parse, run, train, with_rules, write_bot
from tests.rasa_bots.recording import train_graph, trainings  # noqa: F401

INTENTS = {
    "greet": ["hello", "hi there", "good morning", "hey you"],
    "fly": [
        f"{verb} to [{city}](city)" for verb in ("fly", "go") for city in ("Oslo", "Rome", "NYC")
    ],
}


def test_diets_default_pipeline_works_with_only_the_name_changed(tmp_path, caplog):
    featurizers = [
        {"name": "RegexFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
    ]
    pipeline = [
        TOKENIZER,
        *featurizers,
        ours(epochs=100, constrain_similarities=True, batch_size=[64, 256]),
        {"name": "EntitySynonymMapper"},
        {"name": "ResponseSelector", "epochs": 30, "random_seed": 1, "retrieval_intent": "faq"},
        {"name": "FallbackClassifier", "threshold": 0.3},
    ]
    faq = {
        "faq/name": ["what is your name", "who are you"],
        "faq/age": ["how old are you", "your age"],
    }
    responses = {f"utter_{name}": [{"text": name}] for name in faq}
    synonyms = [{"synonym": "New York", "examples": ["NYC"]}]
    agent = train(write_bot(tmp_path, INTENTS | faq, pipeline, synonyms, responses=responses))
    assert "These DIET options have no effect: constrain_similarities." in caplog.text
    assert entities(agent, "fly to NYC") == [("city", "New York")]
    assert parse(agent, "how old are you")["intent"]["full_retrieval_intent_name"] == "faq/age"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=False)
class Parity(GraphComponent):
    """Says whether a number is odd, which nothing else in the pipeline can know."""

    def __init__(self, sparse: bool) -> None:
        self.sparse = sparse

    @classmethod
    def create(cls, config, model_storage, resource, execution_context) -> GraphComponent:
        return cls(config["sparse"])

    def process(self, messages: list[Message]) -> list[Message]:
        from scipy.sparse import coo_matrix

        for message in messages:
            if tokens := message.get("text_tokens"):
                odd = [sum(map(ord, token.text)) % 2 for token in tokens]
                matrix = np.eye(2)[odd]
                matrix = coo_matrix(matrix) if self.sparse else matrix
                message.add_features(Features(matrix, "sequence", "text", "parity"))
        return messages

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        self.process(training_data.training_examples)
        return training_data


@pytest.mark.parametrize("sparse", [True, False])
def test_upstream_features_are_learned_from_conversations_too(tmp_path, sparse):
    def intent(number):
        return "odd" if sum(map(int, str(number))) % 2 else "even"

    turns = [{"user": str(number), "intent": intent(number)} for number in range(1000, 9000, 37)]
    (tmp_path / "talks.jsonl").write_text(
        "\n".join(json.dumps({"turns": [turn]}) for turn in turns)
    )
    component = ours(conversations="talks.jsonl", width=32, epochs=8)
    pipeline = [TOKENIZER, {"name": f"{__name__}.Parity", "sparse": sparse}, component]
    agent = train(write_bot(tmp_path, INTENTS, pipeline))
    unseen = range(1001, 9000, 370)
    assert [parse(agent, str(n))["intent"]["name"] for n in unseen] == [intent(n) for n in unseen]


def test_featurizers_limits_which_features_are_read():
    from rasa.nlu.tokenizers.tokenizer import Token

    message = Message({"text": "hi", "text_tokens": [Token("hi", 0)]})
    for origin, kind, value in [("a", "sequence", 1), ("a", "sentence", 2), ("b", "sentence", 3)]:
        message.add_features(Features(np.array([[value]]), kind, "text", origin))
    assert sentence_of(message, []).dense.tolist() == [[1, 3]]
    assert sentence_of(message, ["b"]).dense.tolist() == [[3]]


@pytest.mark.slow
def test_one_component_for_each_task(tmp_path):
    pipeline = [TOKENIZER, ours(entity_recognition=False), ours(intent_classification=False)]
    agent = train(with_rules(tmp_path, INTENTS, pipeline))
    result = parse(agent, "fly to Rome")
    assert result["intent"]["name"] == "fly"
    assert entities(agent, "fly to Rome") == [("city", "Rome")]
    assert len(result["rpfslu"]) == 2
    assert len(json.dumps(result["rpfslu"])) < 1000


@pytest.mark.parametrize(("intent", "found"), [("fly", [("city", "Rome")]), ("greet", [])])
def test_a_bot_with_one_intent(tmp_path, intent, found):
    agent = train(write_bot(tmp_path, {intent: INTENTS[intent]}, [TOKENIZER, ours()]))
    assert parse(agent, "go to Rome")["intent"]["name"] == intent
    assert entities(agent, "go to Rome") == found


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=False)
class ParityOfExamples(Parity):
    """Its training method asks for the domain, reads `nlu_examples` and reorders them."""

    def process_training_data(self, training_data: TrainingData, domain: Domain) -> TrainingData:
        assert "greet" in domain.intents
        self.process(training_data.nlu_examples)
        return TrainingData(training_data.training_examples[::-1])


def test_a_featurizer_may_read_the_domain_and_only_the_nlu_examples(tmp_path, trainings):  # noqa: F811
    featurizer = {"name": f"{__name__}.ParityOfExamples", "sparse": False}
    train_graph(with_rules(tmp_path, INTENTS, [TOKENIZER, featurizer, ours()]))
    assert trainings[0].probe.dense.tolist() == [[0, 1], [1, 0]]


def test_a_regex_extractor_after_us_does_not_find_an_entity_again(tmp_path):
    pipeline = [TOKENIZER, ours(width=16), {"name": "RegexEntityExtractor"}]
    agent = train(
        write_bot(tmp_path, INTENTS, pipeline, [{"lookup": "city", "examples": ["Oslo"]}])
    )
    assert entities(agent, "fly to Oslo", "extractor") == [("RegexEntityExtractor",)]
    assert entities(agent, "fly to Rome", "extractor") == [("RPFSLUClassifier",)]


def test_values_in_conversations_are_given_if_the_pipeline_maps_synonyms(
    tmp_path, caplog, monkeypatch
):
    from dataclasses import replace

    from rasa_slu_plugins.components import classifier

    read, pairs = classifier.read_conversations, (("Roma", "Rome"), ("NYC", "Newark"))
    monkeypatch.setattr(
        classifier, "read_conversations", lambda p: [replace(d, synonyms=pairs) for d in read(p)]
    )

    def turn(text, value):
        entity = {"start": 7, "end": 7 + len(text), "entity": "city", "value": value}
        return {"user": f"fly to {text}", "intent": "fly", "entities": [entity]}

    turns = [turn("Roma", "Rome"), turn("NYC", "Newark")]
    (tmp_path / "talks.jsonl").write_text(json.dumps({"turns": turns}))
    synonyms = [{"synonym": "New York", "examples": ["NYC"]}]
    pipeline = [TOKENIZER, ours(width=16, conversations="talks.jsonl")]
    agent = train(write_bot(tmp_path, INTENTS, pipeline, synonyms))
    assert entities(agent, "go to Roma") == [("city", "Roma")]
    assert "the pipeline has no EntitySynonymMapper" in caplog.text
    assert "gives 'NYC' the value 'Newark', but its value is 'New York'" in caplog.text
    pipeline.append({"name": "EntitySynonymMapper"})
    agent = train(write_bot(tmp_path, INTENTS, pipeline, synonyms))
    assert entities(agent, "go to ROMA") == [("city", "Rome")]
    assert entities(agent, "go to NYC") == [("city", "New York")]


@pytest.mark.slow
def test_evaluate_reads_a_diet_model(tmp_path):
    diet = {
        "name": "DIETClassifier",
        "epochs": 15,
        "learning_rate": 0.01,
        "entity_recognition": False,
        "number_of_transformer_layers": 0,
        "random_seed": 1,
    }
    train(write_bot(tmp_path, INTENTS, [TOKENIZER, {"name": "CountVectorsFeaturizer"}, diet]))
    turns = [
        {"user": "hello", "intent": "greet"},
        {"bot": "Hi."},
        {"user": "hey you", "intent": "fly"},
    ]
    (tmp_path / "talks.jsonl").write_text(json.dumps({"turns": turns}))
    table = run(tmp_path, "rasa-slu", "evaluate", "talks.jsonl").stdout
    assert "Intent accuracy 50.0 50.0" in " ".join(table.split())
