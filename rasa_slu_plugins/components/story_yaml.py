"""Rasa's test stories and NLU examples, as every command and the option `conversations` read them.

Rasa's own reader skips a faulty step with a warning, knows no line numbers, and refuses a
message such as `04`.
"""

import logging
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rasa.shared.exceptions import RasaException
from rasa.shared.nlu.training_data import entities_parser
from rasa.shared.nlu.training_data.util import build_entity
from yaml import MappingNode, Node, ScalarNode

from rasa_slu_plugins.components.messages import entity_of, without_overlaps
from rasa_slu_plugins.components.story_paths import (
    BotStep,
    Checkpoint,
    LoopStep,
    SlotStep,
    Step,
    StoryBlock,
    UserStep,
    story_paths,
)
from rasa_slu_plugins.components.yaml_nodes import NodeReader
from rasa_slu_plugins.data.jsonl import annotated_turn, button_payload, button_turn
from rasa_slu_plugins.data.turns import Dialogue
from rasa_slu_plugins.errors import DataError

logger = logging.getLogger(__name__)

MODEL_LABELLED = "model-labelled"  # Under `labels` in the metadata of an exported story.

_FILE_KEYS = ("stories", "version", "nlu", "rules", "responses")
_STORY_KEYS = ("story", "steps", "metadata")
_NLU_KEYS = ("intent", "synonym", "regex", "lookup", "examples", "metadata")
_USER_KEYS = ("user", "parts", "intent")
_OR_KEYS = (*_USER_KEYS, "entities", "slot_was_set", "metadata")
_STEP_KEYS = (*_OR_KEYS, "action", "bot", "active_loop", "or", "checkpoint")
_PART_KEYS = ("text", "entity", "role", "group", "value")

RasaEntity = dict[str, Any]


def read_story_yaml(text: str, source: str) -> list[Dialogue]:
    """The conversations of one file, whose checkpoints lead to no other."""
    return [path.dialogue() for path in story_paths(read_blocks(text, source))]


def read_blocks(text: str, source: str, with_examples: bool = False) -> list[StoryBlock]:
    """With `with_examples`, each example under `nlu` is a story of one message."""
    try:
        return list(_StoryReader(source).blocks(text, with_examples))
    except RecursionError:
        raise DataError(f"{source}: a YAML alias refers to the value that it is in.") from None


def read_examples(text: str, source: str) -> list[UserStep]:
    """Only the examples under `nlu`."""
    reader = _StoryReader(source)
    return [step for each in reader.documents(text) for step in reader.examples(each)]


class _StoryReader(NodeReader):
    def blocks(self, text: str, with_examples: bool) -> Iterator[StoryBlock]:
        for document in self.documents(text):
            # Beside the data any key may stand, as in Rasa. Without data, one is likely a typo.
            keys = self.mapping(document) if isinstance(document, MappingNode) else {}
            content = self.mapping(document, () if {"stories", "nlu"} & {*keys} else _FILE_KEYS)
            for story in self.items(content.get("stories")):
                yield from self._story(story)
            for step in self.examples(document) if with_examples else ():
                yield StoryBlock(step.place, self.source, step.place, False, steps=[[step]])

    def examples(self, document: Node) -> Iterator[UserStep]:
        for node in self.items(self.mapping(document).get("nlu")):
            block = self.mapping(node, _NLU_KEYS)
            if intent := self.name(block.get("intent")):
                for text, place in self._example_texts(block.get("examples")):
                    yield _message(text, intent, [], place)

    def _example_texts(self, node: Node | None) -> Iterator[tuple[str, str]]:
        """Each with its place. They are the lines of one text, or a list of `text:` entries."""
        if not isinstance(node, ScalarNode) or not self.name(node):
            for item in self.items(node):
                entry = self.mapping(item, ("text", "metadata"))
                yield self.text(entry.get("text")), self.place(item)
            return
        for number, line in enumerate(node.value.split("\n"), 1):
            place = self.place(node, number if node.style == "|" else 0)
            if line.startswith("-"):
                yield line[1:].strip(), place
            elif line.strip():
                logger.warning("%s: an example must start with '-'. It will be skipped.", place)

    def _story(self, node: Node) -> Iterator[StoryBlock]:
        story, place = self.mapping(node, _STORY_KEYS), self.place(node)
        metadata = self.value(story["metadata"]) if "metadata" in story else None
        is_model_labelled = isinstance(metadata, dict) and metadata.get("labels") == MODEL_LABELLED
        name = self.text(story.get("story")) or place
        block = StoryBlock(name, self.source, place, is_model_labelled)
        for step_node in self.items(story.get("steps")):
            step = self.mapping(step_node, _STEP_KEYS)
            if "checkpoint" in step:
                self._add_checkpoint(block, step_node)
            elif alternatives := list(self._alternatives(step, step_node)):
                if block.exits:
                    yield block
                    entries = [Checkpoint(checkpoint, {}) for checkpoint in block.exits]
                    block = replace(block, entries=entries, steps=[], exits=[])
                block.steps += alternatives
        if block.steps:
            yield block
        else:
            logger.warning("%s: the story has no steps. It will be skipped.", place)

    def _add_checkpoint(self, block: StoryBlock, node: Node) -> None:
        step = self.mapping(node, ("checkpoint", "slot_was_set", "metadata"))
        name = self.text(step["checkpoint"])
        conditions = {slot.name: slot.value for slot in self._slots(step)}
        if not block.steps:
            block.entries.append(Checkpoint(name, conditions))
            return
        block.exits.append(name)
        if conditions:
            logger.warning(
                "%s: `slot_was_set` is ignored on a checkpoint that does not start its story.",
                self.place(node),
            )

    def _alternatives(self, step: dict[str, Node], node: Node) -> Iterator[list[Step]]:
        """One list for each thing that happens in the step. Only `or` gives a list of several."""
        yield from ([each] for each in self._steps(step, node))
        options = self.items(step.get("or"))
        if listed := [each for o in options for each in self._steps(self.mapping(o, _OR_KEYS), o)]:
            yield listed

    def _steps(self, step: dict[str, Node], node: Node) -> Iterator[Step]:
        if step.keys() & _USER_KEYS:
            yield self._user_step(step, self.place(node))
        if "action" in step or "bot" in step:
            yield BotStep(self.name(step.get("action")), self.name(step.get("bot")) or "")
        yield from self._slots(step)
        if "active_loop" in step:
            yield LoopStep(self.name(step["active_loop"]))

    def _slots(self, step: dict[str, Node]) -> Iterator[SlotStep]:
        for node in self.items(step.get("slot_was_set")):
            if isinstance(node, MappingNode):
                yield from (SlotStep(name, value) for name, value in self.value(node).items())
            else:
                yield SlotStep(self.text(node), has_value=False)

    def _user_step(self, step: dict[str, Node], place: str) -> UserStep:
        text, intent = self.text(step.get("user")), self.name(step.get("intent"))
        intent = intent and intent.removeprefix("/")
        listed = [
            entity for node in self.items(step.get("entities")) for entity in self._listed(node)
        ]
        if "parts" not in step:
            return _message(text, intent, listed, place)
        if "user" in step:
            raise DataError(f"{place}: give the message under `user` or `parts`, not both.")
        return _annotated(*self._from_parts(step["parts"]), intent, listed, place)

    def _listed(self, node: Node) -> list[RasaEntity]:
        """An item of `entities` is `city`, or `city: Oslo` with a role or group beside it."""
        if not isinstance(node, MappingNode):
            return [{"entity": self.text(node), "value": ""}]
        values = self.value(node)
        rest = {key: value for key in ("role", "group") if (value := values.pop(key, None))}
        return [{"entity": type_, "value": value} | rest for type_, value in values.items()]

    def _from_parts(self, parts: Node) -> tuple[str, list[RasaEntity]]:
        text, entities = "", []
        for node in self.items(parts):
            if isinstance(node, ScalarNode):
                text += node.value
                continue
            part = self.mapping(node, _PART_KEYS)
            type_, role, group, value = (self.name(part.get(key)) for key in _PART_KEYS[1:])
            if not (type_ and isinstance(part.get("text"), ScalarNode)):
                raise DataError(f"{self.place(node)}: a part needs `text` and `entity`.")
            start, text = len(text), text + part["text"].value
            entities.append(
                build_entity(start, len(text), value or text[start:], type_, role, group)
            )
        return text, entities


def _message(text: str, intent: str | None, listed: list[RasaEntity], place: str) -> UserStep:
    if not text or text.startswith("/"):
        return _button(text, intent, listed, place)
    return _annotated(*_from_markup(text, place), intent, listed, place)


def _annotated(
    text: str, entities: list[RasaEntity], intent: str | None, listed: list[RasaEntity], place: str
) -> UserStep:
    if unmarked := {e["entity"] for e in listed} - {e["entity"] for e in entities}:
        raise DataError(
            f"{place}: `entities` does not say where '{min(unmarked)}' is. Mark it in the "
            f"text, as in [value]({min(unmarked)})."
        )
    turn = annotated_turn(text, intent, without_overlaps(map(entity_of, entities)), place)
    return UserStep(turn, text, entities, place)


def _button(text: str, intent: str | None, listed: list[RasaEntity], place: str) -> UserStep:
    named, values = button_payload(text) or (None, {})
    in_payload = [
        {"entity": type_, "value": each}
        for type_, value in values.items()
        for each in (value if isinstance(value, list) else [value])
    ]
    intent, entities = intent or named, listed or in_payload
    turn = button_turn(intent, (entity["entity"] for entity in entities))
    return UserStep(turn, text, entities, place)


def _from_markup(marked_up: str, place: str) -> tuple[str, list[RasaEntity]]:
    try:
        found = entities_parser.find_entities_in_training_example(marked_up)
    except RasaException as error:
        cause = str(error).partition("\n")[0]
        raise DataError(f"{place}: an entity's annotation is not valid. {cause}") from None
    entities = [entity | {"entity": entity["entity"].strip()} for entity in found]
    return entities_parser.replace_entities(marked_up), entities
