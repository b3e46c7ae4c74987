"""A history as arrays, with one row for each exchange and the newest first."""

import re
from collections.abc import Sequence

import numpy as np

from rasa_slu_plugins.data.labels import OUTSIDE, Labels
from rasa_slu_plugins.data.sentence import Floats, Weighted
from rasa_slu_plugins.data.turns import INTENT_JOINER, BotTurn, MemoryEntry, UserTurn
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.vocabulary import Bag, Vocabulary, bag_arrays, evenly

KEY_WIDTH = 32
_BOT_CHARACTERS = 300  # A question stands at the end of what the bot says.
_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W_]+|[?？]")


def bot_features(turn: BotTurn) -> Weighted:
    actions = dict.fromkeys(part for name in turn.actions for part in name.split(INTENT_JOINER))
    name_words = dict.fromkeys(word for name in actions for word in _WORD.findall(name))
    words = dict.fromkeys(_WORD.findall(turn.text[-_BOT_CHARACTERS:].casefold()))
    return [
        *((f"action:{name}", 1.0) for name in actions),
        *([(f"slot:{turn.requested_slot}", 1.0)] if turn.requested_slot else []),
        *evenly([f"name:{word}" for word in name_words]),
        *evenly([f"word:{word}" for word in words]),
    ]


def result_row(turn: UserTurn | None, labels: Labels) -> Floats:
    """A turn's intent distribution, tag distribution and key, end to end."""
    first_tag = len(labels.intents)
    row = np.zeros(first_tag + len(labels.tags) + KEY_WIDTH, np.float32)
    if turn is None:
        return row
    memory_entry = turn.memory_entry or _from_labels(turn, labels)
    for intent, share in memory_entry.intents.items():
        if intent in labels.intent_ids:
            row[labels.intent_ids[intent]] = share
    for tag, share in memory_entry.tags.items():
        if tag in labels.tag_ids:
            row[first_tag + labels.tag_ids[tag]] = share
    if memory_entry.key:
        row[-KEY_WIDTH:] = memory_entry.key
    return row


def _from_labels(turn: UserTurn, labels: Labels) -> MemoryEntry:
    """For a turn that this model did not predict: a button, a correction, an earlier model's."""
    tags = {OUTSIDE, *(f"B-{entity.label.type}" for entity in turn.entities)} & {*labels.tags}
    intents = {} if turn.intent is None else {turn.intent: 1.0}
    return MemoryEntry(intents, dict.fromkeys(tags, 1 / len(tags)))


def memory_arrays(results: Sequence[Floats], bots: Sequence[Bag], labels: Labels) -> Arrays:
    """An empty memory has one masked row, because a graph's inputs cannot be empty."""
    return {
        "memory_mask": np.ones(len(results), np.float32) if results else np.zeros(1, np.float32),
        "memory_results": np.array(results or [result_row(None, labels)]),
        **bag_arrays("memory_bot", bots or [Vocabulary([]).bag([])]),
    }
