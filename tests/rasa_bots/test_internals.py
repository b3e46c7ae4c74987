"""What components/internals.py assumes of Rasa. A release that changes it fails here."""

import warnings

import pytest
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.validation import validate
from rasa.graph_components.validators.default_recipe_validator import DefaultV1RecipeValidator
from rasa.plugin import plugin_manager
from rasa.shared.importers.importer import TrainingDataImporter

from rasa_slu_plugins import RPFSLUClassifier
from rasa_slu_plugins.components import internals
from rasa_slu_plugins.components.stories import BlueprintProvider
from tests.rasa_bots.bots import TOKENIZER, inside, ours, write_bot

INTENTS = {"go": ['to [Oslo]{"entity": "city", "role": "goal"}', "away"], "stay": ["here", "now"]}
PATTERNS = [{"lookup": "city", "examples": ["Rome"]}, {"regex": "code", "examples": ["x+"]}]


@pytest.fixture
def model_configuration():
    config = {"language": "nb", "pipeline": [TOKENIZER, ours()]}
    return DefaultV1Recipe().graph_config_for_recipe(
        config | {"policies": [{"name": "RulePolicy"}]}, {}
    )


def test_rasa_specifies_each_of_our_hooks():
    hooks = plugin_manager().get_hookcallers(plugin_manager().get_plugin(internals.__name__))
    assert [hook.has_spec() for hook in hooks] == [True, True]


def test_the_training_graph_gives_us_the_stories_and_the_language(model_configuration):
    validate(model_configuration)
    nodes = model_configuration.train_schema.nodes
    (node,) = [node for node in nodes.values() if node.uses is RPFSLUClassifier]
    assert nodes[node.needs["blueprint"]].uses is BlueprintProvider
    assert internals._language(nodes) == "nb"


def test_each_warning_that_we_silence_is_one_that_rasa_gives(model_configuration, tmp_path):
    with inside(write_bot(tmp_path, INTENTS, [TOKENIZER, ours()], PATTERNS)):
        importer = TrainingDataImporter.load_from_config("config.yml", "domain.yml", ["data"])
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            DefaultV1RecipeValidator(model_configuration.train_schema).validate(importer)
    given = [str(warning.message) for warning in caught]
    for start in internals.FALSE_WARNINGS:
        assert any(message.startswith(start) for message in given), start
    about_nlu = [message for message in given if message.startswith("You have defined training")]
    assert all(message.startswith(internals.FALSE_WARNINGS) for message in about_nlu)
