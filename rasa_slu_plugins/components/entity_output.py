"""Making our entities agree with those of the other components in the pipeline."""

import json
import logging
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, SchemaNode
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.extractors.entity_synonyms import EntitySynonymMapper
from rasa.nlu.extractors.regex_entity_extractor import RegexEntityExtractor
from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_slu_plugins.data.turns import Dialogue

logger = logging.getLogger(__name__)

_SYNONYMS_FILE = "synonyms.json"


def synonyms_of(dialogues: Iterable[Dialogue], of_nlu_data: Mapping[str, str]) -> dict[str, str]:
    """The annotated values of conversations, by lower-case text. The NLU data wins a conflict."""
    fixed = {text.lower(): value for text, value in of_nlu_data.items() if text != value}
    synonyms: dict[str, str] = {}
    for dialogue in dialogues:
        for text, value in dialogue.synonyms:
            earlier = fixed.get(text.lower()) or synonyms.setdefault(text.lower(), value)
            if earlier != value:
                logger.warning(
                    "%s gives %r the value %r, but its value is %r already. That one is kept.",
                    *(dialogue.name, text, value, earlier),
                )
    return synonyms


def save_synonyms(synonyms: Mapping[str, str], folder: Path) -> None:
    # As in EntitySynonymMapper, a value that is typed in another case becomes the value too.
    table = {value.lower(): value for value in synonyms.values()} | dict(synonyms)
    (folder / _SYNONYMS_FILE).write_text(json.dumps(table), encoding="utf-8")


class LaterComponents:
    """What the components after ours will do to a message's entities."""

    def __init__(self, folder: Path, storage: ModelStorage, context: ExecutionContext) -> None:
        later = list(_nodes_after(context))
        self._regex_extractors = [
            node.uses.load(
                node.uses.get_default_config() | node.config, storage, node.resource, context
            )
            for node in later
            if node.uses is RegexEntityExtractor and node.resource
        ]
        # The pipeline's own mapper is trained on the NLU data, and cannot be given ours.
        file = folder / _SYNONYMS_FILE
        has_mapper = any(issubclass(node.uses, EntitySynonymMapper) for node in later)
        self._synonyms = json.loads(file.read_bytes()) if has_mapper and file.exists() else {}

    def regex_entities(self, text: str) -> list[dict[str, Any]]:
        message = Message({TEXT: text})
        for extractor in self._regex_extractors:
            extractor.process([message])
        return list(message.get(ENTITIES, []))

    def replace_synonyms(self, message: Message) -> None:
        for entity in message.get(ENTITIES, []):
            if (text := str(entity.get("value")).lower()) in self._synonyms:
                entity["value"] = self._synonyms[text]


def _nodes_after(context: ExecutionContext) -> Iterator[SchemaNode]:
    names = [context.node_name]
    for earlier in names:
        for name, node in context.graph_schema.nodes.items():
            if node.needs.get("messages") == earlier:
                names.append(name)
                yield node
