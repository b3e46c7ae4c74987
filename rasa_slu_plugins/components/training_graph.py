"""What our node of the training graph finds out about the training around it.

Rasa tells a component little of this, and `fingerprint_addon` nothing. More edges in the graph
would make `--finetune` refuse earlier models, so the rest is read from Rasa's call stack.
"""

import inspect
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from rasa.core.policies.policy import Policy
from rasa.engine.constants import PLACEHOLDER_IMPORTER
from rasa.engine.graph import ExecutionContext, GraphSchema, SchemaNode
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.graph_components.providers.nlu_training_data_provider import NLUTrainingDataProvider
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.shared.nlu.constants import INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_slu_plugins.components.stories import BlueprintProvider
from rasa_slu_plugins.data.flows import BotFlows

_DATA = "training_data"


def language_of(nodes: dict[str, SchemaNode]) -> str | None:
    providers = (node for node in nodes.values() if issubclass(node.uses, NLUTrainingDataProvider))
    return next((node.config.get("language") for node in providers), None)


@dataclass(frozen=True)
class TrainingNode:
    context: ExecutionContext

    @classmethod
    def running(cls) -> "TrainingNode | None":
        """The node that Rasa is training or taking the fingerprint of."""
        node = _callers_variable("rasa.engine.graph", "__call__", "self")
        return cls(node._execution_context) if node else None

    def language(self) -> str:
        return str(language_of(self._nodes) or _importer().get_config().get("language") or "en")

    def graph_has(self, component: type) -> bool:
        return any(issubclass(node.uses, component) for node in self._nodes.values())

    def flows(self) -> BotFlows | None:
        """The stories, rules and forms, if the graph trains a policy on them."""
        if not self.graph_has(Policy) or _importer().get_domain().is_empty():
            return None
        return BlueprintProvider().provide(_importer())

    def test_texts(self) -> list[str]:
        """What `rasa test nlu` will score this model on, if it has split the data itself."""
        for function in ("cross_validate", "compare_nlu"):
            if test := _callers_variable("rasa.nlu.test", function, "test"):
                return sorted(message.get(TEXT, "") for message in test.training_examples)
        return []

    def upstream(self) -> dict[str, SchemaNode]:
        """The nodes that tokenize and featurize our training data, from the last to the first."""
        assert self.context.node_name is not None
        found = {}
        name = self._nodes[self.context.node_name].needs[_DATA]
        while _DATA in self._nodes[name].needs:
            found[name] = self._nodes[name]
            name = found[name].needs[_DATA]
        return found

    def upstream_pipeline(
        self, storage: ModelStorage, training_data: TrainingData
    ) -> Callable[[Sequence[str]], list[Message]]:
        """The trained tokenizer and featurizers, for texts that Rasa has not seen."""
        upstream = self.upstream()
        pipeline = {name: _loaded(name, node) for name, node in upstream.items()}
        last, source = next(iter(upstream)), list(upstream.values())[-1].needs[_DATA]
        needed = {need for node in pipeline.values() for need in node.needs.values()}
        inputs = self._outputs(sorted(needed - {source, *pipeline}), storage)
        runner = DaskGraphRunner.create(GraphSchema(pipeline), storage, self.context)
        # `nlu_examples`, which a featurizer may go through, leaves out messages with no intent.
        intent = min(training_data.intents, default="unknown")
        empty = training_data.filter_training_examples(lambda message: False)

        def run(texts: Sequence[str]) -> list[Message]:
            messages = [Message({TEXT: text, INTENT: intent}) for text in texts]
            data = copy(empty)
            data.training_examples = list(messages)  # The constructor would drop repeated texts.
            processed = runner.run(inputs | {source: data}, [last])[last].training_examples
            # Most components change the messages in place, and some then reorder or add to them.
            are_copies = {*map(id, messages)}.isdisjoint(map(id, processed))
            return processed if are_copies else messages

        return run

    @property
    def _nodes(self) -> dict[str, SchemaNode]:
        return self.context.graph_schema.nodes

    def _outputs(self, names: list[str], storage: ModelStorage) -> dict[str, Any]:
        """Run the nodes that provide the domain, a spaCy model or the like."""
        if not names:
            return {}
        # The validators pass the importer on, and would repeat their warnings.
        nodes = {
            name: replace(node, needs=node.needs | {"importer": PLACEHOLDER_IMPORTER})
            if "importer" in node.needs
            else node
            for name, node in self._nodes.items()
        }
        schema = GraphSchema(nodes).minimal_graph_schema(names)
        runner = DaskGraphRunner.create(schema, storage, self.context)
        return runner.run({PLACEHOLDER_IMPORTER: _importer()}, names)


def _loaded(name: str, node: SchemaNode) -> SchemaNode:
    """The node, set to load once from what its training has saved."""
    needs = dict(node.needs)
    resource = Resource(needs.pop("resource")) if "resource" in needs else node.resource
    return replace(node, needs=needs, resource=resource or Resource(name), eager=True)


def _importer() -> TrainingDataImporter:
    inputs = _callers_variable("rasa.engine.runner.dask", "run", "inputs")
    importer: TrainingDataImporter = inputs[PLACEHOLDER_IMPORTER]
    return importer


def _callers_variable(module: str, function: str, name: str) -> Any:
    frame = inspect.currentframe()
    while frame:
        if (frame.f_globals.get("__name__"), frame.f_code.co_name) == (module, function):
            return frame.f_locals.get(name)
        frame = frame.f_back
    return None
