"""Rasa's story tests, with an NLU that is given each story's history."""

import asyncio
import io
from collections.abc import AsyncIterator, Iterable
from contextlib import redirect_stderr
from pathlib import Path
from typing import Any, NamedTuple

# Rasa's judges of one step. The public function around them gives NLU an empty tracker.
from rasa.core.test import _collect_action_executed_predictions, _collect_user_uttered_predictions
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.generator import TrainingDataGenerator
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.data import get_data_files
from rasa.shared.importers.utils import story_graph_from_paths

from rasa_slu_plugins.components.messages import entity_of
from rasa_slu_plugins.components.tracker import turn_of
from rasa_slu_plugins.data.turns import FALLBACK_INTENT
from rasa_slu_plugins.errors import DataError, ModelError
from rasa_slu_plugins.evaluation.frames import label_name
from rasa_slu_plugins.tools.parses import prediction_of
from rasa_slu_plugins.tools.reading import reading_with_rasa
from rasa_slu_plugins.tools.replay import Parsed, Replayer


class Mistake(NamedTuple):
    message: str  # The user's latest.
    expected: str
    predicted: str


def read_stories(path: Path, replayer: Replayer) -> list[DialogueStateTracker]:
    """Every way through the stories of a file, or of a folder's test_*.yml."""
    if not replayer.processor.model_metadata.core_target:
        raise ModelError("This model has no policies. Run `rasa train`, or `rasa-slu evaluate`.")
    domain = replayer.processor.domain
    with reading_with_rasa(path), redirect_stderr(io.StringIO()):  # It draws a bar of its own.
        files = get_data_files(str(path), YAMLStoryReader.is_test_stories_file)
        graph = story_graph_from_paths([str(path)] if path.is_file() else files, domain)
        stories: list[Any] = TrainingDataGenerator(
            graph,
            domain,
            remove_duplicates=False,  # Stories that differ only in wording are different tests.
            augmentation_factor=0,
            use_story_concatenation=False,
        ).generate_story_trackers()
    if not stories:
        raise DataError(f"{path}: there are no stories. A folder is searched for test_*.yml.")
    return sorted(stories, key=lambda story: (story.sender_source, story.sender_id))


def mistakes_in(story: DialogueStateTracker, replayer: Replayer) -> list[Mistake]:
    async def collect() -> list[Mistake]:
        return [mistake async for mistake in _mistakes(story, replayer)]

    return asyncio.run(collect())


async def _mistakes(story: DialogueStateTracker, replayer: Replayer) -> AsyncIterator[Mistake]:
    """As in `rasa test`, the policies go on from the story's own steps after a mistake."""
    processor, (first, *events), said = replayer.processor, story.events, ""
    messages = replayer.follow(filter(None, (turn_of(event, model_id="") for event in events)))
    so_far = DialogueStateTracker.from_events(story.sender_id, [first], processor.domain.slots)
    for event in events:
        if isinstance(event, ActionExecuted):
            judged, _, _ = await _collect_action_executed_predictions(
                processor, so_far, event, False
            )
            if judged.check_prediction_target_mismatch():
                yield Mistake(said, str(*judged.action_targets), str(*judged.action_predictions))
        elif isinstance(event, UserUttered) and event.text:
            said, parsed = event.text, await anext(messages)
            judged = _collect_user_uttered_predictions(event, parsed.parse, so_far, False)
            if judged.check_prediction_target_mismatch() or _has_a_wrong_role_or_group(parsed):
                intent = judged.intent_predictions[0]
                if intent == FALLBACK_INTENT:
                    guess, confidence = prediction_of(said, parsed.parse)
                    intent += f" (for {guess.intent} {confidence:.2f})"
                yield Mistake(
                    said,
                    _described(said, judged.intent_targets[0], event.entities),
                    _described(said, intent, parsed.parse["entities"]),
                )
        else:
            said = f"/{event.intent_name}" if isinstance(event, UserUttered) else said
            so_far.update(event)


def _has_a_wrong_role_or_group(parsed: Parsed) -> bool:
    """Rasa does not compare them, though they are what the context most often decides."""
    found = parsed.outcome().prediction.entities
    return any(
        not any(map(entity.repeats, found))
        for entity in parsed.truth.entities
        if entity.label.role or entity.label.group
    )


def _described(text: str, intent: str | None, entities: Iterable[dict[str, Any]]) -> str:
    """With an entity's value where it is not its text, because Rasa compares that too."""
    described = [intent or "-"]
    for entity in entities:
        start, end, label = entity_of(entity)
        value = "" if entity.get("value") == text[start:end] else f":{entity.get('value')}"
        described.append(f"[{text[start:end]}]({label_name(label)}{value})")
    return " ".join(described)
