"""Our hooks into parts of Rasa that are not its API for components."""

import logging
import warnings
from collections.abc import Callable, Collection
from typing import Any

import pluggy
from rasa.engine.graph import SchemaNode
from rasa.graph_components.validators.default_recipe_validator import (
    TRAINABLE_EXTRACTORS,
    DefaultV1RecipeValidator,
)
from rasa.nlu.classifiers.diet_classifier import DIETClassifier
from rasa.plugin import plugin_manager
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_slu_plugins.components.stories import BlueprintProvider
from rasa_slu_plugins.components.training_graph import language_of

logger = logging.getLogger(__name__)

_IMPORTER_NODE = "finetuning_validator"
# `--finetune` refuses a model whose graph has other names for this node and its parameter.
_FLOWS_NODE = "rpfslu_blueprint_provider"

# Rasa's validator knows its own components by class, so it says that these data go unused.
UNUSED_ENTITIES = (
    "You have defined training data consisting of entity examples, but",
    "You have defined training data with entities that have roles/groups, but",
)
UNUSED_PATTERNS = (
    "You have defined training data with regexes, but",
    "You have defined training data consisting of lookup tables, but your NLU configuration does",
)
UNUSED_RESPONSES = ("You have defined training data with examples for training a response",)

_hookimpl = pluggy.HookimplMarker("rasa")


class _Hooks:
    def __init__(
        self, component: type, check_config: Callable[[dict[str, Any], str], None]
    ) -> None:
        self._component, self._check_config = component, check_config

    @_hookimpl
    def modify_default_recipe_graph_train_nodes(self, train_nodes: dict[str, SchemaNode]) -> None:
        """Give our nodes the stories. Rasa calls this with them in place only if it trains Core.

        A subclass may have other options and another `train`, so it uses `TrainingNode.flows`.
        """
        for node in [node for node in train_nodes.values() if node.uses is self._component]:
            # Rasa may train the policies first, and a mistake should not wait for them.
            self._check_config(node.config, language_of(train_nodes) or "en")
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

        classes = [self._component]
        for cls in classes:
            classes += cls.__subclasses__()
            EXTRACTORS_WITH_CONFIDENCES.add(cls.__name__)


def install(component: type, check_config: Callable[[dict[str, Any], str], None]) -> None:
    if not plugin_manager().has_plugin(__name__):
        plugin_manager().register(_Hooks(component, check_config), __name__)
        _correct_warnings(component)


def diet_options() -> Collection[str]:
    return DIETClassifier.get_default_config().keys()


def _correct_warnings(component: type) -> None:
    """Make Rasa's warnings about a pipeline take our component into account."""
    validate = DefaultV1RecipeValidator._validate_nlu

    def validate_nlu(self: DefaultV1RecipeValidator, training_data: TrainingData) -> None:
        nodes = list(self._graph_schema.nodes.values())
        ours = [node for node in nodes if issubclass(node.uses, component)]
        extractors = [node for node in ours if _is_on(node, "entity_recognition")]
        selects = any(_is_on(n, "intent_classification", "response_selection") for n in ours)
        untrue = UNUSED_PATTERNS * bool(ours) + UNUSED_ENTITIES * bool(extractors)
        with warnings.catch_warnings():
            for message in untrue + UNUSED_RESPONSES * selects:
                warnings.filterwarnings("ignore", message)
            validate(self, training_data)
        if extractors and training_data.entity_examples:
            _warn_of_competitors(nodes[nodes.index(extractors[0]) :])

    DefaultV1RecipeValidator._validate_nlu = validate_nlu


def _warn_of_competitors(later: list[SchemaNode]) -> None:
    for node in later:
        if issubclass(node.uses, tuple(TRAINABLE_EXTRACTORS)) and _is_on(
            node, "entity_recognition"
        ):
            logger.warning(
                "%s comes after RPFSLUClassifier and finds the same entities, so a slot can be "
                "filled twice. Remove it, or move it before RPFSLUClassifier.",
                node.uses.__name__,
            )


def _is_on(node: SchemaNode, *options: str) -> bool:
    config = node.uses.get_default_config() | node.config
    return all(config.get(option) is not False for option in options)
