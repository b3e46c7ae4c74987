"""Annotated conversations in Rasa's test-story format.

Rasa's own reader skips a faulty step with a warning and knows no line numbers. This one reads
YAML's nodes, which have their line and keep `yes` and `4` as the text that the user typed.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

import yaml
from rasa.shared.exceptions import RasaException
from rasa.shared.nlu.training_data import entities_parser
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from rasa_slu_plugins.components.messages import entity_of
from rasa_slu_plugins.data.jsonl import annotated_turn
from rasa_slu_plugins.data.turns import BotTurn, Dialogue, Entity, Label, Turn, UserTurn
from rasa_slu_plugins.errors import DataError, choices

_FILE_KEYS = ("stories", "version", "nlu", "rules", "responses")
_STORY_KEYS = ("story", "steps", "metadata")
_STEP_KEYS = (
    "user",
    "parts",
    "intent",
    "entities",
    "action",
    "bot",
    "slot_was_set",
    "active_loop",
    "metadata",
)
_PART_KEYS = ("text", "entity", "role", "group")
_NULL = "tag:yaml.org,2002:null"


def read_story_yaml(text: str, source: str) -> Iterator[Dialogue]:
    try:
        documents = list(yaml.compose_all(text, yaml.CSafeLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        # Quoted, a tab or a no-break space can be seen.
        quoted = repr("".join(text.splitlines()[line - 1 : line])[:80])
        raise DataError(
            f"{source}, line {line}: not valid YAML ({error.problem}): {quoted}"
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise DataError(f"{source}, line {line}: not valid YAML ({error.reason}).") from None
    for document in documents:
        yield from _Reader(source).dialogues(document)


class _Reader:
    def __init__(self, source: str) -> None:
        self._source = source

    def dialogues(self, document: Node) -> Iterator[Dialogue]:
        stories = None if document.tag == _NULL else self._keys(document, _FILE_KEYS).get("stories")
        for node in self._items(stories):
            story = self._keys(node, _STORY_KEYS)
            if "steps" not in story:
                raise DataError(f"{self._place(node)}: a story needs `steps`.")
            turns = [turn for step in self._items(story["steps"]) for turn in self._turns(step)]
            yield Dialogue(self._text(story.get("story")) or self._place(node), tuple(turns))

    def _turns(self, node: Node) -> Iterator[Turn]:
        step = self._keys(node, _STEP_KEYS)
        if step.keys() & {"user", "parts", "intent"}:
            yield self._user_turn(step, self._place(node))
        if "action" in step or "bot" in step:
            action = self._name(step.get("action"))
            yield BotTurn((action,) if action else (), self._name(step.get("bot")) or "")
        for slot in self._items(step.get("slot_was_set")):
            values = self._keys(slot) if isinstance(slot, MappingNode) else {}
            if requested := self._name(values.get("requested_slot")):
                yield BotTurn(requested_slot=requested)

    def _user_turn(self, step: dict[str, Node], place: str) -> UserTurn:
        marked_up, intent = self._text(step.get("user")), self._name(step.get("intent"))
        listed = [
            type_ for node in self._items(step.get("entities")) for type_ in self._types(node)
        ]
        if "parts" in step:
            if "user" in step:
                raise DataError(f"{place}: give the message under `user` or `parts`, not both.")
            turn = UserTurn.from_parts(map(self._part, self._items(step["parts"])), intent)
        elif marked_up and not marked_up.startswith("/"):
            turn = _from_markup(marked_up, intent, place)
        else:  # A button: part of the history only.
            intent = intent or marked_up.partition("{")[0] or None
            entities = tuple(Entity(0, 0, Label(type_)) for type_ in listed)
            return replace(annotated_turn("", intent, (), place), entities=entities)
        if unmarked := set(listed) - {entity.label.type for entity in turn.entities}:
            raise DataError(
                f"{place}: `entities` does not say where '{min(unmarked)}' is. Mark it in the "
                f"text, as in [value]({min(unmarked)})."
            )
        return annotated_turn(turn.text, intent, turn.entities, place)

    def _types(self, entity: Node) -> list[str]:
        """An item of `entities` is `city`, or `city: Oslo` with a role or group beside it."""
        if isinstance(entity, MappingNode):
            return [key for key in self._keys(entity) if key not in ("role", "group")]
        return [self._text(entity)]

    def _part(self, node: Node) -> tuple[str, Label | None]:
        if isinstance(node, ScalarNode):
            return node.value, None
        part = self._keys(node, _PART_KEYS)
        type_, role, group = (self._name(part.get(key)) for key in ("entity", "role", "group"))
        if not (type_ and isinstance(part.get("text"), ScalarNode)):
            raise DataError(f"{self._place(node)}: a part needs `text` and `entity`.")
        return part["text"].value, Label(type_, role, group)

    def _keys(self, node: Node, valid: Collection[str] = ()) -> dict[str, Node]:
        if not isinstance(node, MappingNode):
            raise DataError(
                f"{self._place(node)}: expected `key: value`, with one of {', '.join(valid)}."
            )
        values: dict[str, Node] = {}
        for key_node, value in node.value:
            key = self._text(key_node)
            if valid and key not in valid:
                raise DataError(
                    f"{self._place(key_node)}: unknown key '{key}'. {choices(key, valid)}"
                )
            if key in values:
                raise DataError(
                    f"{self._place(key_node)}: '{key}' is given twice. Is a '-' missing?"
                )
            values[key] = value
        return values

    def _items(self, node: Node | None) -> list[Node]:
        if node is None or node.tag == _NULL:
            return []
        if not isinstance(node, SequenceNode):
            raise DataError(f"{self._place(node)}: expected a list, with '-' before each item.")
        return list(node.value)

    def _text(self, node: Node | None) -> str:
        if node is not None and not isinstance(node, ScalarNode):
            raise DataError(f"{self._place(node)}: expected text. Put it in quotes, or after `|`.")
        return "" if node is None else str(node.value).strip()

    def _name(self, node: Node | None) -> str | None:
        """A user may type "null", but as a label it means none."""
        return None if node is None or node.tag == _NULL else self._text(node) or None

    def _place(self, node: Node) -> str:
        return f"{self._source}, line {node.start_mark.line + 1}"


def _from_markup(marked_up: str, intent: str | None, place: str) -> UserTurn:
    try:
        found = entities_parser.find_entities_in_training_example(marked_up)
    except RasaException as error:
        cause = str(error).partition("\n")[0]
        raise DataError(f"{place}: an entity's annotation is not valid. {cause}") from None
    text = entities_parser.replace_entities(marked_up)
    return UserTurn(text, intent, tuple(map(entity_of, found)))
