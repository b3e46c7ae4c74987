"""What internals.py and shortcuts.py assume of Rasa. A release that changes it fails here."""

import warnings
from unittest.mock import patch

import dask
import pytest
from rasa.engine.constants import PLACEHOLDER_TRACKER
from rasa.engine.graph import ExecutionContext, GraphComponent, GraphSchema, SchemaNode
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.engine.validation import validate
from rasa.graph_components.validators.default_recipe_validator import DefaultV1RecipeValidator
from rasa.plugin import plugin_manager
from rasa.shared.core.domain import Domain
from rasa.shared.importers.importer import TrainingDataImporter

from rasa_slu_plugins import RPFSLUClassifier
from rasa_slu_plugins.components import internals, shortcuts
from rasa_slu_plugins.components.stories import BlueprintProvider
from rasa_slu_plugins.components.training_graph import language_of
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
    assert language_of(nodes) == "nb"


def rasas_warnings(folder, *components):
    """Which of its warnings about unused data Rasa gives for a pipeline."""
    with inside(write_bot(folder, INTENTS, [TOKENIZER, *components], PATTERNS)):
        importer = TrainingDataImporter.load_from_config("config.yml", "domain.yml", ["data"])
        schema = DefaultV1Recipe().graph_config_for_recipe(importer.get_config(), {}).train_schema
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            DefaultV1RecipeValidator(schema).validate(importer)
    known = internals.UNUSED_ENTITIES + internals.UNUSED_PATTERNS
    given = [str(w.message) for w in caught if str(w.message).startswith("You have defined")]
    return {next((start for start in known if text.startswith(start)), text) for text in given}


def test_rasa_warns_of_unused_data_only_where_it_is_true(tmp_path):
    assert rasas_warnings(tmp_path, ours()) == set()
    assert rasas_warnings(tmp_path, ours(entity_recognition=False)) == {*internals.UNUSED_ENTITIES}
    assert rasas_warnings(tmp_path) == {*internals.UNUSED_ENTITIES, *internals.UNUSED_PATTERNS}


def test_a_competing_extractor_is_named_only_if_it_comes_after_us(tmp_path, caplog):
    crf = {"name": "CRFEntityExtractor"}
    rasas_warnings(tmp_path, crf, ours(), {"name": "DIETClassifier", "entity_recognition": False})
    assert "filled twice" not in caplog.text
    rasas_warnings(tmp_path, ours(), crf)
    assert "CRFEntityExtractor comes after RPFSLUClassifier" in caplog.text


class Doubler(GraphComponent):
    @classmethod
    def create(cls, config, model_storage, resource, execution_context):
        return cls()

    def run(self, number):
        return 2 * number


@pytest.mark.parametrize(("source", "is_planned"), [(PLACEHOLDER_TRACKER, False), ("data", True)])
def test_only_a_prediction_goes_without_the_scheduler(source, is_planned):
    shortcuts.install()
    needs = {"last": "first", "first": source}
    schema = GraphSchema(
        {name: SchemaNode({"number": needs[name]}, Doubler, "create", "run", {}) for name in needs}
    )
    runner = DaskGraphRunner(schema, None, ExecutionContext(schema))
    with patch("dask.get", wraps=dask.get) as scheduler:
        assert runner.run({source: 3}, ["last", "first"]) == {"last": 12, "first": 6}
    assert scheduler.called == is_planned


def test_a_domain_is_empty_when_rasa_would_say_so():
    shortcuts.install()
    assert Domain.empty().is_empty()
    assert not Domain.from_dict({"intents": ["go"]}).is_empty()
