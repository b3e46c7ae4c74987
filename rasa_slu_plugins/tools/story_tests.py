"""Rasa's story tests, with an NLU that is given each story's history."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

# Rasa's judges of one step. The public function around them gives NLU an empty tracker.
from rasa.core.test import _collect_action_executed_predictions, _collect_user_uttered_predictions
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.core.training_data.structures import StoryStep
from rasa.shared.data import get_data_files
from rasa.shared.nlu.constants import ENTITIES, FULL_RETRIEVAL_INTENT_NAME_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message

from rasa_slu_plugins.components.conversation_files import read_story_paths
from rasa_slu_plugins.components.story_paths import BotStep, SlotStep, Step, StoryPath, UserStep
from rasa_slu_plugins.data.turns import FALLBACK_INTENT
from rasa_slu_plugins.errors import DataError, ModelError
from rasa_slu_plugins.tools.parses import described, prediction_of
from rasa_slu_plugins.tools.reading import reading_with_rasa
from rasa_slu_plugins.tools.replay import Parsed, Replayer

# What Rasa puts into a slot of each type when a story gives only the slot's name.
_FILLED = {"text": "filled", "list": ["filled"]}


class Mistake(NamedTuple):
    message: str  # The user's latest.
    expected: str
    predicted: str


def read_stories(path: Path, replayer: Replayer) -> list[StoryPath]:
    """Every path through the stories of a file, or of a folder's test_*.yml."""
    if not replayer.processor.model_metadata.core_target:
        raise ModelError("This model has no policies. Run `rasa train`, or `rasa-slu evaluate`.")
    with reading_with_rasa(path):
        found = get_data_files(str(path), YAMLStoryReader.is_test_stories_file)
    files = [path] if path.is_file() else map(Path, found)
    stories = read_story_paths(files, replayer.processor.domain)
    if not stories:
        raise DataError(f"{path}: there are no stories. A folder is searched for test_*.yml.")
    return sorted(stories, key=lambda story: (story.source, story.name))


def mistakes_in(story: StoryPath, replayer: Replayer, history: bool = True) -> list[Mistake]:
    async def collect() -> list[Mistake]:
        return [mistake async for mistake in _mistakes(story, replayer, history)]

    return asyncio.run(collect())


def story_events(story: StoryPath, domain: Domain) -> list[Event]:
    """The events that `rasa test` would judge, with `action_listen` and the entities' slots."""
    step = StoryStep(story.name, events=[_event(step, domain) for step in story.steps])
    return step.explicit_events(domain, should_append_final_listen=not story.blocks[-1].exits)


def _event(step: Step, domain: Domain) -> Event:
    if isinstance(step, UserStep):
        intent = {"name": step.turn.intent, "confidence": 1.0}
        if step.turn.sub_intent:
            intent[FULL_RETRIEVAL_INTENT_NAME_KEY] = step.turn.full_intent
        entities = list(step.entities)
        if step.text and not step.turn.text:  # Rasa compares a payload's offsets too.
            payload = YAMLStoryReader.unpack_regex_message(Message({TEXT: step.text}))
            entities = payload.get(ENTITIES, [])
        return UserUttered(step.text or None, intent, entities)
    if isinstance(step, BotStep):
        return ActionExecuted(step.action) if step.action else ActionExecuted(action_text=step.text)
    if isinstance(step, SlotStep):
        type_name = next((slot.type_name for slot in domain.slots if slot.name == step.name), "")
        return SlotSet(step.name, step.value if step.has_value else _FILLED.get(type_name))
    return ActiveLoop(step.form)


async def _mistakes(story: StoryPath, replayer: Replayer, history: bool) -> AsyncIterator[Mistake]:
    """As in `rasa test`, the policies go on from the story's own steps after a mistake."""
    processor, said = replayer.processor, ""
    first, *events = story_events(story, processor.domain)
    user_turns = (step.turn for step in story.steps if isinstance(step, UserStep))
    messages = replayer.follow(story.dialogue().turns, history)
    so_far = DialogueStateTracker.from_events(story.name, [first], processor.domain.slots)
    for event in events:
        if isinstance(event, ActionExecuted):
            judged, _, _ = await _collect_action_executed_predictions(
                processor, so_far, event, False
            )
            if judged.check_prediction_target_mismatch():
                yield Mistake(said, str(*judged.action_targets), str(*judged.action_predictions))
        elif isinstance(event, UserUttered):
            turn, said = next(user_turns), event.text or f"/{event.intent_name}"
            if turn.text.strip():
                parsed = await anext(messages)
            elif event.text:  # A button's payload, which needs no history.
                parsed = Parsed(turn, await replayer.parse(said), 0)
            else:
                so_far.update(event)
                continue
            if mistake := _nlu_mistake(event, parsed, so_far):
                yield mistake
        else:
            so_far.update(event)


def _nlu_mistake(
    event: UserUttered, parsed: Parsed, so_far: DialogueStateTracker
) -> Mistake | None:
    """Rasa's judge also adds the message to `so_far`."""
    judged = _collect_user_uttered_predictions(event, parsed.parse, so_far, False)
    if not (judged.check_prediction_target_mismatch() or _has_a_wrong_role_or_group(parsed)):
        return None
    said, intent = event.text or "", judged.intent_predictions[0]
    if intent == FALLBACK_INTENT:
        guess, confidence = prediction_of(said, parsed.parse)
        intent += f" (for {guess.intent} {confidence:.2f})"
    return Mistake(
        said,
        described(said, judged.intent_targets[0], event.entities),
        described(said, intent, parsed.parse["entities"]),
    )


def _has_a_wrong_role_or_group(parsed: Parsed) -> bool:
    """Rasa does not compare them, though they are what the context most often decides."""
    found = parsed.outcome().prediction.entities
    return any(
        not any(map(entity.repeats, found))
        for entity in parsed.truth.entities
        if entity.label.role or entity.label.group
    )
