"""The memory, read from the tracker and kept in it."""

import base64
import math
from collections.abc import Iterable, Iterator, Reversible
from functools import cache
from typing import Any

import numpy as np
from rasa.shared.core.constants import ACTION_LISTEN_NAME, REQUESTED_SLOT
from rasa.shared.core.events import (
    ActionExecuted,
    ActionReverted,
    BotUttered,
    Event,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_slu_plugins.components.messages import entity_of
from rasa_slu_plugins.data.turns import (
    FALLBACK_INTENT,
    BotTurn,
    History,
    MemoryEntry,
    Turn,
    UserTurn,
    extend,
)
from rasa_slu_plugins.features.memory import KEY_WIDTH

# The key of `parse_data` under which each model, by its id, keeps what it made of the message.
PROPERTY = "rpfslu"

_SILENT_ACTIONS = (None, ACTION_LISTEN_NAME, "action_session_start", "action_extract_slots")


def history_of(events: Reversible[Event], model_id: str, max_history: int) -> History:
    """The last exchanges. Older events are read only if one of these is an undo."""
    turns: list[Turn] = []
    messages = 0
    for event in _standing_events(events):
        if turn := turn_of(event, model_id):
            turns.append(turn)
        messages += isinstance(turn, UserTurn) and turn.intent != FALLBACK_INTENT
        if messages == max_history:
            break
    history: History = ()
    for turn in reversed(turns):
        # A new session carries slots over, and with them a question that nobody has asked.
        if history or not isinstance(turn, BotTurn) or turn.actions or turn.text:
            history = extend(history, turn)
    return history


def stored(memory_entry: MemoryEntry) -> dict[str, Any]:
    key = np.array(memory_entry.key, "<f2").tobytes()
    return {
        "intents": dict(memory_entry.intents),
        "tags": dict(memory_entry.tags),
        "key": base64.b64encode(key).decode(),
    }


def _standing_events(events: Reversible[Event]) -> Iterator[Event]:
    """This session's events that were not undone, newest first.

    Rasa's `applied_events` would also drop every answer given inside a form, so it is asked
    only how far back an undo reaches.
    """
    applied = cache(lambda: _applied_ids(events))
    is_undone = False
    for event in reversed(events):
        if isinstance(event, Restarted | SessionStarted):
            return
        if isinstance(event, UserUtteranceReverted | ActionReverted):
            is_undone = True
        elif not is_undone or id(event) in applied():
            is_undone = False
            yield event


def _applied_ids(events: Iterable[Event]) -> set[int]:
    tracker = DialogueStateTracker("", slots=[])
    tracker.events.extend(events)
    return set(map(id, tracker.applied_events()))


def turn_of(event: Event, model_id: str) -> Turn | None:
    if isinstance(event, UserUttered):
        return _user_turn(event, model_id)
    if isinstance(event, ActionExecuted) and event.action_name not in _SILENT_ACTIONS:
        return BotTurn((str(event.action_name),))
    if isinstance(event, BotUttered):
        response = event.metadata.get("utter_action") if isinstance(event.metadata, dict) else None
        return BotTurn((str(response),) if response else (), str(event.text or ""))
    if isinstance(event, SlotSet) and event.key == REQUESTED_SLOT and event.value:
        return BotTurn(requested_slot=str(event.value))
    return None


def _user_turn(event: UserUttered, model_id: str) -> UserTurn:
    intent = event.intent_name if isinstance(event.intent_name, str) else None
    entities = tuple(entity_of(e) for e in event.entities if isinstance(e, dict) and "entity" in e)
    turn = UserTurn(event.text or "", intent, entities, _memory_entry(event, model_id, intent))
    full = event.full_retrieval_intent_name
    # A later component or a person may have corrected the intent, and left the other name.
    is_own = isinstance(full, str) and turn.with_intent(full).intent == intent
    return turn.with_intent(full) if is_own else turn


def _memory_entry(event: UserUttered, model_id: str, intent: str | None) -> MemoryEntry | None:
    """None if it is absent, another model's or malformed: anyone can write to a tracker."""
    try:
        record = event.parse_data[PROPERTY][model_id]
        intents, tags = dict(record["intents"]), dict(record["tags"])
        key = np.frombuffer(base64.b64decode(record["key"]), "<f2").tolist()
        in_range = all(0 <= share <= 1 for share in (*intents.values(), *tags.values()))
        if not (in_range and len(key) == KEY_WIDTH and math.hypot(*key) <= KEY_WIDTH):
            return None
    except (LookupError, TypeError, ValueError):
        return None
    if intent and intents.get(intent) != max(intents.values(), default=1):
        intents = {intent: 1.0}  # A later component or a person has corrected it.
    return MemoryEntry(intents, tags, tuple(key))
