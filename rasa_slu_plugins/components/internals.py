"""All that relies on parts of Rasa that are not its API for components."""

import warnings
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

import pluggy
from rasa.engine.graph import ExecutionContext, GraphSchema, SchemaNode
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.diet_classifier import DIETClassifier
from rasa.plugin import plugin_manager
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_slu_plugins.components.stories import BlueprintProvider

_DATA_NODE = "nlu_training_data_provider"
_IMPORTER_NODE = "finetuning_validator"
# `--finetune` refuses a model whose graph has other names for this node and its parameter.
_FLOWS_NODE = "rpfslu_blueprint_provider"
_TEXTS = "__texts__"

# Rasa's validator knows its own extractors by class, and takes any other for none.
FALSE_WARNINGS = (
    "You have defined training data consisting of entity examples, but",
    "You have defined training data with entities that have roles/groups, but",
    "You have defined training data with regexes, but",
    "You have defined training data consisting of lookup tables, but your NLU configuration does",
)

_hookimpl = pluggy.HookimplMarker("rasa")


class _Hooks:
    def __init__(
        self, component: type, check_config: Callable[[dict[str, Any], str], None]
    ) -> None:
        self._component, self._check_config = component, check_config

    @_hookimpl
    def modify_default_recipe_graph_train_nodes(self, train_nodes: dict[str, SchemaNode]) -> None:
        """Give our nodes the stories. Rasa calls this with them in place only if it trains Core."""
        for node in [node for node in train_nodes.values() if node.uses is self._component]:
            # Rasa may train the policies first, and a mistake should not wait for them.
            self._check_config(node.config, _language(train_nodes))
            node.needs["blueprint"] = _FLOWS_NODE
            train_nodes[_FLOWS_NODE] = SchemaNode(
                needs={"importer": _IMPORTER_NODE},
                uses=BlueprintProvider,
                constructor_name="create",
                fn="provide",
                config={},
                is_input=True,
            )

    @_hookimpl
    def mock_tracker_for_evaluation(self) -> None:
        """Rasa's only call before it draws entity histograms, for the extractors on its list."""
        from rasa.nlu.test import EXTRACTORS_WITH_CONFIDENCES

        EXTRACTORS_WITH_CONFIDENCES.add(self._component.__name__)


def install(component: type, check_config: Callable[[dict[str, Any], str], None]) -> None:
    if not plugin_manager().has_plugin(__name__):
        plugin_manager().register(_Hooks(component, check_config), __name__)
    for message in FALSE_WARNINGS:
        warnings.filterwarnings("ignore", message)


def diet_options() -> Collection[str]:
    return DIETClassifier.get_default_config().keys()


def language(context: ExecutionContext) -> str:
    return _language(context.graph_schema.nodes)


def _language(train_nodes: dict[str, SchemaNode]) -> str:
    return str(train_nodes[_DATA_NODE].config.get("language") or "en")


def upstream_pipeline(
    context: ExecutionContext, storage: ModelStorage
) -> Callable[[list[Message]], list[Message]]:
    """The trained tokenizer and featurizers before this node, for text that Rasa has not seen."""
    nodes = context.graph_schema.nodes
    assert context.node_name is not None
    last = name = nodes[context.node_name].needs["training_data"]
    pipeline: dict[str, SchemaNode] = {}
    while name != _DATA_NODE:
        needs = dict(nodes[name].needs)
        resource = Resource(needs.pop("resource", name))
        earlier = needs["training_data"]
        if earlier == _DATA_NODE:
            needs["training_data"] = _TEXTS
        if "model" in needs:
            pipeline[needs["model"]] = replace(nodes[needs["model"]], eager=True)
        pipeline[name] = replace(nodes[name], needs=needs, resource=resource, eager=True)
        name = earlier
    runner = DaskGraphRunner.create(GraphSchema(pipeline), storage, context)

    def run(messages: list[Message]) -> list[Message]:
        data = TrainingData()
        data.training_examples = messages  # The constructor would drop repeated texts.
        processed: TrainingData = runner.run({_TEXTS: data}, [last])[last]
        return processed.training_examples

    return run
