"""The graph component. Saved models name this module, so the class must stay in it."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Optional

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.extractors.entity_synonyms import EntitySynonymMapper
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.nlu.selectors.response_selector import ResponseSelector
from rasa.nlu.tokenizers.tokenizer import Tokenizer
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, INTENT, INTENT_RANKING_KEY, RESPONSE_SELECTOR, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_slu_plugins.components import config as configuration
from rasa_slu_plugins.components import internals, shortcuts
from rasa_slu_plugins.components.conversation_files import read_conversations
from rasa_slu_plugins.components.entity_output import LaterComponents, save_synonyms, synonyms_of
from rasa_slu_plugins.components.fingerprint import fingerprint
from rasa_slu_plugins.components.messages import corpus_of, entity_of, entity_output, sentence_of
from rasa_slu_plugins.components.response_output import ResponseOutput, save_responses
from rasa_slu_plugins.components.tracker import PROPERTY, history_of, stored
from rasa_slu_plugins.components.training_graph import TrainingNode
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.flows import BotFlows
from rasa_slu_plugins.data.sentence import MAX_CHARACTERS, Sentence
from rasa_slu_plugins.data.turns import Dialogue, UserTurn
from rasa_slu_plugins.evaluation.holdout import Withheld
from rasa_slu_plugins.inference.interpreter import Interpreter, Understanding
from rasa_slu_plugins.inference.loading import load_and_try
from rasa_slu_plugins.options import Options

logger = logging.getLogger(__name__)


@DefaultV1Recipe.register(
    [
        DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER,
        DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR,
    ],
    is_trainable=True,
)
class RPFSLUClassifier(GraphComponent, IntentClassifier, EntityExtractorMixin):
    """Finds a message's intent and entities in the light of the conversation."""

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        self._config, self._storage = config, model_storage
        self._resource, self._context = resource, execution_context
        self._interpreter: Interpreter | None = None
        self._later: LaterComponents | None = None
        self._responses: ResponseOutput | None = None

    @classmethod
    def required_components(cls) -> list[type]:
        return [Tokenizer]

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        # The defaults are in `Options`. Rasa passes --epoch-fraction only if it finds this key.
        return {"epochs": 0}

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return fingerprint(cls, config, TrainingNode.running())

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "RPFSLUClassifier":
        return cls(config, model_storage, resource, execution_context)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "RPFSLUClassifier":
        component = cls(config, model_storage, resource, execution_context)
        if not execution_context.is_finetuning:
            shortcuts.install()
            with configuration.as_rasa_error(), model_storage.read_from(resource) as folder:
                component._interpreter = load_and_try(folder)
                component._later = LaterComponents(folder, model_storage, execution_context)
                component._responses = ResponseOutput(folder)
            if component._interpreter.manifest.options.history != "none":
                configuration.warn_unless_given_tracker(execution_context)
        return component

    def train(
        self,
        training_data: TrainingData,
        *,
        blueprint: Optional[BotFlows] = None,  # noqa: UP045  Rasa's graph check rejects `|`.
    ) -> Resource:
        from rasa_slu_plugins.training.trainer import Model, train

        with configuration.as_rasa_error(), self._storage.write_to(self._resource) as folder:
            options = configuration.options_of(self._config)
            node = TrainingNode(self._context)
            if node.graph_has(ResponseSelector):
                options = options.copy(update={"response_selection": False})
            corpus = corpus_of(training_data, node.language())
            dialogues = _without(node.test_texts(), read_conversations(options.conversations))
            synonyms = synonyms_of(dialogues, corpus.synonyms)
            corpus = replace(
                corpus,
                dialogues=dialogues,
                logs=read_conversations(options.logs),
                flows=blueprint or node.flows(),
                synonyms={**corpus.synonyms, **synonyms},
            )
            _report_on(self._config, options, corpus)
            if synonyms and not node.graph_has(EntitySynonymMapper):
                logger.warning(
                    "Entities in `conversations` have a `value`, but the pipeline has no "
                    "EntitySynonymMapper to apply it. Add one after RPFSLUClassifier."
                )
            upstream = node.upstream_pipeline(self._storage, training_data)

            def analyse(texts: Sequence[str]) -> list[Sentence]:
                return [sentence_of(message, options.featurizers) for message in upstream(texts)]

            base = Model.load(folder) if self._context.is_finetuning else None
            save_synonyms(synonyms, folder)
            answered = corpus.messages() if options.selects_responses() else ()
            save_responses(answered, training_data.responses, folder)
            fraction = self._config.get(configuration.EPOCH_FRACTION, 1)
            train(corpus, options, analyse, folder, base, fraction)
        return self._resource

    def process(
        self,
        messages: list[Message],
        tracker: Optional[DialogueStateTracker] = None,  # noqa: UP045
    ) -> list[Message]:
        assert self._interpreter is not None
        assert self._later is not None
        assert self._responses is not None
        manifest = self._interpreter.manifest
        options, model_id = manifest.options, manifest.model_id()
        remembers = options.history != "none"
        history = (
            history_of(tracker.events, model_id, options.max_history)
            if tracker and remembers
            else ()
        )
        for message in messages:
            text = message.get(TEXT) or ""
            is_read = len(text) <= MAX_CHARACTERS  # Taking in the tokens of more would be slow.
            sentence = sentence_of(message, options.featurizers) if is_read else Sentence(text, ())
            result = self._interpreter.understand(sentence, history)
            # For `rasa-slu explain`. It is not a part of the parse.
            message.add_diagnostic_data(str(self._context.node_name), {"understanding": result})
            if options.intent_classification and result.ranking:
                self._set_intent(message, result, options.ranking_length)
            if result.sub_intents:
                selection = self._responses(result, options.ranking_length)
                message.set(RESPONSE_SELECTOR, selection, add_to_output=True)
            if options.entity_recognition:
                self._add_entities(message, result, self._later)
            self._later.replace_synonyms(message)
            if remembers and result.memory_entry:
                records = message.get(PROPERTY, {}) | {model_id: stored(result.memory_entry)}
                message.set(PROPERTY, records, add_to_output=True)
        return messages

    def _set_intent(self, message: Message, result: Understanding, length: int) -> None:
        ranking = [{"name": name, "confidence": c} for name, c in result.ranking[: length or None]]
        message.set(INTENT, dict(ranking[0]), add_to_output=True)
        message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)

    def _add_entities(
        self, message: Message, result: Understanding, later: LaterComponents
    ) -> None:
        earlier = message.get(ENTITIES, [])
        # Rasa would fill a slot twice with what another extractor finds as well.
        others = [*earlier, *later.regex_entities(result.text)] if result.entities else []
        taken = [entity_of(entity) for entity in others]
        new = [
            entity_output(found, result.text, self.name)
            for found in result.entities
            if not any(found.entity.repeats(entity) for entity in taken)
        ]
        message.set(ENTITIES, earlier + new, add_to_output=True)


def _without(test_texts: list[str], dialogues: list[Dialogue]) -> list[Dialogue]:
    """Cross-validation splits only the NLU data, so a conversation may repeat a test text."""
    tests = Dialogue("tests", tuple(map(UserTurn, test_texts)))
    return Withheld([tests]).scrub(dialogues) if test_texts else dialogues


def _report_on(config: dict[str, Any], options: Options, corpus: Corpus) -> None:
    if ignored := configuration.diet_only(config):
        logger.warning("These DIET options have no effect: %s.", ", ".join(ignored))
    if options.history != "none" and not (corpus.flows or corpus.dialogues):
        logger.info(
            "There are no stories and no `conversations` to learn context from, so this "
            "model reads each message alone. `rasa train` with policies uses the stories."
        )
    if unknown := corpus.labels_outside_domain():
        logger.warning(
            "The domain lacks these labels of `conversations`, so the bot cannot act on them. "
            "Correct them, or add them to the domain: %s.",
            ", ".join(f"the {label} (in {name})" for label, name in unknown.items()),
        )


internals.install(RPFSLUClassifier, configuration.check)
