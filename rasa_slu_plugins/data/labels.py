"""A model's label sets, and the way between entities and BIO tags."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rasa_slu_plugins.data.sentence import Floats, Sentence
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import INTENT_JOINER, Entity, Label

OUTSIDE = "O"
FORBIDDEN = -1e4  # A log score that no sum of real ones outweighs, yet finite.

# Classes that training adds to the bot's intents, and that are never reported. The space keeps
# them apart from Rasa's intents, whose names are stripped.
FOLLOW_UP = " follow-up"  # "and on Sunday?": its probability goes to the topic that it continues.
NON_ANSWER = " non-answer"  # "one moment": it falls back, even where any text would be an answer.
NARRATIVE = " narrative"  # "it broke last week": it counts only where free text is asked for.
NONE_OF_THESE = " none"  # Out of scope.
HIDDEN_INTENTS = (FOLLOW_UP, NARRATIVE, NON_ANSWER, NONE_OF_THESE)
DOMAIN_SEPARATOR = "\t"  # In pretraining, each label starts with its domain and this.


@dataclass(frozen=True)
class Labels:
    intents: tuple[str, ...]  # The bot's own, then hidden ones. The last is NONE_OF_THESE.
    entities: tuple[Label, ...]
    multi_intent: bool = False

    @classmethod
    def of(cls, intents: Iterable[str], entities: Iterable[Label], multi_intent: bool) -> "Labels":
        ordered = sorted(set(entities), key=lambda label: [part or "" for part in label])
        given = {*intents, NONE_OF_THESE}
        hidden = [intent for intent in HIDDEN_INTENTS if intent in given]
        return cls((*sorted(given - {*hidden}), *hidden), tuple(ordered), multi_intent)

    @cached_property
    def named_intents(self) -> list[str]:
        return [intent for intent in self.intents if intent not in HIDDEN_INTENTS]

    @cached_property
    def types(self) -> list[str]:
        return sorted({label.type for label in self.entities})

    @cached_property
    def tags(self) -> list[str]:
        """O, then B and I for each type: odd tags begin a span and the next one continues it."""
        return [OUTSIDE, *(f"{prefix}-{type_}" for type_ in self.types for prefix in "BI")]

    @cached_property
    def roles(self) -> list[str | None]:
        return [None, *sorted({label.role for label in self.entities if label.role})]

    @cached_property
    def groups(self) -> list[str | None]:
        return [None, *sorted({label.group for label in self.entities if label.group})]

    @cached_property
    def intent_ids(self) -> dict[str, int]:
        return {intent: index for index, intent in enumerate(self.intents)}

    @cached_property
    def tag_ids(self) -> dict[str, int]:
        return {tag: index for index, tag in enumerate(self.tags)}

    def intent_parts(self) -> Floats:
        """[intents, parts]: the backbone's outputs that make up each intent."""
        split = [i.split(INTENT_JOINER) if self.multi_intent else [i] for i in self.intents]
        parts = dict.fromkeys(part for intent in split for part in intent)
        return np.array([[part in intent for part in parts] for intent in split], np.float32)

    def allowed_transitions(self) -> Floats:
        """[tags, tags]: 0 from a tag to one that may follow it. A sentence starts as after O."""
        scores = np.zeros((len(self.tags), len(self.tags)), np.float32)
        for inside in range(2, len(self.tags), 2):
            scores[:, inside] = FORBIDDEN
            scores[inside - 1 : inside + 1, inside] = 0
        return scores

    def spans(self, tags: Sequence[int]) -> list[tuple[str, range]]:
        """Each span's type and tokens, from a valid sequence of tag ids."""
        spans: list[tuple[str, range]] = []
        for position, tag in enumerate(tags):
            if tag % 2:
                spans.append((self.types[tag // 2], range(position, position + 1)))
            elif tag:
                type_, tokens = spans[-1]
                spans[-1] = type_, range(tokens.start, position + 1)
        return spans


def align(sentence: Sentence, entities: Sequence[Entity]) -> list[tuple[Label, range]] | None:
    """Each entity's tokens, or None if an entity cuts through a word or shares a token."""
    aligned: list[tuple[Label, range]] = []
    tokens, position = sentence.tokens, 0
    for start, end, label in entities:
        while position < len(tokens) and tokens[position].end <= start:
            position += 1
        first = position
        while position < len(tokens) and tokens[position].start < end:
            position += 1
        if first == position:
            return None
        covered = sentence.text[tokens[first].start : tokens[position - 1].end]
        if normal_form(covered) != normal_form(sentence.text[start:end]):
            return None
        aligned.append((label, range(first, position)))
    return aligned
